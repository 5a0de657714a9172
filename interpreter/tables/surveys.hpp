#pragma once

#include "tables/tiers.hpp"
#include "tables/traits.hpp"

/// The parts of `find_traits` that have files of their own.
namespace aanca::tables {

/// After the side's pieces have been surveyed.
void survey_bans(const rules::Model& model, const Tiers& tiers, Side side, SideTraits& traits);

void survey_script(const rules::Model& model, const core::Script& script, Traits& game);
/// After every script has been surveyed.
void survey_hazards(const rules::Model& model, Side side, const SideTraits& enemy, SideTraits& traits);
/// For a game whose edits can leave a piece unmoved.
void survey_castling(const rules::Model& model, Traits& traits);

}  // namespace aanca::tables
