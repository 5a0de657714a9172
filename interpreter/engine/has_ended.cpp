#include "engine/has_ended.hpp"

#include "engine/evaluator.hpp"

namespace aanca::engine {

template <std::size_t Words>
bool has_ended(Position<Words>& position) {
  if (!trips_a_wire(position, position.traits().tripwires.endings)) return false;
  for (const rules::Ending& ending :
       std::span(position.model().endings).first(position.traits().position_endings)) {
    for (const Side side : both_sides) {
      if (ending.sides[side] && holds(position, ending.condition.test, side)) return true;
    }
  }
  return false;
}

#define INSTANTIATE(Words) template bool has_ended(Position<Words>&);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
