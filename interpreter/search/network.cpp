// The arithmetic of the hidden layer. It is written once, in whole numbers and plain loops, and the compiler
// turns it into vector instructions of each width.

#include "search/network.hpp"

#include <algorithm>

namespace aanca::search {
namespace {

[[gnu::always_inline]] inline Tapered propagate(const HiddenLayer& layer, PerSide<Row>& sums,
                                                std::span<const RowChange> changes, Side to_move) {
  int early = 0;
  int late = 0;
  for (const Side view : both_sides) {
    Row sum = sums[view];
    for (const RowChange& change : changes) {
      const Row& added = layer.rows[change.added[view]];
      const Row& removed = layer.rows[change.removed[view]];
      for (std::size_t i = 0; i < hidden_units; ++i) {
        sum[i] = static_cast<std::int16_t>(sum[i] + added[i] - removed[i]);
      }
    }
    sums[view] = sum;
    const Row& for_early = layer.outputs[view == to_move ? 0 : 1];
    const Row& for_late = layer.outputs[view == to_move ? 2 : 3];
    for (std::size_t i = 0; i < hidden_units; ++i) {
      const std::int16_t clipped =
          std::min<std::int16_t>(std::max<std::int16_t>(sum[i], 0), HiddenLayer::unit);
      early += static_cast<std::int16_t>(clipped * for_early[i]) * clipped;
      late += static_cast<std::int16_t>(clipped * for_late[i]) * clipped;
    }
  }
  constexpr int a_point =
      HiddenLayer::unit * HiddenLayer::unit * HiddenLayer::output_unit / HiddenLayer::output_score;
  return {early / a_point, late / a_point};
}

Tapered propagate_portably(const HiddenLayer& layer, PerSide<Row>& sums, std::span<const RowChange> changes,
                           Side to_move) {
  return propagate(layer, sums, changes, to_move);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] Tapered propagate_widely(const HiddenLayer& layer, PerSide<Row>& sums,
                                                 std::span<const RowChange> changes, Side to_move) {
  return propagate(layer, sums, changes, to_move);
}
#endif

}  // namespace

Propagate propagator_for([[maybe_unused]] const tables::Cpu& cpu) {
#ifdef __x86_64__
  // A game that was loaded to be portable has no BMI either.
  if (cpu.bmi && __builtin_cpu_supports("avx2")) return propagate_widely;
#endif
  return propagate_portably;
}

}  // namespace aanca::search
