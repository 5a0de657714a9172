#pragma once

#include <deque>
#include <vector>

#include "tables/compiled.hpp"
#include "tables/glances.hpp"
#include "tables/herd.hpp"
#include "tables/reach_table.hpp"
#include "tables/threat_table.hpp"
#include "tables/widths.hpp"

namespace aanca::tables {

/// Where enemies of one kind matter to a royal piece on one square.
template <std::size_t Words>
struct Watch {
  /// From here they could capture it, and from here capture on a square that it could move to.
  SquareSet<Words> direct;
  SquareSet<Words> near;
};

template <std::size_t Words>
struct Loan {
  const ThreatTable<Words>* threats = nullptr;
  bool starts_at_home = false;

  bool operator==(const Loan&) const = default;
};

/// What the inner loops need of one piece.
template <std::size_t Words>
struct PieceTables {
  /// One for each cell. They are the same array if the piece captures as it moves.
  const Reach<Words>* quiet = nullptr;
  const Reach<Words>* capture = nullptr;
  /// Where those two give all of its moves, whatever kinds it meets.
  SquareSet<Words> plain_origins;
  /// Where they give all but its promotions, once they are told what it may jump and capture.
  SquareSet<Words> ordinary_origins;
  /// For each cell: the destinations on which a move from there might promote.
  std::vector<SquareSet<Words>> promotion_ends;
  /// For each cell, where it can leave a copy; empty unless that depends on nothing but the square being
  /// free.
  std::vector<SquareSet<Words>> copies;
  const ThreatTable<Words>* threats = nullptr;
  const Movement* movement = nullptr;
  /// A hash key for each cell.
  const std::uint64_t* keys = nullptr;
  /// For a royal piece: one for each cell and each of the enemy's `attackers`.
  const Watch<Words>* watches = nullptr;
  bool neutral = false;
  bool has_immune_prey = false;
  bool picky_hopper = false;
  bool resets_clock = false;
  bool has_trails = false;
  /// If it has grants: for each cell, where it would have to stand for one of them to let it capture there.
  std::vector<SquareSet<Words>> posts;
  /// The captures that its grants could lend it; nothing if some have no such table.
  std::optional<std::vector<Loan<Words>>> loans;
};

template <std::size_t Words>
struct SideTables {
  /// The pieces that have any plain capture.
  std::vector<Piece> attackers;
  std::vector<Herd<Words>> herds;
  /// Where an unmoved piece could castle from.
  SquareSet<Words> castlers;
};

/// A compiled game whose board fits in `Words` words.
template <std::size_t Words>
struct Tables : Compiled {
  using Set = SquareSet<Words>;

  Tables(Compiled base, Budget& budget);

  PerPiece<PieceTables<Words>> pieces{};
  /// For each of `gaits`; they have only their movement and its reach.
  std::vector<PieceTables<Words>> gait_tables;
  PerSide<SideTables<Words>> sides;
  /// Empty unless the board fits one word.
  Glances glances;
  Set squares;
  /// Where some piece has a move that only an unmoved one may make.
  Set first_move_origins;
  /// For each cell, the cells of its file, and the squares that touch it.
  std::vector<Set> files;
  std::vector<Set> neighbours;

  const PieceTables<Words>& gait(std::size_t number, Piece piece) const {
    return gait_tables[gait_places[number][piece]];
  }

 private:
  void add_reach(const Movement& moves, PieceTables<Words>& entry, Budget& budget);
  void add_piece(Piece piece, Budget& budget);
  const Reach<Words>* reach_of(const RouteTree& tree, bool picky_hopper, Budget& budget);

  void add_posts(Piece piece);
  void add_loans(const core::Way& way, Piece piece);
  Region could_capture(const core::Way& way, Piece piece, Square from) const;
  void add_watches(Piece royal, Budget& budget);

  LookupMaker<Words> lookup_maker_;
  std::vector<std::pair<const RouteTree*, bool>> reach_sources_;
  std::deque<ReachTable<Words>> reach_tables_;
  std::deque<ThreatTable<Words>> threat_tables_;
  std::deque<std::vector<Watch<Words>>> watches_;
  std::vector<std::uint64_t> keys_;
};

/// Calls `use` with the game's tables at their real width. Do it once for a search, never for a move.
template <class Use>
decltype(auto) with_tables(const Compiled& compiled, Use use) {
  switch (compiled.words) {
    case 1: return use(static_cast<const Tables<1>&>(compiled));
    case 2: return use(static_cast<const Tables<2>&>(compiled));
    case 4: return use(static_cast<const Tables<4>&>(compiled));
    default: return use(static_cast<const Tables<11>&>(compiled));
  }
}

}  // namespace aanca::tables
