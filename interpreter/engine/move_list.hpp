#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/move.hpp"

namespace aanca::engine {

/// A list of moves that grows as needed, and is meant to be cleared and used again. Adding to one that is
/// past the limit on moves in a position throws InputError.
class MoveList {
 public:
  /// For a question about moves alone: of the ways to place a neutral piece after one, only the first is
  /// wanted.
  bool one_placement = false;

  /// Adds `move` once for each of `targets`.
  template <std::size_t Words>
  void add(Move move, const SquareSet<Words>& targets) {
    add_each(targets, [move](Square to) { return move.with_to(to); });
  }

  template <std::size_t Words, class Make>
  void add_each(const SquareSet<Words>& targets, Make make) {
    Move* next = room_for(SquareSet<Words>::capacity);
    for (const Square to : targets) *next++ = make(to);
    size_ = static_cast<Size>(next - storage_.data());
  }

  void add(Move move) {
    *room_for(1) = move;
    ++size_;
  }

  /// Keeps, in their order, the moves with the highest `score(move)` that is at least `least`.
  template <class Score>
  void keep_best(Score score, int least = std::numeric_limits<int>::min()) {
    Size kept = 0;
    for (const Move move : *this) {
      const int points = score(move);
      if (points > least) kept = 0;
      least = std::max(least, points);
      if (points == least) storage_[kept++] = move;
    }
    size_ = kept;
  }

  template <class Change>
  void change_from(std::size_t first, Change change) {
    for (std::size_t i = first; i < size_; ++i) storage_[i] = change(storage_[i]);
  }

  void clear() { size_ = 0; }
  void shorten(std::size_t size) { size_ = static_cast<Size>(size); }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t i) const { return storage_[i]; }
  const Move* begin() const { return storage_.data(); }
  const Move* end() const { return storage_.data() + size_; }

 private:
  /// Unlike a word, it cannot be changed by storing a move, and so can stay in a register.
  using Size = std::uint32_t;

  Move* room_for(std::size_t more) {
    if (size_ + more > storage_.size()) [[unlikely]] {
      grow(more);
    }
    return storage_.data() + size_;
  }
  void grow(std::size_t more);

  std::vector<Move> storage_;
  Size size_ = 0;
};

}  // namespace aanca::engine
