#pragma once

#include <vector>

#include "engine/attacks.hpp"
#include "search/weights.hpp"
#include "tables/tables.hpp"

namespace aanca::search {

/// All that the judgement's inner loops need of one side's kind, in one place.
template <std::size_t Words>
struct KindTables {
  using Set = SquareSet<Words>;

  Piece piece{};
  Class rank{};
  bool captures_as_it_moves = false;
  bool is_picky = false;
  bool can_be_dropped = false;
  int force = 0;
  /// Where its weights start.
  std::size_t block = 0;
  Set half;
  /// For each cell: what it attacks from there, in two forms, and from where it could attack that cell.
  const tables::Glance* glances = nullptr;
  const tables::Reach<Words>* captures = nullptr;
  const Set* origins = nullptr;

  [[gnu::always_inline]] Set attacks(const engine::Position<Words>& position, Square from) const {
    const Set& occupied = position.occupied();
    if constexpr (Words == 1) {
      if (const tables::Glance& glance = glances[index(from)]; glance.exists()) [[likely]] {
        return glance(occupied);
      }
    } else if constexpr (Words == 2) {
      if (!is_picky) return captures[index(from)](occupied, occupied);
    }
    return attacks_by_routes(position, from);
  }

  [[gnu::noinline]] Set attacks_by_routes(const engine::Position<Words>& position, Square from) const {
    return captures[index(from)](position.occupied(),
                                 engine::hurdles_for(position, piece, position.occupied()));
  }
};

/// The sets of squares that the evaluation asks about, at the width of their game.
template <std::size_t Words>
struct Scenery {
  using Set = SquareSet<Words>;

  /// What lies before a soldier on one square. A soldier is any piece that plays a pawn's part: see `Worth`.
  struct Outlook {
    /// Where it could step next without capturing, and ever.
    Set next;
    Set ahead;
    /// What it attacks now, and could by advancing.
    Set attacks;
    Set span;
    /// A square ahead where it promotes, or else its own.
    Square goal{};
  };

  Scenery(const tables::Tables<Words>& tables, const Weights& weights);

  std::vector<Piece> soldiers;
  PerPiece<std::vector<Outlook>> outlooks;
  /// For a side's vital piece on each cell, the squares in front of it.
  PerSide<std::vector<Set>> shields;
  PerPiece<KindTables<Words>> kinds{};
  /// Those again that are not soldiers.
  PerSide<std::vector<KindTables<Words>>> officers;
};

}  // namespace aanca::search
