#pragma once

#include "engine/move_list.hpp"
#include "tables/cpu.hpp"

namespace aanca::engine {

/// Which moves are asked for. With `AnyButDrops`, the count says only whether there is one.
enum class Wanted : std::uint8_t { All, Captures, Drops, AnyButDrops };

constexpr bool wants_quiet_moves(Wanted wanted) {
  return wanted == Wanted::All || wanted == Wanted::AnyButDrops;
}

/// Where legal moves go: they are always counted, and listed if there is a list.
struct Sink {
  MoveList* list = nullptr;
  tables::Cpu cpu;
  bool wants_only_one = false;
  std::size_t count = 0;

  bool has_enough() const { return wants_only_one && count > 0; }

  template <std::size_t Words>
  void add(Move move, const SquareSet<Words>& targets) {
    count += tables::count(cpu, targets);
    if (list != nullptr) list->add(move, targets);
  }

  void add(Move move) {
    ++count;
    if (list != nullptr) list->add(move);
  }
};

}  // namespace aanca::engine
