// Playing any move as a list of edits: one mechanism for castling, drops, explosions and double captures.

#include <algorithm>

#include "engine/attacks.hpp"
#include "engine/chains.hpp"
#include "engine/effects.hpp"
#include "engine/evaluator.hpp"
#include "engine/grants.hpp"

namespace aanca::engine {

template <std::size_t Words>
void Position<Words>::write_hand(Piece piece, int change) {
  hand_[piece] += change;
  held_[side_of(piece)].remove(piece);
  held_[side_of(piece)].add_if(hand_[piece] > 0, piece);
}

template <std::size_t Words>
void Position<Words>::change_hand(Piece piece, int change) {
  journal_.push_back({{}, {piece, Piece::None}, static_cast<std::int16_t>(change)});
  now_->piece_key ^= zobrist_of_hand(piece);
  write_hand(piece, change);
  now_->piece_key ^= zobrist_of_hand(piece);
}

template <std::size_t Words>
void Position<Words>::begin_edits() {
  make_room_for_a_state();
  now_[1] = now_[0];
  State& state = *++now_;
  state.first_edit = static_cast<std::uint32_t>(journal_.size());
  state.passed = {};
  if (traits().has_memory) [[unlikely]] {
    memories_.resize(states_.size());
    memories_[depth()] = memories_[depth() - 1];
  }
}

template <std::size_t Words>
void Position<Words>::undo_edits(std::uint32_t first) {
  for (; journal_.size() > first; journal_.pop_back()) {
    const Edit& edit = journal_.back();
    if (edit.hand_change == 0) {
      write(edit.square, edit.before);
    } else {
      write_hand(edit.before.piece, -edit.hand_change);
    }
  }
}

template <std::size_t Words>
auto Position<Words>::victims(Move move) const -> Set {
  if (move.type() > Move::Type::EnPassant) return {};
  Set squares = (occupied_ & Set::of(move.to())) - Set::of(move.from());
  if (move.type() == Move::Type::EnPassant) squares.add(passer());
  if (move.detail() >= first_chain) [[unlikely]] {
    for (const Square square : victims_on_the_way(*this, move)) squares.add(square);
  } else if (move.detail() != 0) {
    for (const Square square : extras(move.from()).victim_lists[move.detail()]) squares.add(square);
  }
  return squares;
}

template <std::size_t Words>
Piece Position<Words>::in_hand_form(Token victim, Side side) const {
  Kind kind = kind_of(victim.piece);
  if (model().unpromoted_in_hand) {
    kind = victim.origin != Piece::None ? kind_of(victim.origin)
                                        : model().kind(kind).promoted_from.value_or(kind);
  }
  return piece_of(kind, side);
}

template <std::size_t Words>
Token Position<Words>::promoted(Token token, Piece to) const {
  if (!model().unpromoted_in_hand) return {to, Piece::None};
  const auto base = [&](Piece piece) { return model().kind(piece).promoted_from.value_or(kind_of(piece)); };
  const Kind origin = token.origin != Piece::None ? kind_of(token.origin) : base(token.piece);
  return {to, origin == base(to) ? Piece::None : piece_of(origin, Side::White)};
}

template <std::size_t Words>
void Position<Words>::move_piece(Move move, const Set& victims) {
  const Token mover = board_[index(move.from())];
  const Side side = side_of(mover.piece);
  const tables::Castle* castle =
      move.type() == Move::Type::Castle ? &extras(move.from()).castles[move.detail()] : nullptr;
  for (const Square square : victims) {
    if (model().captures_to_hand) change_hand(in_hand_form(token(square), side), 1);
    put(square, {});
  }
  put(move.from(), move.type() == Move::Type::Swap ? token(move.to()) : Token());
  if (castle != nullptr) {
    const Token partner = board_[index(castle->partner_from)];
    put(castle->partner_from, {});
    put(castle->partner_to, partner);
  }
  put(move.to(), move.piece() == Piece::None ? mover : promoted(mover, move.piece()));
  if (move.gated() != Piece::None) {
    const Piece entering = piece_of(kind_of(move.gated()), side);
    take_from_hand(entering);
    put(castle != nullptr && move.gates_on_partner() ? castle->partner_from : move.from(),
        {entering, Piece::None});
  }
}

template <std::size_t Words>
void Position<Words>::drop(Piece piece, Square to) {
  const Side side = side_of(piece);
  take_from_hand(hand_[piece] > 0 ? piece : piece_of(*model().kind(piece).promoted_from, side));
  put(to, {piece, Piece::None});
  for (const Square king : model().drops_may_castle ? of(side) : Set()) {
    for (const tables::Castle& castle : extras(king).castles) {
      if ((king == to || castle.partner_from == to) && castle.partners.has(at(castle.partner_from))) {
        now_->unmoved |= Set::of(king) | Set::of(castle.partner_from);
      }
    }
  }
}

template <std::size_t Words>
[[gnu::always_inline]] inline bool Position<Words>::restarts_clock(Move move, Piece mover) const {
  const core::Clock* rule = traits().intricate_clock;
  if (rule == nullptr || tables_->pieces[mover].resets_clock) return tables_->pieces[mover].resets_clock;
  if (!move.has_origin()) return rule->by_drop && move.type() == Move::Type::Drop;
  return (rule->by_promotion && move.piece() != Piece::None) ||
         (rule->who.has(mover) && !movement(mover).quiet->targets(move.to()).has(move.from()));
}

template <std::size_t Words>
void Position<Words>::make(Move move, const Set& victims) {
  const Piece mover = this->mover(move);
  Set passed;
  if (move.type() <= Move::Type::EnPassant && move.detail() == 0 && tables_->pieces[mover].has_trails) {
    passed = traits().sides[side_of(mover)].grants.empty()
                 ? trail(movement(mover), move.from(), move.to(), victims.any())
                 : granted_trail(*this, move.from(), move.to(), victims.any());
  }
  const std::optional<core::Test>& reply = model().core.reply;
  const bool bars_reply = reply && victims.any() && Evaluator<Words>(*this, move).holds(*reply);
  begin_edits();
  now_->passed = passed;
  now_->passer = move.to();
  now_->clock = victims.any() || restarts_clock(move, mover) ? 0 : now_->clock + 1;
  now_->slots[Slot::ReplySquare] = static_cast<std::int16_t>(bars_reply ? index(move.to()) + 1 : 0);
  if (move.has_origin()) {
    move_piece(move, victims);
  } else if (move.type() == Move::Type::Drop) {
    drop(mover, move.to());
  } else if (move.type() == Move::Type::Copy) {
    put(move.to(), {mover, Piece::None});
  }
}

template <std::size_t Words>
Aftermath Position<Words>::probe(Move move, Purpose purpose, Story* story) {
  const Set taken = victims(move);
  const auto follows = [&](const core::Script& script) {
    return script.acts.has(act_of(move, taken.any())) && script.who.has(mover(move));
  };
  Aftermath aftermath;
  if (std::ranges::any_of(model().core.scripts, follows)) {
    aftermath = perform(*this, move, purpose, story);
  } else {
    make(move, taken);
    aftermath.mover = {move.to(), at(move.to()), move.type() != Move::Type::Pass};
  }
  if (const auto square = move.placed(); square && traits().has_placement) {
    const Piece neutral = piece_of(model().placement->kind, Side::White);
    for (const Square old : model().placement->relocates ? Set(of(neutral)) : Set()) put(old, {});
    put(*square, {neutral, Piece::None});
  }
  now_->passed -= occupied_;
  return aftermath;
}

template <std::size_t Words>
void Position<Words>::probe_standing(Square from, Square to) {
  const Token token = board_[index(from)];
  begin_edits();
  put(from, {});
  put(to, token);
}

template <std::size_t Words>
void Position<Words>::skip_turn() {
  begin_edits();
  now_->slots[Slot::MovesMade] = 0;
  if (traits().has_memory) memories_[depth()] = {};
  now_->to_move = opponent(to_move());
}

/// Counts a move in a game of long turns. If it is the turn's last, the slots are left ready for the next
/// turn.
template <std::size_t Words>
[[gnu::always_inline]] inline bool Position<Words>::turn_goes_on(bool gave_check) {
  Slots& slots = now_->slots;
  const bool has_more = ++slots[Slot::MovesMade] < model().turn_length(to_move(), now_->move_number);
  if (now_->clock == 0) slots[Slot::ClockSkew] = 0;
  if (has_more && !gave_check) {
    now_->passed = {};
    return true;
  }
  if (has_more && traits().tripwires.quiet_plies > 0) [[unlikely]] {
    slots[Slot::ClockSkew] = move_clock().skew_once_cut_short(model());
  }
  slots[Slot::MovesMade] = 0;
  return false;
}

/// Keeps the turn as it was, after a move that does not count toward it.
template <std::size_t Words>
void Position<Words>::add_a_move() {
  now_->passed = {};
  now_->slots[Slot::ClockSkew] = now_->clock == 0 ? std::int16_t{0} : now_->slots[Slot::ClockSkew];
  if (now_->clock == 0 || traits().tripwires.quiet_plies == 0) return;
  MoveClock before = move_clock();
  --before.total;
  const int by_white = before.moves_by(model(), Side::White) + (to_move() == Side::White ? 1 : 0);
  now_->slots[Slot::ClockSkew] = move_clock().skew_for(model(), by_white);
}

template <std::size_t Words>
void Position<Words>::end_move(Side mover, bool moves_again) {
  const bool gave_check =
      (traits().check_limit > 0 || traits().has_long_turns) && in_check(*this, opponent(mover));
  Slots& slots = now_->slots;
  if (gave_check && traits().check_limit > 0 && slots[checks_slot(mover)] < limits::number) {
    ++slots[checks_slot(mover)];
  }
  if (moves_again && !gave_check) [[unlikely]] {
    add_a_move();
    return;
  }
  if (traits().has_long_turns && turn_goes_on(gave_check)) return;
  now_->move_number += static_cast<int>(mover);
  now_->to_move = opponent(mover);
}

template <std::size_t Words>
[[gnu::always_inline]] inline Aftermath Position<Words>::play_pieces(Move move, Story* story) {
  const Set unmoved_before = unmoved();
  const Aftermath aftermath = probe(move, Purpose::Play, story);
  if (traits().counts_passes) {
    std::int16_t& passes = now_->slots[Slot::Passes];
    passes = static_cast<std::int16_t>(move.type() == Move::Type::Pass ? std::min(passes + 1, 2) : 0);
  }
  if (unmoved() != unmoved_before || traits().has_gating) settle_rights();
  return aftermath;
}

template <std::size_t Words>
Aftermath Position<Words>::play_and_remember(Move move) {
  using core::Role;
  const Side mover = to_move();
  Evaluator<Words> witness(*this, move);
  Story story;
  const Aftermath aftermath = play_pieces(move, model().core.events.empty() ? nullptr : &story);
  witness.follow(aftermath.mover);
  witness.add_victims(story.captures);
  const auto kept = [&](Spot spot, auto... roles) {
    return static_cast<std::int16_t>(
        spot.has_square && traits().remembered.meets(core::roles_of(roles...)) ? index(spot.square) + 1 : 0);
  };
  LastMove last{kept(witness[Role::Origin], Role::LastOrigin, Role::OwnLastOrigin),
                kept(aftermath.mover, Role::LastMover, Role::LastDestination, Role::OwnLastMover),
                kept(witness[Role::Victim], Role::LastVictim)};
  if (last.victim_square != 0) last.victim = witness[Role::Victim].piece;
  memories_[depth()][mover] = last;
  end_move(mover, aftermath.moves_again);
  if (to_move() != mover) {
    LastMove& earlier = memories_[depth()][to_move()];
    earlier = {traits().remembered.has(Role::OwnLastOrigin) ? earlier.from : std::int16_t{0},
               traits().remembered.has(Role::OwnLastMover) ? earlier.to : std::int16_t{0}};
  }
  const std::vector<core::Test>& events = model().core.events;
  for (std::size_t i = 0; i < events.size(); ++i) {
    last.events |= static_cast<std::uint8_t>(witness.holds(events[i]) ? 1U << i : 0U);
  }
  memories_[depth()][mover] = last;
  return aftermath;
}

template <std::size_t Words>
Aftermath Position<Words>::play_in_full(Move move) {
  if (traits().has_memory) [[unlikely]] {
    return play_and_remember(move);
  }
  const Aftermath aftermath = play_pieces(move);
  end_move(to_move(), aftermath.moves_again);
  return aftermath;
}

template <std::size_t Words>
Aftermath Position<Words>::play_slowly(Move move) {
  return tables_->audits ? play_audited(move) : play_in_full(move);
}

template <std::size_t Words>
void Position<Words>::undo_slowly(const State& state) {
  tables_->audits ? undo_audited(state) : undo_edits(state.first_edit);
}

#define INSTANTIATE(Words)                                            \
  template void Position<Words>::write_hand(Piece, int);              \
  template void Position<Words>::change_hand(Piece, int);             \
  template void Position<Words>::undo_edits(std::uint32_t);           \
  template SquareSet<Words> Position<Words>::victims(Move) const;     \
  template Aftermath Position<Words>::probe(Move, Purpose, Story*);   \
  template void Position<Words>::make(Move, const SquareSet<Words>&); \
  template Piece Position<Words>::in_hand_form(Token, Side) const;    \
  template Token Position<Words>::promoted(Token, Piece) const;       \
  template void Position<Words>::probe_standing(Square, Square);      \
  template void Position<Words>::skip_turn();                         \
  template void Position<Words>::begin_edits();                       \
  template Aftermath Position<Words>::play_slowly(Move);              \
  template void Position<Words>::undo_slowly(const State&);           \
  template Aftermath Position<Words>::play_in_full(Move);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
