#pragma once

#include <algorithm>

#include "engine/position.hpp"
#include "engine/result.hpp"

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

/// Whether an ending that depends on the position alone has come about.
template <std::size_t Words>
bool has_ended(Position<Words>& position);

/// For work that leaves the past out of account: whether the game is over even if the side has legal moves.
template <std::size_t Words>
bool ends_without_history(Position<Words>& position) {
  return might_be_claimed(position) && result_of(position, true, {}).has_value();
}

}  // namespace aanca::engine
