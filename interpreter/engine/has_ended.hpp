#pragma once

#include "engine/result.hpp"
#include "engine/tripwires.hpp"

namespace aanca::engine {

/// Whether an ending that depends on the position alone has come about.
template <std::size_t Words>
bool has_ended(Position<Words>& position);

/// For work that leaves the past out of account: whether the game is over even if the side has legal moves.
template <std::size_t Words>
bool ends_without_history(Position<Words>& position) {
  return might_be_claimed(position) && result_of(position, true, {}).has_value();
}

}  // namespace aanca::engine
