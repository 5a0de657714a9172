#pragma once

#include <vector>

#include "engine/move_list.hpp"
#include "search/evaluation.hpp"
#include "search/history_tables.hpp"
#include "search/ranking.hpp"

namespace aanca::search {

/// No list holds it.
inline constexpr engine::Move no_move{~std::uint64_t{0}};

/// The entries that say how well a quiet move has done: by itself, as a countermove, and as a follow-up to
/// the side's own last move. The last is for the square where it puts a neutral piece, or else for following
/// the side's move before that.
using QuietHistory = std::array<HistoryEntry*, 4>;

inline int total_of(const QuietHistory& entries) {
  return entries[0]->value() + entries[1]->value() + entries[2]->value() + entries[3]->value();
}

/// What one ply of the search keeps. Its lists are used again and again, so that searching allocates nothing.
template <std::size_t Words>
struct SearchStack {
  engine::MoveList moves;
  Ranking noisy;
  Ranking quiet;
  std::vector<engine::Move> bad_captures;
  std::vector<engine::Move> tried;
  std::vector<engine::Move> line;
  /// Whether `moves` and `threats` are this position's yet.
  bool is_listed = false;
  bool knows_threats = false;
  Threats<Words> threats;
  /// What a move must attack to be as forcing as a check.
  SquareSet<Words> targets;

  /// The move being searched: how much it was reduced, its own history if it is quiet and passes the turn,
  /// and the continuation history that follows from it.
  engine::Move move = engine::Move::pass();
  bool is_null_move = false;
  int reduction = 0;
  QuietHistory history{};
  std::size_t piece_to = 0;
  HistoryTables::Row* continuations = nullptr;
  /// The last quiet move to refute something at this ply.
  engine::Move killer = no_move;
  Score eval = 0;
  /// What the evaluation after `move` would be, if only its capture counted.
  Score lazy_eval = 0;
  /// For the transposition table, and for the pawn table.
  std::uint64_t key = 0;
  std::uint64_t pawn_key = 0;
  std::array<HistoryEntry*, 4> corrections{};
};

}  // namespace aanca::search
