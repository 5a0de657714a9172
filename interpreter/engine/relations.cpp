// The sets of the core that relate squares to other squares.

#include <algorithm>

#include "engine/attacks.hpp"
#include "engine/evaluator.hpp"
#include "engine/flanks.hpp"
#include "engine/plain_attacks.hpp"
#include "rules/geometry.hpp"

namespace aanca::engine {
namespace {

/// Those of `squares` that count as a side's to attack.
template <std::size_t Words>
SquareSet<Words> in_sights(const Position<Words>& position, core::Bearing bearing, Side side,
                           const SquareSet<Words>& squares) {
  if (bearing == core::Bearing::Any) return squares;
  return squares & position.of(bearing == core::Bearing::Hostile ? opponent(side) : side);
}

/// The attackers, if the set is what is attacked by those of them that are of its own kind; or else null.
const core::Set* attackers_of_their_kind(const core::Set& each) {
  using Op = core::Set::Op;
  const core::Set& attacked = each.sets[0];
  if (attacked.op != Op::Attacked || attacked.sets[0].op != Op::Intersection) return nullptr;
  const std::vector<core::Set>& parts = attacked.sets[0].sets;
  const bool fits = parts.size() == 2 && !parts[0].uses.roles.has(core::Role::Candidate) &&
                    parts[1].op == Op::Like && parts[1].role == core::Role::Candidate;
  return fits ? parts.data() : nullptr;
}

/// How many of `squares` follow `from` in a line, and the square after them if there is one.
template <class Set>
std::pair<int, std::optional<Square>> run_from(const rules::Board& board, Square from, rules::Offset stride,
                                               const Set& squares) {
  int length = 0;
  std::optional<Square> next = board.next_in_line(from, stride);
  for (; next && next != from && squares.has(*next); next = board.next_in_line(*next, stride)) ++length;
  return {length, next};
}

template <std::size_t Words>
SquareSet<Words> faced_from(const Position<Words>& position, Square from,
                            const std::vector<rules::Offset>& strides, const SquareSet<Words>& within) {
  SquareSet<Words> faced;
  for (const Square other :
       strides.empty() ? within& position.tables().files[index(from)] : SquareSet<Words>()) {
    faced.add_if((between_on_file(position, from, other) - position.empty_squares()).empty(), other);
  }
  for (const rules::Offset stride : strides) {
    if (const auto met = run_from(position.model().board, from, stride, position.empty_squares()).second) {
      faced.add(*met);
    }
  }
  return faced;
}

template <std::size_t Words>
SquareSet<Words> group_of(const Position<Words>& position, Square member,
                          const std::vector<rules::Offset>& strides) {
  const Piece piece = position.at(member);
  SquareSet<Words> group;
  if (piece == Piece::None || position.movement(piece).neutral) return group;
  for (SquareSet<Words> fresh = SquareSet<Words>::of(member); fresh.any(); fresh -= group) {
    group |= fresh;
    for (const Square square : SquareSet<Words>(fresh)) {
      for (const rules::Offset stride : strides) {
        const std::optional<Square> next = position.model().board.next_in_line(square, stride);
        if (next && position.of(side_of(piece)).has(*next)) fresh.add(*next);
      }
    }
  }
  return group;
}

template <std::size_t Words>
SquareSet<Words> flanked_from(const Position<Words>& position, Square from, const SquareSet<Words>& ends,
                              int most) {
  if (most > 1 && !position.tables().geometry.steps.empty()) return flanked_by_shifts(position, from, ends);
  const rules::Board& board = position.model().board;
  SquareSet<Words> flanked;
  for (const rules::Offset stride : board.adjacent()) {
    std::optional<Square> next = board.step(from, stride);
    if (!next || (most > 1 && position.at(*next) == Piece::None)) continue;
    const SquareSet<Words> alike =
        most == 1 ? SquareSet<Words>::of(*next) : position.of(side_of(position.at(*next))) - ends;
    SquareSet<Words> line;
    for (; next && next != from && alike.has(*next) && !line.has(*next); next = board.step(*next, stride)) {
      line.add(*next);
    }
    if (next && next != from && ends.has(*next)) flanked |= line;
  }
  return flanked;
}

template <class Set>
Set one_if_any(std::optional<Square> square) {
  return square ? Set::of(*square) : Set();
}

template <std::size_t Words>
SquareSet<Words> beyond(const Position<Words>& position, const core::Set& set, const SquareSet<Words>& starts,
                        Square through) {
  const Region room = set.most > 0 ? Region(position.empty_squares()) : Region();
  SquareSet<Words> found;
  for (const Square from : starts) {
    found |= one_if_any<SquareSet<Words>>(
        core::next_beyond(position.model().board, from, through, set.reversed, set.most, room));
  }
  return found;
}

}  // namespace

template <std::size_t Words>
auto Evaluator<Words>::mapped(const core::Set& set, const Set& within) -> Set {
  const tables::MapTable& map = position_.tables().geometry.maps[set.number][side_];
  const Set from = squares(set.sets[0]);
  Set found;
  if (map.shifts.size() == 1 || (!map.shifts.empty() && from.several() && within.several())) {
    for (const tables::MapTable::Shift& shift : map.shifts) found |= stepped(from, shift);
    return found & within;
  }
  const auto count = [&](const Set& some) { return tables::count(position_.tables().cpu, some); };
  if (!from.several() || (within.several() && count(from) <= count(within))) {
    for (const Square square : from) found |= Set(map.images[index(square)]);
    return found & within;
  }
  for (const Square square : within) found.add_if(from.meets(Set(map.sources[index(square)])), square);
  return found;
}

template <std::size_t Words>
auto Evaluator<Words>::attacked(const core::Set& set, const Set& within) -> Set {
  Set found;
  for (const Side side : both_sides) {
    const Set targets = in_sights(position_, set.bearing, side, within);
    if (targets.empty()) continue;
    found |=
        attacks_by(position_, side, squares(set.sets[0], position_.of(side)), [&](Piece) { return targets; });
  }
  return found;
}

template <std::size_t Words>
auto Evaluator<Words>::attacking(const core::Set& set, const Set& within) -> Set {
  const Set all = squares(set.sets[0]);
  Set found;
  for (const Side side : both_sides) {
    const Set targets = in_sights(position_, set.bearing, side, all);
    const bool has_special_attacks = position_.traits().sides[side].has_special_attacks;
    Set candidates = targets.any() ? within & position_.of(side) : Set();
    if (candidates.several() && !targets.several() && !has_special_attacks) {
      Set placed;
      for (const Piece piece : position_.tables().sides[side].attackers) {
        placed |= position_.of(piece) & position_.tables().pieces[piece].threats->origins(targets.first());
      }
      candidates &= placed;
    }
    for (const Square from : candidates) {
      found.add_if(plain_attacks(position_, from, has_special_attacks).meets(targets), from);
    }
  }
  return found;
}

template <std::size_t Words>
auto Evaluator<Words>::each(const core::Set& set, Set within) -> Set {
  Set found;
  if (const core::Set* attackers = attackers_of_their_kind(set)) {
    for (const Side side : both_sides) {
      const Set targets = in_sights(position_, set.sets[0].bearing, side, within);
      const Set pieces = targets.any() ? squares(*attackers, position_.of(side)) : Set();
      if (pieces.empty()) continue;
      found |= targets & attacks_by(position_, side, pieces, [&](Piece piece) {
                 return position_.of(piece) | position_.of(piece_of(kind_of(piece), opponent(side)));
               });
    }
    return found;
  }
  const Spot outer = roles_[core::Role::Candidate];
  while (within.any()) {
    const Square square = within.first();
    const Piece piece = position_.at(square);
    const Set group = set.by_kind && piece != Piece::None ? within & position_.of(piece) : Set::of(square);
    roles_[core::Role::Candidate] = {square, piece, true};
    found |= squares(set.sets[0], group);
    within -= group;
  }
  roles_[core::Role::Candidate] = outer;
  return found;
}

template <std::size_t Words>
auto Evaluator<Words>::counted(const core::Set& set, const Set& within) -> Set {
  const auto least = static_cast<std::size_t>(set.least);
  const std::size_t last = set.most == rules::unlimited ? least : static_cast<std::size_t>(set.most) + 1;
  // The squares that at least this many sources lead to.
  std::array<Set, limits::board_side + 2> at_least = {within};
  const Spot outer = roles_[core::Role::Source];
  for (const Square source : squares(set.sets[0])) {
    roles_[core::Role::Source] = {source, position_.at(source), true};
    const Set image = squares(set.sets[1], within);
    for (std::size_t count = last; count > 0; --count) at_least[count] |= at_least[count - 1] & image;
  }
  roles_[core::Role::Source] = outer;
  return last == least ? at_least[least] : at_least[least] - at_least[last];
}

template <std::size_t Words>
int Evaluator<Words>::longest_row(const core::Number& number) {
  const Set members = squares(number.set);
  int longest = 0;
  for (const rules::Offset stride : number.strides) {
    // A row is the same from either end.
    if (stride.y < 0 || (stride.y == 0 && stride.x < 0)) continue;
    for (const Square first : members) {
      longest = std::max(longest, run_from(position_.model().board, first, stride, members).first + 1);
    }
  }
  return longest;
}

/// It may give squares outside `within` too.
template <std::size_t Words>
auto Evaluator<Words>::related(const core::Set& set, const Set& within) -> Set {
  using Op = core::Set::Op;
  const tables::Tables<Words>& tables = position_.tables();
  const rules::Board& board = position_.model().board;
  const Spot origin = roles_[core::Role::Origin];
  const Square destination = roles_[core::Role::Destination].square;
  const Spot role = spot(set.role);
  if (set.op == Op::Path) {
    return origin.has_square ? Set(core::path_between(board, origin.square, destination)) : Set();
  }
  if (set.op == Op::Home) {
    const Spot stand = spot(set.sets[0].role);
    if (role.piece == Piece::None || !stand.has_square) return {};
    const Piece piece = set.reversed
                            ? position_.model().piece(kind_of(role.piece), opponent(side_of(role.piece)))
                            : role.piece;
    return one_if_any<Set>(tables.geometry.homes[index(piece)][index(stand.square)]);
  }
  const Set& occupied = position_.occupied();
  const Set others = set.sets.size() > 1 ? squares(set.sets[1]) : Set();
  Set found;
  for (const Square from : set.op == Op::Capturable ? squares(set.sets[0], within) : squares(set.sets[0])) {
    if (set.op == Op::Capturable) {
      found.add_if(engine::attacked(position_, from, opponent(side_of(position_.at(from)))), from);
    } else if (set.op == Op::Reached) {
      found |=
          tables.gait(set.number, tables::Compiled::nobody_of(side_)).quiet[index(from)](occupied, occupied);
    } else if (set.op == Op::QuietMoves && role.piece != Piece::None) {
      found |= plain_quiet_moves(position_, role.piece, from);
    } else if (set.op == Op::Facing) {
      found |= faced_from(position_, from, set.strides, within);
    } else if (set.op == Op::Linked) {
      if (!found.has(from)) found |= group_of(position_, from, set.strides);
    } else if (set.op == Op::Flanked) {
      found |= flanked_from(position_, from, others, set.most);
    } else if (set.op == Op::Along && origin.has_square) {
      const rules::Offset offset = core::displacement(board, origin.square, destination);
      found |= one_if_any<Set>(board.step(from, set.reversed ? -offset : offset));
    } else if (set.op == Op::Beyond) {
      found |= beyond(position_, set, others, from);
    }
  }
  return found;
}

#define INSTANTIATE(Words)                                                                          \
  template SquareSet<Words> Evaluator<Words>::mapped(const core::Set&, const SquareSet<Words>&);    \
  template SquareSet<Words> Evaluator<Words>::attacked(const core::Set&, const SquareSet<Words>&);  \
  template SquareSet<Words> Evaluator<Words>::attacking(const core::Set&, const SquareSet<Words>&); \
  template SquareSet<Words> Evaluator<Words>::each(const core::Set&, SquareSet<Words>);             \
  template SquareSet<Words> Evaluator<Words>::counted(const core::Set&, const SquareSet<Words>&);   \
  template int Evaluator<Words>::longest_row(const core::Number&);                                  \
  template SquareSet<Words> Evaluator<Words>::related(const core::Set&, const SquareSet<Words>&);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
