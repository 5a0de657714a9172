#include "tables/traits.hpp"

#include <algorithm>

#include "rules/term_builders.hpp"
#include "tables/surveys.hpp"

namespace aanca::tables {
namespace {

using core::Act;
using core::Acts;
using core::Edit;
using rules::Model;

void survey_pieces(const Model& model, const std::vector<Movement>& movements, Side side,
                   SideTraits& traits) {
  traits.pieces = model.pieces(side);
  for (const Piece piece : traits.pieces) {
    const Movement& movement = movements[index(piece)];
    if (movement.royalty != rules::Royalty::None) {
      traits.royals.push_back(piece);
      traits.starts_with_royal = traits.starts_with_royal || std::ranges::count(model.setup, piece) > 0;
      traits.tests_royal_moves = traits.tests_royal_moves || movement.has_trails;
    }
    if (movement.en_passant_origins.any()) traits.en_passant_capturers.push_back(piece);
    traits.has_board_moves =
        traits.has_board_moves || !movement.quiet->nodes.empty() || !movement.capture->nodes.empty() ||
        movement.special_origins.any() ||
        std::ranges::any_of(movement.extras, [](const Extras& extras) { return !extras.castles.empty(); });
    traits.has_drops = traits.has_drops || movement.drop_squares.any();
    traits.gate_squares |= movement.gate_squares;
    traits.has_hoppers = traits.has_hoppers || movement.capture->has_hurdles();
    traits.has_picky_hoppers =
        traits.has_picky_hoppers || (movement.capture->has_hurdles() && movement.unjumpable.any());
    traits.has_special_attacks = traits.has_special_attacks || !movement.special_attackers.empty();
    traits.has_copies = traits.has_copies || movement.has_copies;
    traits.has_passes = traits.has_passes || movement.has_passes;
  }
}

void survey_grants(const Model& model, SideTraits& traits) {
  for (const core::Grant& grant : model.core.grants) {
    if (!grant.who.meets(traits.pieces)) continue;
    traits.grants.push_back(&grant);
    traits.has_board_moves = true;
    traits.grantees |= grant.who & traits.pieces;
    traits.loses_attacks = traits.loses_attacks || grant.replaces;
    traits.gains_attacks = traits.gains_attacks || std::ranges::any_of(grant.ways, &core::Way::can_capture);
    traits.tests_royal_moves =
        traits.tests_royal_moves ||
        std::ranges::any_of(traits.royals, [&](Piece royal) { return grant.who.has(royal); });
  }
}

void survey_counts(const Model& model, Traits& traits) {
  const auto note = [&](const core::Test& test) {
    for (const core::Number& number : test.numbers) {
      traits.counts_passes = traits.counts_passes || number.op == core::Number::Op::Passes;
      if (number.op != core::Number::Op::Checks) continue;
      const int decisive = test.least > 0 ? test.least : std::min(test.most, limits::number) + 1;
      const int count = test.op == core::Test::Op::More ? limits::number : decisive;
      if (traits.check_limit == 0 || count < traits.check_limit) traits.check_limit = count;
    }
  };
  core::walk(model, {.test = note});
  traits.counts_passes =
      traits.counts_passes || std::ranges::any_of(model.pass_rules, &rules::PassRule::even_in_check);
  const std::optional<core::Clock>& clock = model.core.clock;
  if (clock && (clock->by_drop || clock->by_promotion || clock->irreversible)) {
    traits.intricate_clock = &*clock;
  }
  traits.remembered = core::uses_of(model).roles & core::remembered_roles;
  traits.has_memory = traits.remembered.any() || !model.core.events.empty();
}

void survey_precedences(const Model& model, Traits& traits) {
  for (const core::Precedence& rule : model.core.precedences) {
    const bool is_for_both = rule.sides[Side::White] && rule.sides[Side::Black];
    if (is_for_both && rule.test == core::move_is(core::MoveSort::Drop) && !traits.captures_come_first) {
      traits.drops_come_first = true;
    } else if (is_for_both && rule.test == core::captures()) {
      traits.captures_come_first = true;
    } else {
      traits.sifts_moves = true;
    }
  }
  if (traits.sifts_moves) traits.drops_come_first = traits.captures_come_first = false;
}

/// Empty unless all of the side's hazards are blasts.
std::vector<std::size_t> maps_of_blasts(const SideTraits& own) {
  std::vector<std::size_t> maps;
  for (const Hazard& hazard : own.hazards) {
    if (hazard.type != Hazard::Type::None && hazard.type != Hazard::Type::Blast) return {};
    maps.insert(maps.end(), hazard.maps.begin(), hazard.maps.end());
  }
  return maps;
}

void settle_legality(const Traits& game, const SideTraits& enemy, SideTraits& own) {
  own.all_need_care = game.has_placement || own.tests_checks || own.must_check;
  own.has_restraints = !own.origin_masks.empty() || !own.shared_target_masks.empty() || own.contact_ban ||
                       !own.target_masks.empty() || !own.grants.empty();
  own.castles_need_care = own.castles_need_care || game.has_gating || enemy.has_picky_hoppers;
  const auto sees_effects = [](const auto& each) {
    return core::uses_of(*each.ban).afterwards || core::uses_of(*each.ban).check;
  };
  const bool more_than_check = own.has_illegal_moves || std::ranges::any_of(own.bans, sees_effects);
  const bool effects_can_forbid = more_than_check || !own.royals.empty();
  own.has_illegal_moves = effects_can_forbid || !own.bans.empty();
  if (effects_can_forbid && own.hazardous_acts.any()) {
    if (!more_than_check && !own.has_facing_bans && !own.has_special_attacks) {
      own.blasts = maps_of_blasts(own);
    }
    if (own.blasts.empty()) own.guarded_victims |= enemy.pieces;
  }
  if (!own.has_illegal_moves) {
    own.tests_every_move = false;
    return;
  }
  own.tests_every_move = own.tests_every_move || game.has_placement ||
                         (effects_can_forbid && (own.hazardous_acts - Acts::of(Act::Capture)).any()) ||
                         (enemy.capture_by_effect.any() && !own.royals.empty()) ||
                         (own.tests_checks && own.has_special_attacks);
  own.tests_royal_moves = own.tests_royal_moves || enemy.has_special_attacks || enemy.gains_attacks;
  own.has_rare_doubts = own.tests_every_move || !own.escapes.empty() || own.defections.any() ||
                        ((enemy.has_special_attacks || enemy.gains_attacks) && !own.royals.empty());
  own.sets_settle_legality = !own.has_rare_doubts && !(effects_can_forbid && game.has_board_effects) &&
                             own.guarded_victims.empty() && (!enemy.may_bluff || own.royals.empty());
}

void survey_placement(const Model& model, Side side, SideTraits& traits) {
  using Spot = rules::Placement::Spot;
  if (!model.placement || traits.has_illegal_moves || !model.core.scripts.empty() ||
      (model.board.squares - model.placement->where[side]).any()) {
    return;
  }
  traits.places_anywhere = model.placement->spot == Spot::AnyEmpty;
  traits.places_behind = model.placement->spot == Spot::SquareLeft;
  if (!traits.places_behind) return;
  traits.all_need_care = false;
  traits.castles_need_care = true;
}

void survey_gating(const Model& model, const SideTraits& enemy, Side side, SideTraits& own) {
  const auto is_royal = [&](const rules::Gating& gating) {
    return gating.who.meets(model.royal_pieces(side));
  };
  own.gates_harmlessly = !model.gatings.empty() && !model.placement && own.sets_settle_legality &&
                         !own.has_quiet_bans && !own.has_restraints && !enemy.has_hoppers &&
                         std::ranges::none_of(model.gatings, is_royal);
}

}  // namespace

Traits find_traits(const Model& model, const std::vector<Movement>& movements) {
  Traits traits;
  traits.has_hands = model.has_hands();
  traits.tripwires = find_tripwires(model);
  traits.has_placement = model.placement.has_value();
  traits.has_gating = !model.gatings.empty();
  traits.has_long_turns = model.turn_growth > 0 || model.moves_in_turn[Side::White] > 1 ||
                          model.moves_in_turn[Side::Black] > 1 || model.has_edit(Edit::Op::MoveAgain);
  traits.position_endings = static_cast<std::size_t>(
      std::ranges::count(model.endings, rules::Ending::Tier::Position, &rules::Ending::tier));
  survey_counts(model, traits);
  survey_precedences(model, traits);
  if (model.core.edits_unmove) survey_castling(model, traits);
  const Tiers tiers(model);
  for (const Side side : both_sides) {
    SideTraits& own = traits.sides[side];
    survey_pieces(model, movements, side, own);
    survey_bans(model, tiers, side, own);
    survey_grants(model, own);
    own.loses_attacks = own.loses_attacks || !own.check_bans.empty();
    traits.checks_need_whole_moves =
        traits.checks_need_whole_moves || std::ranges::any_of(own.check_bans, [](const core::Ban* ban) {
          return core::uses_of(*ban).afterwards || core::uses_of(*ban).form;
        });
  }
  for (const core::Script& script : model.core.scripts) survey_script(model, script, traits);
  for (SideTraits& own : traits.sides) {
    own.may_bluff = own.loses_attacks || own.gains_attacks || traits.effects_bear_on_check;
  }
  for (const Side side : both_sides) {
    survey_hazards(model, side, traits.sides[opponent(side)], traits.sides[side]);
    settle_legality(traits, traits.sides[opponent(side)], traits.sides[side]);
    survey_placement(model, side, traits.sides[side]);
    survey_gating(model, traits.sides[opponent(side)], side, traits.sides[side]);
  }
  PieceSet trailers;
  for (const Piece piece : model.owned_pieces()) trailers.add_if(movements[index(piece)].has_trails, piece);
  const auto changes_trails = [&](const core::Grant& grant) {
    return grant.who.meets(trailers) && !grant.ways.empty() &&
           (grant.replaces || std::ranges::count(grant.ways, core::Way::Route::Gait, &core::Way::route) > 0);
  };
  traits.quiet_moves_are_plain = traits.quiet_moves_are_plain && !traits.has_long_turns &&
                                 !model.core.reply && traits.check_limit == 0 && !traits.has_memory &&
                                 std::ranges::none_of(model.core.grants, changes_trails) &&
                                 (traits.intricate_clock == nullptr || !traits.intricate_clock->irreversible);
  traits.eventful = !traits.quiet_moves_are_plain || traits.counts_passes || !model.core.scripts.empty();
  traits.has_turn_rules = traits.position_endings > 0 || !model.core.precedences.empty() ||
                          std::ranges::any_of(traits.sides, &SideTraits::can_pass) ||
                          !std::ranges::all_of(traits.sides, &SideTraits::has_board_moves);
  return traits;
}

}  // namespace aanca::tables
