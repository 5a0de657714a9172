#include "search/scenery.hpp"

#include <utility>

#include "tables/widths.hpp"

namespace aanca::search {
namespace {

template <std::size_t Words>
auto outlooks_of(const tables::Tables<Words>& tables, const Weights& weights, Piece piece) {
  using Set = SquareSet<Words>;
  std::vector<typename Scenery<Words>::Outlook> outlooks(weights.cells);
  for (const Square square : tables.squares) {
    const Set moves = tables.pieces[piece].quiet[index(square)]({}, {});
    const Set attacks = tables.pieces[piece].capture[index(square)]({}, {});
    outlooks[index(square)] = {moves & tables.neighbours[index(square)], moves, attacks, attacks, square};
  }
  for (bool grew = true; std::exchange(grew, false);) {
    for (auto& outlook : outlooks) {
      const Set before = outlook.ahead;
      for (const Square later : before) {
        outlook.ahead |= outlooks[index(later)].ahead;
        outlook.span |= outlooks[index(later)].attacks;
        if (weights.pieces[piece].can_pass && weights.pieces[piece].to_go[index(later)] == 0) {
          outlook.goal = later;
        }
      }
      grew = grew || outlook.ahead != before;
    }
  }
  return outlooks;
}

template <std::size_t Words>
KindTables<Words> kind_tables_of(const tables::Tables<Words>& tables, const Weights& weights, Piece piece) {
  const tables::PieceTables<Words>& entry = tables.pieces[piece];
  return {.piece = piece,
          .rank = weights.pieces[piece].rank,
          .captures_as_it_moves = entry.quiet == entry.capture,
          .is_picky = entry.picky_hopper,
          .can_be_dropped = entry.movement->drop_squares.any(),
          .force = weights.pieces[piece].force,
          .block = weights.layout.block(piece),
          .half = SquareSet<Words>(weights.pieces[piece].half),
          .glances = Words == 1 ? &tables.glances.attacks(piece, {}) : nullptr,
          .captures = entry.capture,
          .origins = &entry.threats->origins({})};
}

}  // namespace

template <std::size_t Words>
Scenery<Words>::Scenery(const tables::Tables<Words>& tables, const Weights& weights) {
  const rules::Board& board = tables.model->board;
  for (const Piece piece : tables.model->owned_pieces()) {
    kinds[piece] = kind_tables_of(tables, weights, piece);
    if (!weights.pieces[piece].is_soldier) continue;
    soldiers.push_back(piece);
    outlooks[piece] = outlooks_of(tables, weights, piece);
  }
  for (const Side side : both_sides) {
    for (const Piece piece : weights.officers[side]) officers[side].push_back(kinds[piece]);
    shields[side].resize(weights.cells);
    for (const Square from : tables.squares) {
      for (const Square to : tables.squares) {
        if (weights.distance(from, to) > 2) continue;
        const rules::Offset way = rules::facing(side, board.place_of(to) - board.place_of(from));
        shields[side][index(from)].add_if(way.y > 0 && std::abs(way.x) <= 1, to);
      }
    }
  }
}

#define INSTANTIATE(Words) template struct Scenery<Words>;
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::search
