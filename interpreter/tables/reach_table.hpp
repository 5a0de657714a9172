// Route trees as look-ups.
//
// Which ends of some routes are open depends only on which of their inner squares are occupied. So the
// branches from an origin are gathered into groups with few such squares, and each group gets a table with an
// entry for every way of filling them. Each route's end is added to just those entries that meet its needs,
// and since branches are independent, the union of the groups' answers is the whole tree's. A branch that
// fits no table is walked.
//
// A look-up cannot tell one hurdle from another, so for a piece that cannot jump them all it is made again
// with only those that it can. Where all routes to a square cross the same squares and as many hurdles, the
// square is in both answers just if one route is really open. Other such hops are walked.

#pragma once

#include <span>
#include <vector>

#include "tables/lookup.hpp"
#include "tables/route_tree.hpp"

namespace aanca::tables {

class Budget;

/// Where the routes from one origin lead: some always, some by look-up, and the rest by walking their tree.
template <std::size_t Words>
struct Reach {
  using Set = SquareSet<Words>;
  static constexpr bool can_look_up = Words <= 2;

  Set always;
  const Lookup<Words>* lookups = nullptr;
  const Lookup<Words>* lookups_end = nullptr;
  std::span<const RouteNode> walked;

  /// `hurdles` are the occupied squares that the piece may jump.
  [[gnu::always_inline]] Set operator()(const Set& occupied, const Set& hurdles) const {
    Set reached = always;
    if constexpr (can_look_up) {
      reached = look_up(occupied);
      if (hurdles != occupied) [[unlikely]] {
        reached &= look_up_again(hurdles);
      }
      if (walked.empty()) [[likely]] {
        return reached;
      }
    }
    return reached | walk_the_rest(occupied, hurdles);
  }

 private:
  [[gnu::always_inline]] Set look_up(const Set& occupied) const {
    Set reached = always;
    for (const Lookup<Words>* lookup = lookups; lookup != lookups_end; ++lookup) {
      reached |= (*lookup)(occupied);
    }
    return reached;
  }
  [[gnu::noinline]] Set look_up_again(Set hurdles) const { return look_up(hurdles); }
  [[gnu::noinline]] Set walk_the_rest(Set occupied, Set hurdles) const {
    return walk(walked, occupied, hurdles);
  }
};

/// A `Reach` for each cell. It points into the tree, which must outlive it.
template <std::size_t Words>
class ReachTable {
 public:
  ReachTable(const RouteTree& tree, LookupMaker<Words>& maker, bool picky_hopper, Budget& budget);
  ReachTable(const ReachTable&) = delete;
  ReachTable& operator=(const ReachTable&) = delete;
  ~ReachTable() = default;

  const Reach<Words>* data() const { return reaches_.data(); }

 private:
  std::vector<Reach<Words>> reaches_;
  std::vector<Lookup<Words>> lookups_;
  std::vector<SquareSet<Words>> answers_;
};

}  // namespace aanca::tables
