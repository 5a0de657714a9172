// Finds what the scripts of edits mean for check, legality and castling.

#include <algorithm>

#include "rules/term_builders.hpp"
#include "tables/hazards.hpp"
#include "tables/surveys.hpp"

namespace aanca::tables {
namespace {

using core::Act;
using core::Edit;
using rules::Model;

/// Whether it matters what the side's edits could capture even where they name no royal piece: a rule asks
/// whether some other piece is attacked, or an earlier edit may have turned the royal piece into another.
bool all_victims_matter(const Model& model, Side side) {
  bool is_asked = false;
  core::walk(model, {.set = [&](const core::Set& set) {
               is_asked = is_asked || set.op == core::Set::Op::Capturable;
             }});
  return is_asked || std::ranges::any_of(model.core.scripts, [&](const core::Script& script) {
           return core::has_edit(script, [&](const Edit& edit) {
             return edit.op > Edit::Op::Take &&
                    core::could_undo(model, script, edit, side).meets(model.royal_pieces(opponent(side)));
           });
         });
}

/// The pieces that edits could put on a square.
PieceSet brought_by_edits(const Model& model) {
  PieceSet brought;
  for (const core::Script& script : model.core.scripts) {
    core::walk(script, {.edit = [&](const Edit& edit) {
                 if (edit.op <= Edit::Op::Take || edit.op > Edit::Op::Put) return;
                 const bool keeps_kind = edit.op == Edit::Op::Convert || edit.op == Edit::Op::Move;
                 PieceSet pieces = keeps_kind ? core::could_hold(edit.pieces, Side::White, script.who) |
                                                    core::could_hold(edit.pieces, Side::Black, script.who)
                                              : PieceSet::all();
                 if (edit.pieces.role == core::Role::Victim) {
                   pieces -= model.royal_pieces(Side::White) | model.royal_pieces(Side::Black);
                 }
                 for (const Piece piece : pieces& model.owned_pieces()) {
                   if (!edit.kinds.empty() && std::ranges::count(edit.kinds, kind_of(piece)) == 0) continue;
                   for (const Side side : both_sides) brought.add(piece_of(kind_of(piece), side));
                 }
               }});
  }
  return brought;
}

}  // namespace

void survey_script(const Model& model, const core::Script& script, Traits& game) {
  const bool changes_board = core::changes_board(script);
  const bool can_fail =
      core::has_edit(script, [](const Edit& edit) { return edit.need != Edit::Need::None; });
  const bool has_choices = core::has_edit(script, core::leaves_a_choice);
  const bool stops_check = !script.uses.check && core::has_edit(script, [](const Edit& edit) {
    return edit.need == Edit::Need::Required;
  });
  game.has_board_effects = game.has_board_effects || changes_board;
  game.has_choices = game.has_choices || has_choices;
  game.checks_need_whole_moves = game.checks_need_whole_moves || stops_check;
  game.quiet_moves_are_plain = game.quiet_moves_are_plain && !script.acts.has(Act::Quiet);
  for (const Side side : both_sides) {
    SideTraits& traits = game.sides[side];
    if (!script.who.meets(traits.pieces)) continue;
    const auto harms = [&](const Edit& edit) {
      return core::could_undo(model, script, edit, side).meets(model.royal_pieces(side));
    };
    const auto threatens = [&](const Edit& edit) {
      if (edit.op != Edit::Op::Capture && edit.op != Edit::Op::Take) return false;
      const PieceSet victims = core::could_undo(model, script, edit, side);
      return victims.meets(model.royal_pieces(opponent(side))) ||
             (victims.any() && all_victims_matter(model, side));
    };
    game.effects_bear_on_check = game.effects_bear_on_check || stops_check || core::has_edit(script, harms);
    if (!script.uses.check && core::has_edit(script, threatens)) {
      traits.capture_by_effect |= script.who & traits.pieces;
    }
    traits.gains_attacks = traits.gains_attacks || traits.capture_by_effect.any();
    traits.has_illegal_moves = traits.has_illegal_moves || can_fail || has_choices;
    if (changes_board) traits.edited_acts |= script.acts;
  }
}

void survey_hazards(const Model& model, Side side, const SideTraits& enemy, SideTraits& traits) {
  for (const core::Script& script : model.core.scripts) {
    if (!script.who.meets(traits.pieces)) continue;
    if (core::names_castling(script.when)) {
      traits.castles_need_care = traits.castling_has_effects = true;
      continue;
    }
    const Hazard::Type type = traits.hazards.emplace_back(hazard_of(model, script, side, enemy)).type;
    if (type == Hazard::Type::None) continue;
    if (type == Hazard::Type::MoverDefects && model.core.scripts.size() == 1 &&
        !script.who.meets(model.royal_pieces(side))) {
      traits.defections |= script.acts;
    } else {
      traits.hazardous_acts |= script.acts;
    }
  }
}

void survey_castling(const Model& model, Traits& traits) {
  const PieceSet brought = brought_by_edits(model);
  for (const rules::Amendment& rule : model.amendments) {
    if (rule.type != rules::Amendment::Type::Castles) continue;
    if (brought.meets(rule.castling.partners)) traits.await_a_partner |= rule.who;
    if (brought.meets(rule.who)) traits.await_a_partner |= rule.castling.partners;
  }
  for (const Piece piece : traits.await_a_partner) traits.castling_posts |= model.home(piece);
}

}  // namespace aanca::tables
