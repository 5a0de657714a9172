#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/move.hpp"
#include "search/score.hpp"

namespace aanca::search {

/// A running score with gravity: recent bonuses count most in it, and it stays within `limit`.
class HistoryEntry {
 public:
  static constexpr int limit = 8192;

  int value() const { return value_; }
  void update(int bonus) {
    value_ = static_cast<std::int16_t>(value_ + bonus - (value_ * std::abs(bonus) / limit));
  }

 private:
  std::int16_t value_ = 0;
};

/// Which moves have tended to be good in this search. Tables are of one size for every game, so in a large
/// one some moves share an entry.
struct HistoryTables {
  static constexpr std::size_t piece_tos = 1024;
  static constexpr unsigned hash_shift = 51;
  static constexpr std::size_t hashed_entries = std::size_t{1} << (64 - hash_shift);
  using Row = std::array<HistoryEntry, piece_tos>;

  /// A number for a piece's coming to a square.
  static std::size_t piece_to(Piece piece, Square to, std::size_t cells) {
    return ((index(piece) * (cells | 1U)) + index(to)) % piece_tos;
  }

  Row& after(std::size_t piece_to) { return continuations[piece_to % continuations.size()]; }
  /// Among `moves`. `threats` has a bit for each of the move's two squares that the enemy attacks.
  static std::size_t place_of(engine::Move move, unsigned threats) {
    return (hashed(move.bits()) << 1U) ^ threats;
  }
  HistoryEntry& of_capture(std::size_t piece_to, Piece victim) {
    return captures[(index(victim) / 2) % captures.size()][piece_to];
  }
  static std::size_t hashed(std::uint64_t key) {
    return static_cast<std::size_t>((key * 0x9E3779B97F4A7C15U) >> hash_shift);
  }

  /// Butterfly history, by a hash of the move.
  PerSide<std::array<HistoryEntry, 2 * hashed_entries>> moves;
  /// By the square where a neutral piece is put down.
  PerSide<Row> placements;
  /// Continuation history, by an earlier move's piece and square. There are as many rows as let all of this
  /// fit one large page.
  std::array<Row, 896> continuations;
  std::array<Row, 16> captures;
  /// Correction history: how far the evaluation has tended to fall short in positions that are alike in one
  /// way. The ways are the soldiers, White's squares, Black's, and the last two moves.
  PerSide<std::array<std::array<HistoryEntry, hashed_entries>, 4>> corrections;
};

}  // namespace aanca::search
