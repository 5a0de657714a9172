#include "engine/legality.hpp"

#include "engine/attacks.hpp"
#include "engine/evaluator.hpp"

namespace aanca::engine {
namespace {

/// Looks at the position after a move by `side`, for everything but bans.
template <std::size_t Words>
Violation violation_left_by(Position<Words>& position, const Aftermath& aftermath, Side side) {
  if (aftermath.failure != nullptr) {
    return Violation::of(aftermath.is_suicide ? Violation::Type::Suicide : Violation::Type::Unmet,
                         *aftermath.failure);
  }
  return {!aftermath.is_regicide && in_check(position, side) ? Violation::Type::Check
                                                             : Violation::Type::None};
}

template <std::size_t Words>
[[gnu::noinline]] Violation violation_under_bans(Position<Words>& position, Move move,
                                                 const std::vector<tables::LiveBan>& bans) {
  const Side side = position.to_move();
  const Piece piece = position.mover(move);
  Evaluator<Words> judge(position, move);
  const auto covers = [&](const tables::LiveBan& live) {
    return live.acts.has(judge.act()) && (piece == Piece::None || live.ban->who.has(piece));
  };
  // Those that hold so far, and have more to ask afterwards.
  std::vector<Violation> pending;
  for (const tables::LiveBan& live : bans) {
    const core::Ban& ban = *live.ban;
    if (!covers(live) || (ban.after && ban.before.is_always()) || !judge.holds(ban.before)) continue;
    if (!ban.after) return Violation::of(ban, judge.culprit());
    pending.push_back(Violation::of(ban, judge.culprit()));
  }
  const Aftermath aftermath = position.play_and_tell(move);
  Violation violation = violation_left_by(position, aftermath, side);
  judge.follow(aftermath.mover);
  for (const Violation& each : pending) {
    if (!violation && judge.holds(*each.ban->after)) violation = each;
  }
  for (const tables::LiveBan& live : bans) {
    const core::Ban& ban = *live.ban;
    if (!violation && ban.after && ban.before.is_always() && covers(live) && judge.holds(*ban.after)) {
      violation = Violation::of(ban);
    }
  }
  position.undo();
  return violation;
}

}  // namespace

template <std::size_t Words>
Violation violation_of(Position<Words>& position, Move move, const std::vector<tables::LiveBan>& bans) {
  const auto names_it = [&](const tables::LiveBan& live) {
    return live.acts.meets(move.has_origin() ? core::board_moves : ~core::board_moves) &&
           (move == Move::pass() || live.ban->who.has(position.mover(move)));
  };
  if (std::ranges::any_of(bans, names_it)) return violation_under_bans(position, move, bans);
  const Side side = position.to_move();
  const Violation violation = violation_left_by(position, position.play_and_tell(move), side);
  position.undo();
  return violation;
}

template <std::size_t Words>
Violation check_on_the_way(Position<Words>& position, Square from, Square square) {
  if (!would_be_in_check(position, from, square)) return {};
  const Side side = side_of(position.at(from));
  if (square != from) position.probe_standing(from, square);
  const Check check = find_check(position, side);
  if (square != from) position.undo();
  return {Violation::Type::CrossesCheck, square, check.attacker};
}

template <std::size_t Words>
Violation crossing_violation(Position<Words>& position, Square from, const tables::Castle& castle) {
  const Side side = position.to_move();
  Violation violation = check_on_the_way(position, from, from);
  for (const Square square : SquareSet<Words>(castle.crossed)) {
    if (!violation) violation = check_on_the_way(position, from, square);
    // Facing that is forbidden bars a square as check does.
    for (const tables::LiveBan& live : position.traits().sides[side].bans) {
      const core::Ban& rule = *live.ban;
      if (violation || !rule.after || !core::is_against_facing(rule)) continue;
      position.probe_standing(from, square);
      if (holds(position, *rule.after, side)) {
        violation = Violation::of(Violation::Type::CrossesFacing, rule.span, square);
      }
      position.undo();
    }
  }
  if (violation.type == Violation::Type::CrossesCheck) violation.rule = &castle.span;
  return violation;
}

template <std::size_t Words>
SquareSet<Words> placement_squares(Position<Words>& position, Move move) {
  using Set = SquareSet<Words>;
  using Spot = rules::Placement::Spot;
  const Spot spot = position.model().placement->spot;
  const tables::SideTraits& traits = position.traits().sides[position.to_move()];
  if (traits.places_behind && move.is_plain() && move.from() != move.to()) return Set::of(move.from());
  if (traits.places_anywhere && move.is_plain()) {
    return (position.empty_squares() | Set::of(move.from())) - Set::of(move.to());
  }
  position.probe(move);
  Set squares = position.empty_squares() & Set(position.model().placement->where[position.to_move()]);
  if (spot == Spot::SquareLeft) squares &= move.has_origin() ? Set::of(move.from()) : Set();
  if (spot == Spot::MoveAway) {
    squares &= position.of(position.to_move()).has(move.to())
                   ? plain_quiet_moves(position, position.at(move.to()), move.to())
                   : Set();
  }
  position.undo();
  return squares;
}

#define INSTANTIATE(Words)                                                                      \
  template Violation violation_of(Position<Words>&, Move, const std::vector<tables::LiveBan>&); \
  template Violation check_on_the_way(Position<Words>&, Square, Square);                        \
  template Violation crossing_violation(Position<Words>&, Square, const tables::Castle&);       \
  template SquareSet<Words> placement_squares(Position<Words>&, Move);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
