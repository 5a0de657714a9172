#include "tables/reach_table.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "tables/budget.hpp"
#include "tables/widths.hpp"

namespace aanca::tables {
namespace {

/// Look-ups only save time, so once the tables are this large the rest of the routes are walked.
constexpr std::size_t room_for_lookups = limits::table_bytes / 8;

template <std::size_t Words>
struct Group {
  SquareSet<Words> blockers;
  std::vector<std::span<const RouteNode>> branches;
  Lookup<Words> lookup;
};

template <std::size_t Words>
SquareSet<Words> blockers_of(std::span<const RouteNode> branch) {
  SquareSet<Words> blockers;
  for (const RouteNode& node : branch) blockers.add_if(node.size > 1, node.square);
  return blockers;
}

/// Whether all routes to any one square cross the same squares, and the same number of hurdles.
template <std::size_t Words>
bool routes_are_alike(std::span<const RouteNode> nodes) {
  std::map<Square, std::pair<SquareSet<Words>, int>> shapes;
  return std::ranges::all_of(nodes, [&](const RouteNode& node) {
    if (!node.stop) return true;
    const Path<Words> path = path_to<Words>(&node);
    const std::pair shape(path.empties | path.hurdles, path.hurdles.size());
    return shapes.try_emplace(node.square, shape).first->second == shape;
  });
}

/// Packs branches, largest first, each into the group that it adds least to.
template <std::size_t Words>
std::vector<Group<Words>> pack(const std::vector<std::span<const RouteNode>>& branches, int bits) {
  std::vector<Group<Words>> groups;
  for (const auto branch : std::views::reverse(branches)) {
    const SquareSet<Words> blockers = blockers_of<Words>(branch);
    Group<Words>* best = nullptr;
    for (Group<Words>& candidate : groups) {
      const int added = (blockers - candidate.blockers).size();
      const bool fits = added == 0 || candidate.blockers.size() + added <= bits;
      if (fits && (best == nullptr || added < (blockers - best->blockers).size())) best = &candidate;
    }
    if (best == nullptr) best = &groups.emplace_back();
    best->blockers |= blockers;
    best->branches.push_back(branch);
  }
  return groups;
}

template <std::size_t Words>
std::vector<Group<Words>> group(const std::vector<std::span<const RouteNode>>& branches,
                                const LookupMaker<Words>& maker) {
  for (int bits = maker.merged_bits(); Words == 1 && bits <= maker.most_bits(); ++bits) {
    if (auto groups = pack<Words>(branches, bits); groups.size() <= 2) return groups;
  }
  return pack<Words>(branches, maker.merged_bits());
}

/// Adds the ends of the routes in `nodes` to each answer whose key has the bits `wanted` among those `fixed`.
template <std::size_t Words>
void fill(std::span<SquareSet<Words>> answers, const SquareSet<Words>& blockers,
          std::span<const RouteNode> nodes, std::size_t fixed, std::size_t wanted) {
  for (; !nodes.empty(); nodes = nodes.subspan(nodes.front().size)) {
    const RouteNode& node = nodes.front();
    if (node.stop && fixed != 0) {
      const auto target = SquareSet<Words>::of(node.square);
      const std::size_t free = (answers.size() - 1) & ~fixed;
      for (std::size_t rest = free;; rest = (rest - 1) & free) {
        answers[wanted | rest] |= target;
        if (rest == 0) break;
      }
    }
    if (node.size == 1) continue;
    const std::size_t bit = std::size_t{1} << (blockers & SquareSet<Words>::below(node.square)).size();
    fill(answers, blockers, nodes.subspan(1, node.size - 1), fixed | bit,
         node.need == Need::Hurdle ? wanted | bit : wanted);
  }
}

template <std::size_t Words>
void answer(const Group<Words>& group, const SquareSet<Words>& jumps, std::span<SquareSet<Words>> answers) {
  std::vector<SquareSet<Words>> unhashed(group.lookup.uses_pext() ? 0
                                                                  : std::size_t{1} << group.blockers.size());
  const std::span<SquareSet<Words>> in_order = unhashed.empty() ? answers : unhashed;
  // With the jumps in every answer, a `Glance` need not add them.
  std::ranges::fill(in_order, jumps);
  for (const auto branch : group.branches) fill(in_order, group.blockers, branch, 0, 0);
  if (unhashed.empty()) return;
  const std::vector<SquareSet<Words>> fillings = fillings_of(group.blockers);
  for (std::size_t i = 0; i < fillings.size(); ++i) answers[group.lookup.hashed(fillings[i])] = unhashed[i];
}

}  // namespace

template <std::size_t Words>
ReachTable<Words>::ReachTable(const RouteTree& tree, LookupMaker<Words>& maker, bool picky_hopper,
                              Budget& budget)
    : reaches_(tree.starts.size() - 1) {
  std::size_t answer_count = 0;
  const auto can_look_up = [&](std::span<const RouteNode> branch, bool walks_hops) {
    const bool has_room = budget.bytes() + (answer_count * sizeof(SquareSet<Words>)) < room_for_lookups;
    return Reach<Words>::can_look_up && has_room && blockers_of<Words>(branch).size() <= maker.most_bits() &&
           (!walks_hops || std::ranges::count(branch, Need::Hurdle, &RouteNode::need) == 0);
  };
  std::vector<std::vector<Group<Words>>> groups;
  std::size_t lookup_count = 0;
  for (Reach<Words>& reach : reaches_) {
    std::vector<std::span<const RouteNode>> branches;
    reach.walked = tree.from(static_cast<Square>(groups.size()));
    const bool walks_hops =
        Reach<Words>::can_look_up && picky_hopper && !routes_are_alike<Words>(reach.walked);
    while (!reach.walked.empty()) {
      const auto branch = reach.walked.first(reach.walked.front().size);
      if (branch.size() > 1 && !can_look_up(branch, walks_hops)) break;
      reach.always.add_if(branch.front().stop, branch.front().square);
      if (branch.size() > 1) branches.push_back(branch);
      reach.walked = reach.walked.subspan(branch.size());
    }
    for (Group<Words>& each : groups.emplace_back(group(branches, maker))) {
      each.lookup = maker.make(each.blockers);
      answer_count += each.lookup.size();
    }
    lookup_count += groups.back().size();
  }
  budget.spend_bytes((reaches_.size() * sizeof(Reach<Words>)) + (answer_count * sizeof(SquareSet<Words>)));
  answers_.resize(answer_count);
  lookups_.reserve(lookup_count);
  std::span<SquareSet<Words>> unused = answers_;
  for (std::size_t origin = 0; origin < groups.size(); ++origin) {
    reaches_[origin].lookups = lookups_.data() + lookups_.size();
    for (const Group<Words>& each : groups[origin]) {
      const auto answers = unused.first(each.lookup.size());
      unused = unused.subspan(answers.size());
      answer(each, reaches_[origin].always, answers);
      lookups_.emplace_back(each.lookup).answers = answers.data();
    }
    reaches_[origin].lookups_end = lookups_.data() + lookups_.size();
  }
}

#define INSTANTIATE(Words) template class ReachTable<Words>;
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::tables
