#include "tables/glances.hpp"

#include <algorithm>

namespace aanca::tables {
namespace {

using Set = SquareSet<1>;

/// A piece that captures otherwise than it moves gets a table of its own only if this few squares matter.
constexpr int most_squares = 6;
constexpr Set nothing;

Lookup<1> empty_lookup(LookupMaker<1>& maker) {
  Lookup<1> lookup = maker.make({});
  lookup.answers = &nothing;
  return lookup;
}

}  // namespace

void Glances::add_attacks(Piece piece, Square from, const Reach<1>& capture, LookupMaker<1>& maker) {
  const std::span lookups(capture.lookups, capture.lookups_end);
  if (!capture.walked.empty() || lookups.size() > 2) return;
  Glance& glance = attacks_[slot(piece, from)];
  if (lookups.empty()) {
    glance.lookups[0] = {.blockers = capture.always, .shift = Glance::fixed};
  } else {
    glance.lookups = {lookups[0], lookups.size() > 1 ? lookups[1] : empty_lookup(maker)};
  }
}

void Glances::add_moves(Piece piece, Square from, std::span<const RouteNode> quiet,
                        std::span<const RouteNode> capture, LookupMaker<1>& maker) {
  if (std::ranges::equal(quiet, capture)) {
    moves_[slot(piece, from)] = attacks(piece, from);
    return;
  }
  // With the destinations among the blockers, the table can tell "move only" from "capture only".
  Set squares;
  for (const auto tree : {quiet, capture}) {
    for (const RouteNode& node : tree) squares.add(node.square);
  }
  if (squares.size() > most_squares) return;
  Lookup<1> lookup = maker.make(squares);
  std::vector<Set>& answers = answers_.emplace_back(lookup.size());
  for (const Set& occupied : fillings_of(squares)) {
    answers[lookup.entry(occupied)] =
        (walk(quiet, occupied, occupied) - occupied) | (walk(capture, occupied, occupied) & occupied);
  }
  lookup.answers = answers.data();
  moves_[slot(piece, from)] = {{lookup, empty_lookup(maker)}};
}

}  // namespace aanca::tables
