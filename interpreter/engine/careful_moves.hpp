#pragma once

#include "engine/evaluator.hpp"
#include "engine/grants.hpp"
#include "engine/safety.hpp"
#include "engine/sink.hpp"
#include "tables/promotion.hpp"

namespace aanca::engine {

/// Whether the partner is unmoved and the way is clear. It says nothing of check.
template <std::size_t Words>
[[gnu::always_inline]] inline bool is_ready(const Position<Words>& position, const tables::Castle& castle) {
  return !position.occupied().meets(SquareSet<Words>(castle.empties)) &&
         position.unmoved().has(castle.partner_from) && castle.partners.has(position.at(castle.partner_from));
}

/// Whether the mover can take a special route: it is open, and leads through no check that it must avoid.
template <std::size_t Words>
bool can_take(Position<Words>& position, const tables::SpecialRoute& route, Square from,
              const SquareSet<Words>& prey) {
  return is_open(position, route, from, prey) &&
         std::ranges::none_of(route.checks, [&](const tables::Check& check) {
           return check.need == tables::Need::Safe && would_be_in_check(position, from, check.square);
         });
}

template <std::size_t Words>
tables::Departure<SquareSet<Words>> departure_of(const Position<Words>& position, Move move,
                                                 const SquareSet<Words>& captures) {
  return {position.at(move.from()), move.from(), captures, move.type() == Move::Type::EnPassant};
}

/// The passed squares among `captures` on which a move, of a piece that may do so, captures en passant.
template <std::size_t Words>
SquareSet<Words> passing_targets(const Position<Words>& position, Move move, const SquareSet<Words>& captures,
                                 const SquareSet<Words>& prey) {
  const SquareSet<Words> targets = captures & position.passed();
  if (targets.empty() || !prey.has(position.passer())) return {};
  const bool taken_already =
      move.detail() != 0 &&
      std::ranges::count(position.extras(move.from()).victim_lists[move.detail()], position.passer()) > 0;
  return taken_already ? SquareSet<Words>() : targets;
}

/// Those of `zone` for which a rule's guard holds, and no ban keeps the piece from promoting.
template <std::size_t Words>
[[gnu::noinline]] SquareSet<Words> passing_promotion_tests(Position<Words>& position,
                                                           const rules::Promotion& rule, Move move,
                                                           const SquareSet<Words>& zone) {
  const Move stem = Move(move.from(), {}).with_type(move.type()).with_detail(move.detail());
  SquareSet<Words> passing;
  for (const Square to : zone) {
    Evaluator<Words> judge(position, stem.with_to(to));
    const auto withholds = [&](const core::Ban& ban) {
      return ban.who.has(position.at(move.from())) && judge.holds(ban.before);
    };
    passing.add_if((!rule.guard || judge.holds(*rule.guard)) &&
                       std::ranges::none_of(position.model().core.promotion_bans, withholds),
                   to);
  }
  return passing;
}

/// That of tables/promotion.hpp, for a move in a position. It is right only about `targets`.
template <std::size_t Words, class Offer>
SquareSet<Words> for_each_promotion(Position<Words>& position, Move move, const SquareSet<Words>& targets,
                                    const SquareSet<Words>& captures, Offer offer) {
  const tables::Movement& movement = position.movement(position.at(move.from()));
  const auto departure = departure_of(position, move, captures);
  const auto count = [&](Piece piece) {
    return tables::Census{position.of(piece).size(), position.in_hand(piece)};
  };
  const auto zone = [&](const rules::Promotion& rule) {
    const SquareSet<Words> squares = tables::promotion_zone(rule, departure);
    return movement.has_promotion_tests ? passing_promotion_tests(position, rule, move, squares & targets)
                                        : squares;
  };
  return tables::for_each_promotion(movement, departure, zone, count, offer);
}

/// Counts, and adds to `list` if there is one, the legal moves of `pieces`, the castlings of `castlers`, and
/// all drops and copies. This path can deal with any rule. A side that has restraints needs them for its
/// pieces.
template <std::size_t Words>
std::size_t careful_moves(Position<Words>& position, const Safety<Words>& safety, Wanted wanted,
                          const SquareSet<Words>& pieces, const SquareSet<Words>& castlers, MoveList* list,
                          const Restraints<Words>* restraints = nullptr);

}  // namespace aanca::engine
