// Sorts a side's bans by the quickest way in which the engine can apply each.

#include <algorithm>

#include "rules/term_builders.hpp"
#include "tables/surveys.hpp"

namespace aanca::tables {
namespace {

using core::Act;
using core::Acts;
using rules::Model;

bool is_escape(const core::Ban& ban) {
  return ban.acts == core::all_acts && !ban.before.is_always() &&
         !ban.before.uses.roles.meets(core::start_roles | core::end_roles) && !ban.before.uses.form &&
         !ban.before.uses.afterwards;
}

std::optional<ContactBan> as_contact_ban(const core::Ban& ban) {
  using Op = core::Set::Op;
  const bool is_negated = ban.before.op == core::Test::Op::Not;
  const core::Test& test = is_negated ? ban.before.tests.front() : ban.before;
  if (test.op != core::Test::Op::In || test.role != core::Role::Destination) return std::nullopt;
  const core::Set& near = test.sets.front();
  if (near.op != Op::Mapped || near.sets[0].op != Op::Difference) return std::nullopt;
  const std::vector<core::Set>& parts = near.sets[0].sets;
  if (parts[0].uses.roles.any() || parts[1].op != Op::Involved || !core::start_roles.has(parts[1].role)) {
    return std::nullopt;
  }
  return ContactBan{&ban, parts.data(), near.number, !is_negated};
}

void survey_target_mask(const core::Ban& ban, SideTraits& traits) {
  if (auto rest = core::apart_from_castling(ban)) {
    traits.castles_need_care = true;
    survey_target_mask(*traits.made_masks.emplace_back(std::make_shared<core::Ban>(std::move(*rest))),
                       traits);
    return;
  }
  const bool binds_all = (traits.pieces - ban.who).empty();
  if (binds_all && !ban.before.uses.roles.meets(core::start_roles)) {
    traits.shared_target_masks.push_back(&ban);
  } else if (binds_all && !traits.contact_ban && as_contact_ban(ban)) {
    traits.contact_ban = as_contact_ban(ban);
  } else {
    traits.target_masks.push_back(&ban);
  }
}

void survey_ban(const Model& model, const core::Ban& ban, Tier tier, Side side, SideTraits& traits) {
  const PerSide<PieceSet>* victims = core::victims_named(ban);
  const bool binds_all = (traits.pieces - ban.who).empty();
  traits.has_quiet_bans = traits.has_quiet_bans || ban.acts.has(Act::Quiet);
  if (ban.stops_check) traits.check_bans.push_back(&ban);
  traits.has_facing_bans = traits.has_facing_bans || core::is_against_facing(ban);
  const bool is_a_mask = tier == Tier::OriginMask || tier == Tier::TargetMask;
  traits.castles_need_care = traits.castles_need_care || (!is_a_mask && ban.acts.has(Act::Quiet) &&
                                                          ban.who.meets(model.royal_pieces(side)));
  traits.tests_promotions = traits.tests_promotions || core::names_a_promotion(ban.before);
  if (tier == Tier::OddMovesTested) return;
  if (tier == Tier::OriginMask) {
    traits.origin_masks.push_back(&ban);
  } else if (tier == Tier::TargetMask) {
    survey_target_mask(ban, traits);
  } else if (tier == Tier::CapturesTested) {
    traits.guarded_victims |=
        (victims != nullptr ? (*victims)[side] : PieceSet::all()) & model.pieces(opponent(side));
  } else if (is_escape(ban)) {
    traits.escapes.push_back(&ban);
  } else if (forbids_facing(model, ban)) {
    traits.royals_may_not_face = true;
  } else if (tier == Tier::ChecksTested) {
    traits.tests_checks = true;
    traits.may_not_check = traits.may_not_check || (binds_all && core::forbids_every_check(ban));
  } else {
    traits.tests_every_move = true;
    traits.must_check = traits.must_check || (binds_all && core::requires_check(ban));
  }
}

}  // namespace

void survey_bans(const Model& model, const Tiers& tiers, Side side, SideTraits& traits) {
  traits.can_pass = traits.has_passes || !model.pass_rules.empty();
  for (const core::Ban& ban : model.core.bans) {
    if (!ban.who.meets(traits.pieces)) continue;
    Acts acts = ban.acts;
    if (tiers.of(ban, false) == Tier::Folded) acts -= core::board_moves;
    if (tiers.of(ban, true) == Tier::Folded || !model.has_hands()) acts.remove(Act::Drop);
    if (!traits.has_copies) acts.remove(Act::Copy);
    if (!traits.can_pass) acts.remove(Act::Pass);
    if (acts.any()) traits.bans.push_back({&ban, acts});
    if (acts.meets(core::board_moves)) survey_ban(model, ban, tiers.of(ban, false), side, traits);
  }
  const auto is_unconditional = [&](const rules::PassRule& rule) { return rule.sides[side] && !rule.when; };
  const auto may_stop_a_pass = [&](const LiveBan& live) {
    return live.acts.has(Act::Pass) && std::ranges::count(traits.escapes, live.ban) == 0;
  };
  traits.passes_freely = std::ranges::any_of(model.pass_rules, is_unconditional) &&
                         std::ranges::none_of(traits.bans, may_stop_a_pass);
}

bool forbids_positions(const Model& model, const core::Ban& ban, Side side) {
  return (core::board_moves - ban.acts).empty() && (model.pieces(side) - ban.who).empty() &&
         !ban.stops_check && ban.before.is_always() && ban.after && ban.after->uses.roles.empty() &&
         !ban.after->uses.form;
}

bool forbids_facing(const Model& model, const core::Ban& ban) {
  const PieceSet royals = model.royal_pieces(Side::White) | model.royal_pieces(Side::Black);
  return core::is_against_facing(ban) && ban.who == model.owned_pieces() &&
         ban.after == core::some(core::pieces(model, core::enemies_among(model, royals)) &
                                 core::facing(core::pieces(model, core::own_among(model, royals)), {}));
}

}  // namespace aanca::tables
