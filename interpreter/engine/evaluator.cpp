// Judges the core's tests and numbers, and the sets that need no relation; relations.cpp has the others.
//
// A set is worked out only as far as it is wanted: each part is told the squares that can still matter. A
// test of a role is put to many squares at once wherever its shape allows, and to each in turn where it does
// not.

#include "engine/evaluator.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/attacks.hpp"
#include "engine/chasing.hpp"
#include "engine/dead_position.hpp"
#include "engine/flanks.hpp"
#include "engine/generator.hpp"
#include "engine/history.hpp"
#include "rules/geometry.hpp"

namespace aanca::engine {
namespace {

using core::Role;

Move::Type type_of(core::MoveSort sort) {
  using enum Move::Type;
  constexpr EnumArray<core::MoveSort, Move::Type, 6> types = {EnPassant, Castle, Swap, Merge, Drop, Pass};
  return types[sort];
}

/// If the test is whether any of some pieces are flanked by the destination and others: those pieces, then
/// the flanking.
const core::Set* as_flanking(const core::Test& test) {
  using Op = core::Set::Op;
  const bool is_yes_or_no = test.most == 0 || (test.least == 1 && test.most == rules::unlimited);
  if (test.op != core::Test::Op::Within || !is_yes_or_no || test.numbers[0].op != core::Number::Op::Size) {
    return nullptr;
  }
  const core::Set& set = test.numbers[0].set;
  if (set.op != Op::Intersection || set.sets.size() != 2 || set.sets[1].op != Op::Flanked ||
      set.sets[1].most == 1) {
    return nullptr;
  }
  const std::vector<core::Set>& ends = set.sets[1].sets;
  const bool fits = ends[0].op == Op::Role && ends[0].role == Role::Destination &&
                    ends[1].uses.roles.empty() && set.sets[0].uses.roles.empty();
  return fits ? set.sets.data() : nullptr;
}

}  // namespace

template <std::size_t Words>
Evaluator<Words>::Evaluator(Position<Words>& position, Move move, Purpose purpose)
    : position_(position),
      side_(position.to_move()),
      purpose_(purpose),
      move_(move),
      captured_(position.victims(move)) {
  if (move.type() == Move::Type::Pass) return;
  const Piece mover = position.mover(move);
  side_ = side_of(mover);
  take_up({move.from(), mover, move.has_origin()});
  roles_[Role::Destination] = {move.to(), Piece::None, true};
  if (captured_.empty()) return;
  if (captured_.has(move.to())) victims_[victim_count_++] = {move.to(), position.at(move.to()), true};
  for (const Square square : captured_ - Set::of(move.to())) {
    victims_[victim_count_++] = {square, position.at(square), true};
  }
  roles_[Role::Victim] = victims_[0];
}

template <std::size_t Words>
void Evaluator<Words>::take_up(Spot piece) {
  for (const Role role : {Role::It, Role::Mover, Role::Started, Role::Origin}) {
    // Copying it whole would have to wait for the stores that have just made it.
    roles_[role] = {piece.square, piece.piece, piece.has_square};
  }
}

template <std::size_t Words>
void Evaluator<Words>::aim_at(Square to) {
  const Piece there = position_.at(to);
  const Spot origin = roles_[Role::Origin];
  const bool captures = there != Piece::None && (!origin.has_square || to != origin.square);
  roles_[Role::Destination] = {to, Piece::None, true};
  roles_[Role::Victim] = victims_[0] = captures ? Spot{to, there, true} : Spot();
  victim_count_ = captures ? 1 : 0;
  captured_ = captures ? Set::of(to) : Set();
}

template <std::size_t Words>
Spot Evaluator<Words>::remembered(Role role) const {
  const auto on = [](int number, Piece piece = Piece::None) {
    return number == 0 ? Spot() : Spot{static_cast<Square>(number - 1), piece, true};
  };
  if (role == Role::Reply) return on(position_.slot(Slot::ReplySquare));
  const Side side = role >= Role::OwnLastMover ? side_ : opponent(side_);
  const LastMove& last = position_.memory()[side];
  if (role == Role::LastOrigin || role == Role::OwnLastOrigin) return on(last.from);
  if (role == Role::LastVictim) return revenant.value_or(on(last.victim_square, last.victim));
  const Spot end = on(last.to);
  if (role == Role::LastDestination || !end.has_square) return end;
  return position_.of(side).has(end.square) ? on(last.to, position_.at(end.square)) : Spot();
}

template <std::size_t Words>
auto Evaluator<Words>::worked_out(const core::Set& set, const Set& within) -> Set {
  using Op = core::Set::Op;
  switch (set.op) {
    case Op::Squares:
    case Op::Own:
    case Op::Enemy:
    case Op::Empty: throw std::logic_error("a plain set needs no working out");
    case Op::Pieces: return position_.of(set.pieces[side_]) & within;
    case Op::Owned: return (position_.of(Side::White) | position_.of(Side::Black)) & within;
    case Op::Role: {
      const Spot there = spot(set.role);
      return there.has_square ? Set::of(there.square) & within : Set();
    }
    case Op::Victims: return captured_ & within;
    case Op::Involved: {
      const Spot there = roles_[set.role];
      return ((there.has_square ? Set::of(there.square) : Set()) |
              (captured_ - Set::of(roles_[Role::Destination].square))) &
             within;
    }
    case Op::Like: {
      const Piece piece = spot(set.role).piece;
      if (piece == Piece::None) return {};
      return (position_.of(piece_of(kind_of(piece), Side::White)) |
              position_.of(piece_of(kind_of(piece), Side::Black))) &
             within;
    }
    case Op::Union: {
      Set all;
      for (const core::Set& part : set.sets) all |= squares(part, within - all);
      return all;
    }
    case Op::Intersection: {
      Set left = within;
      for (auto part = set.sets.begin(); part != set.sets.end() && left.any(); ++part) {
        left = squares(*part, left);
      }
      return left;
    }
    case Op::Difference: {
      const Set all = squares(set.sets[0], within);
      return all.empty() ? all : all - squares(set.sets[1], all);
    }
    case Op::Mapped: return mapped(set, within);
    case Op::Attacked: return attacked(set, within);
    case Op::Attacking: return attacking(set, within);
    case Op::Each: return each(set, within);
    case Op::Counted: return counted(set, within);
    case Op::Path:
    case Op::Home:
    case Op::Reached:
    case Op::QuietMoves:
    case Op::Capturable:
    case Op::Facing:
    case Op::Along:
    case Op::Beyond:
    case Op::Linked:
    case Op::Flanked: break;
  }
  return related(set, within) & within;
}

template <std::size_t Words>
int Evaluator<Words>::length_of_move(core::Number::Op op) const {
  const rules::Board& board = position_.model().board;
  const Spot from = roles_[Role::Origin];
  const Square to = roles_[Role::Destination].square;
  if (!from.has_square) return 0;
  if (op != core::Number::Op::Length || move_.type() != Move::Type::Castle) {
    return core::measure(board, op, side_, from.square, to);
  }
  // Problemists measure a castling as both of its moves together.
  const tables::Castle& castle =
      position_.movement(roles_[Role::Started].piece).extras[index(from.square)].castles[move_.detail()];
  const int steps =
      core::measure(board, core::Number::Op::Steps, side_, from.square, to) +
      core::measure(board, core::Number::Op::Steps, side_, castle.partner_from, castle.partner_to);
  return steps * steps;
}

template <std::size_t Words>
int Evaluator<Words>::holdings(const core::Number& number) {
  const auto weight = [&](Piece piece) {
    return number.op == core::Number::Op::Held
               ? 1
               : position_.model().points[piece] * (side_of(piece) == side_ ? 1 : -1);
  };
  std::int64_t total = 0;
  for (const Square square : squares(number.set)) total += weight(position_.at(square));
  for (const Piece piece : (position_.hand(Side::White) | position_.hand(Side::Black)) & number.held[side_]) {
    total += std::int64_t{weight(piece)} * position_.in_hand(piece);
  }
  return static_cast<int>(std::clamp<std::int64_t>(total, -rules::unlimited, rules::unlimited));
}

template <std::size_t Words>
int Evaluator<Words>::value(const core::Number& number) {
  using Op = core::Number::Op;
  const Side side = number.of_opponent ? opponent(side_) : side_;
  switch (number.op) {
    case Op::Size: return squares(number.set).size();
    case Op::Stock: {
      int total = squares(number.set).size();
      if (!position_.traits().has_hands) return total;
      for (const Piece piece :
           (position_.hand(Side::White) | position_.hand(Side::Black)) & number.held[side_]) {
        total += position_.in_hand(piece);
      }
      return total;
    }
    case Op::Points:
    case Op::Held: return holdings(number);
    case Op::Row: return longest_row(number);
    case Op::Counter: return position_.slot(counter_slot(number.number, side));
    case Op::Checks: return position_.slot(checks_slot(side));
    case Op::Passes: return position_.slot(Slot::Passes);
    case Op::Moves: return past != nullptr && past->history != nullptr ? position_.whole_moves() : 0;
    case Op::Steps:
    case Op::Length:
    case Op::Advance: break;
  }
  return length_of_move(number.op);
}

template <std::size_t Words>
bool Evaluator<Words>::is_within(const core::Test& test) {
  const core::Number& number = test.numbers.front();
  const bool is_a_size = number.op == core::Number::Op::Size ||
                         (number.op == core::Number::Op::Stock && !position_.traits().has_hands);
  if (is_a_size && test.most == 0) return test.least == 0 && squares(number.set).empty();
  if (is_a_size && test.least == 1 && test.most == rules::unlimited) return squares(number.set).any();
  const int found = value(number);
  return test.least <= found && found <= test.most;
}

template <std::size_t Words>
bool Evaluator<Words>::holds_afterwards(const core::Test& test) {
  Evaluator later = *this;
  later.follow(
      (purpose_ == Purpose::Play ? position_.play_and_tell(move_) : position_.probe(move_, purpose_)).mover);
  const bool result = later.holds(test);
  position_.undo();
  return result;
}

template <std::size_t Words>
bool Evaluator<Words>::holds_of_a_victim(const core::Test& test) {
  const Spot before = roles_[Role::Victim];
  const auto fits = [&](const Spot& victim) {
    roles_[Role::Victim] = culprit_ = victim;
    return holds(test);
  };
  const bool found = std::ranges::any_of(victims(), fits) || std::ranges::any_of(later_victims_, fits);
  roles_[Role::Victim] = before;
  return found;
}

template <std::size_t Words>
bool Evaluator<Words>::holds_of_a_legal_move(const core::Test& test) {
  if (position_.to_move() != side_) return false;
  MoveList moves;
  moves.one_placement = true;
  list_moves_regardless(position_, moves);
  return std::ranges::any_of(moves, [&](Move move) { return Evaluator(position_, move).holds(test); });
}

template <std::size_t Words>
bool Evaluator<Words>::holds_in_game(const core::Test& test) {
  if (past == nullptr) return false;
  if (test.op == core::Test::Op::Dead) {
    return past->dead_positions != nullptr &&
           past->dead_positions->is_dead(position_.tables(), position_.setup());
  }
  if (past->history == nullptr) return false;
  if (test.op == core::Test::Op::Counted) {
    const Count& count = past->history->now().count;
    return count.is_running() && count.plies >= count.limit + test.least;
  }
  if (test.op == core::Test::Op::Chases) {
    const std::optional<std::size_t> first = past->history->first_of(past->twice_is_enough ? 2 : test.least);
    return first &&
           chases_throughout(position_, side_, std::span(past->history->moments()).subspan(*first + 1));
  }
  if (test.op == core::Test::Op::Repeats) {
    return past->history->repeats(past->twice_is_enough ? 2 : test.least,
                                  test.perpetual ? std::optional(side_) : std::nullopt);
  }
  return std::ranges::all_of(both_sides, [&](Side side) {
    return position_.move_clock().moves_by(position_.model(), side) >= test.least;
  });
}

/// Where mates are forbidden or required, whether one is a mate can hang on whether a reply is, and so on
/// without end.
template <std::size_t Words>
bool Evaluator<Words>::is_checkmated() {
  if (position_.to_move() != side_ || position_.mates_in_question == limits::mates_in_mates ||
      !in_check(position_, side_)) {
    return false;
  }
  ++position_.mates_in_question;
  const bool has_move = has_move_regardless(position_);
  --position_.mates_in_question;
  return !has_move;
}

template <std::size_t Words>
bool Evaluator<Words>::holds(const core::Test& test) {
  using Op = core::Test::Op;
  switch (test.op) {
    case Op::All:
    case Op::Any:
      for (const core::Test& part : test.tests) {
        if (holds(part) == (test.op == Op::Any)) return test.op == Op::Any;
      }
      return test.op == Op::All;
    case Op::Not: return !holds(test.tests.front());
    case Op::Opponent: {
      side_ = opponent(side_);
      const bool result = holds(test.tests.front());
      side_ = opponent(side_);
      return result;
    }
    case Op::After: return holds_afterwards(test.tests.front());
    case Op::AnyVictim: return holds_of_a_victim(test.tests.front());
    case Op::Within: return is_within(test);
    case Op::More: return value(test.numbers.front()) > value(test.numbers.back());
    case Op::In: {
      const Spot there = spot(test.role);
      return there.has_square && squares(test.sets.front(), Set::of(there.square)).any();
    }
    case Op::Is: return test.pieces[side_].has(spot(test.role).piece);
    case Op::IsLike: {
      const Piece piece = spot(test.role).piece;
      return piece != Piece::None && kind_of(piece) == kind_of(spot(test.sets.front().role).piece);
    }
    case Op::IsSide: return side_ == test.side;
    case Op::ToMove: return position_.to_move() == side_;
    case Op::MoveIs: return move_.type() == type_of(test.sort);
    case Op::Promotes: return move_.has_origin() && test.pieces[side_].has(move_.piece());
    case Op::Event: return ((position_.memory()[side_].events >> test.least) & 1) != 0;
    case Op::InCheck: return in_check(position_, side_);
    case Op::Checkmated: return is_checkmated();
    case Op::Stalemated:
      return position_.to_move() == side_ && !in_check(position_, side_) && !has_move_regardless(position_);
    case Op::Stuck: return is_stuck;
    case Op::HasMove: return holds_of_a_legal_move(test.tests.front());
    case Op::Repeats:
    case Op::QuietMoves:
    case Op::Chases:
    case Op::Counted:
    case Op::Dead: break;
  }
  return holds_in_game(test);
}

template <std::size_t Words>
auto Evaluator<Words>::select(const core::Test& test, const core::Roles& roles, Set among) -> Set {
  using Op = core::Test::Op;
  if (among.empty() || !test.uses.roles.meets(roles)) return among.any() && holds(test) ? among : Set();
  Set chosen;
  if (test.op == Op::All) {
    for (const core::Test& part : test.tests) among = select(part, roles, among);
    return among;
  }
  if (test.op == Op::Any) {
    for (const core::Test& part : test.tests) chosen |= select(part, roles, among - chosen);
    return chosen;
  }
  if (test.op == Op::Not) return among - select(test.tests.front(), roles, among);
  if (test.op == Op::Is && test.role != Role::Destination) return among & position_.of(test.pieces[side_]);
  if (test.op == Op::In && !test.sets.front().uses.roles.meets(roles)) {
    return squares(test.sets.front(), test.role == Role::Victim ? among & position_.occupied() : among);
  }
  if (const core::Set* parts = position_.tables().geometry.steps.empty() ? nullptr : as_flanking(test)) {
    const Set flanking = flanking_squares(position_, squares(parts[0]), squares(parts[1].sets[1]));
    return test.most == 0 ? among - flanking : among & flanking;
  }
  for (const Square square : among) {
    roles.has(Role::Origin) ? take_up(square) : aim_at(square);
    chosen.add_if(holds(test), square);
  }
  return chosen;
}

#define INSTANTIATE(Words) template class Evaluator<Words>;
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
