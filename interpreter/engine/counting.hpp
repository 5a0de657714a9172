#pragma once

#include "engine/evaluator.hpp"
#include "engine/tripwires.hpp"

namespace aanca::engine {

/// The count that starts in this position by a rule before number `rules`, if any does.
template <std::size_t Words>
std::optional<Count> fresh_count(Position<Words>& position, std::size_t rules) {
  for (std::size_t i = 0; i < rules; ++i) {
    const core::Counting& rule = position.model().core.countings[i];
    for (const Side side : {position.to_move(), opponent(position.to_move())}) {
      Evaluator<Words> judge(position, side);
      if (!judge.holds(rule.when)) continue;
      const auto limit =
          std::ranges::find_if(rule.limits, [&](const auto& each) { return judge.holds(each.when); });
      // The count is of the side's own moves, so one that is not to move is a ply short of its start.
      const int plies =
          (rule.from_pieces ? 2 * position.occupied().size() : 0) - (side == position.to_move() ? 0 : 1);
      if (limit != rule.limits.end() && plies >= 0) return Count{2 * limit->moves, plies, i};
    }
  }
  return std::nullopt;
}

/// The count in this position, given that of the one before it.
template <std::size_t Words>
Count count_after(Position<Words>& position, Count before) {
  if (before.is_running()) before.plies = std::min(before.plies + 1, Count::most);
  if (!trips_a_wire(position, position.traits().tripwires.counts)) return before;
  return fresh_count(position, before.is_running() ? before.rule : position.model().core.countings.size())
      .value_or(before);
}

}  // namespace aanca::engine
