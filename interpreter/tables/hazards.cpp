#include "tables/hazards.hpp"

#include <algorithm>

#include "rules/term_builders.hpp"

namespace aanca::tables {
namespace {

using core::Edit;
using core::Role;
using rules::Model;

bool makes_royalty(const Model& model, const Edit& edit, Side side) {
  return std::ranges::any_of(
      edit.kinds, [&](Kind kind) { return model.royal_pieces(side).has(model.piece(kind, side)); });
}

/// Whether an edit can never put the mover in check: it changes the kind of a piece of its own, or adds a
/// blocker.
bool is_harmless(const Model& model, const Edit& edit, const SideTraits& enemy, Side side,
                 const PieceSet& movers) {
  if (edit.need != Edit::Need::None || core::leaves_a_choice(edit)) return false;
  // What a hand holds can decide whether a ban keeps the enemy from giving check.
  if (edit.op == Edit::Op::Trade) return !enemy.may_bluff;
  if (edit.op >= Edit::Op::SetCounter) return true;
  if (edit.like || makes_royalty(model, edit, side) || enemy.has_hoppers || enemy.has_special_attacks) {
    return false;
  }
  if (edit.op == Edit::Op::Put) return edit.owner[side] == side;
  return edit.op == Edit::Op::Become && edit.pieces == core::the(Role::Mover) && !edit.stays_royal &&
         (edit.is_ladder || !movers.meets(model.royal_pieces(side)));
}

/// Whether the set is one square, which is the same whether it is asked for before the move or after it.
bool is_known_beforehand(const core::Set& set) {
  using Op = core::Set::Op;
  const bool is_one =
      set.op == Op::Role || set.op == Op::Home || (set.op == Op::Along && set.sets[0].op == Op::Role);
  return is_one && (set.uses.roles - core::start_roles - core::end_roles).empty();
}

Hazard::Type to_the_mover(const Model& model, const Edit& edit, Side side) {
  if (edit.op <= Edit::Op::Take) return Hazard::Type::MoverLeaves;
  if (edit.op == Edit::Op::Move && is_known_beforehand(edit.targets)) return Hazard::Type::MoverLeaves;
  if (edit.op == Edit::Op::Convert) return Hazard::Type::MoverDefects;
  const bool is_plain_change = edit.op == Edit::Op::Become && !core::leaves_a_choice(edit) &&
                               !makes_royalty(model, edit, side) && (!edit.like || edit.like == Role::Victim);
  return is_plain_change ? Hazard::Type::MoverChanges : Hazard::Type::Unknown;
}

/// Whether the set lies within the mover's square and what maps lead to from its destination. Notes the maps.
bool is_local(const core::Set& set, std::vector<std::size_t>& maps) {
  using Op = core::Set::Op;
  const auto part_is_local = [&](const core::Set& part) { return is_local(part, maps); };
  if (set.op == Op::Intersection) return std::ranges::any_of(set.sets, part_is_local);
  if (set.op == Op::Union) return std::ranges::all_of(set.sets, part_is_local);
  if (set.op == Op::Difference) return part_is_local(set.sets[0]);
  if (set.op != Op::Mapped || set.sets[0] != core::the(Role::Destination)) {
    return set == core::the(Role::Mover);
  }
  maps.push_back(set.number);
  return true;
}

std::optional<Hazard> as_blast(const core::Script& script) {
  Hazard blast{&script, Hazard::Type::Blast};
  const auto is_part = [&](const Edit& edit) {
    return edit.op == Edit::Op::Remove && edit.need == Edit::Need::None && is_local(edit.pieces, blast.maps);
  };
  const bool fits =
      script.acts == core::Acts::of(core::Act::Capture) && std::ranges::all_of(script.edits, is_part);
  return fits && !blast.maps.empty() ? std::optional(blast) : std::nullopt;
}

}  // namespace

Hazard hazard_of(const Model& model, const core::Script& script, Side side, const SideTraits& enemy) {
  const auto harms = [&](const Edit& edit) { return !is_harmless(model, edit, enemy, side, script.who); };
  if (!core::has_edit(script, harms)) return {&script, Hazard::Type::None};
  const auto is_simple = [](const Edit& edit) { return !edit.chooses && !edit.is_optional && !edit.fills; };
  if (enemy.has_hoppers || enemy.has_special_attacks || enemy.gains_attacks ||
      !std::ranges::all_of(script.edits, is_simple)) {
    return {&script, Hazard::Type::Unknown};
  }
  if (auto blast = as_blast(script)) return *blast;
  const Edit& first = script.edits.front();
  if (script.edits.size() == 1 && first.pieces == core::the(Role::Mover)) {
    return {&script, to_the_mover(model, first, side)};
  }
  const auto promotes_it = [&](const Edit& edit) {
    return edit.op == Edit::Op::Promote && edit.pieces == first.pieces && edit.need == Edit::Need::None;
  };
  const bool returns = first.op == Edit::Op::Move && first.pieces == core::the(Role::Victim) &&
                       is_known_beforehand(first.targets) &&
                       std::ranges::all_of(std::span(script.edits).subspan(1), promotes_it);
  return {&script, returns ? Hazard::Type::VictimReturns : Hazard::Type::Unknown};
}

}  // namespace aanca::tables
