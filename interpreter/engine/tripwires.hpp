#pragma once

#include <algorithm>

#include "engine/position.hpp"

namespace aanca::engine {

template <std::size_t Words>
bool trips_a_wire(const Position<Words>& position, const tables::Wires& wires) {
  bool tripped = wires.always;
  for (const Piece piece : wires.vanished) tripped |= position.of(piece).empty();
  for (const Piece piece : wires.bared) tripped |= position.of(piece) == position.of(side_of(piece));
  for (const auto& [piece, squares] : wires.arrived) {
    tripped |= position.of(piece).meets(SquareSet<Words>(squares));
  }
  const int checks = std::max(position.slot(Slot::WhiteChecks), position.slot(Slot::BlackChecks));
  return tripped ||
         (wires.on_empty_side && (position.of(Side::White).empty() || position.of(Side::Black).empty())) ||
         (wires.on_full_board && position.empty_squares().empty()) ||
         (wires.on_pass && position.slot(Slot::Passes) > 0) ||
         (wires.on_check_limit && checks >= position.traits().check_limit);
}

/// False only if no ending holds that a player may claim whatever the past.
template <std::size_t Words>
bool might_be_claimed(const Position<Words>& position) {
  const std::optional<tables::Wires>& wires = position.traits().tripwires.claims;
  return wires && trips_a_wire(position, *wires);
}

}  // namespace aanca::engine
