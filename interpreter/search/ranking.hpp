#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace aanca::search {

/// A move's rank, its place in its list, and whether it looks like a check. They share a word, so that the
/// best is found with no branch, and no two are equal, so that every standard library plays the same game.
enum class Ranked : std::int64_t {};

constexpr Ranked ranked(int rank, std::size_t place, bool checks = false) {
  return static_cast<Ranked>((std::int64_t{rank} << 32) + static_cast<std::int64_t>(2 * place) +
                             (checks ? 1 : 0));
}
constexpr std::size_t place_of(Ranked move) {
  return static_cast<std::uint32_t>(move) / 2;
}
constexpr bool looks_like_check(Ranked move) {
  return static_cast<std::uint32_t>(move) % 2 != 0;
}

/// Hands out ranked moves from the best down. Most plies end within a few, so they are sorted only as needed.
class Ranking {
 public:
  /// Room for so many, which `close` is to be told the end of.
  Ranked* open(std::size_t most) {
    if (storage_.size() < most) storage_.resize(2 * most);
    return storage_.data();
  }
  void close(Ranked* end) {
    end_ = end;
    taken_ = 0;
  }

  bool empty() const { return end_ == storage_.data(); }

  Ranked take_best() {
    constexpr int picked_singly = 10;
    Ranked* const first = storage_.data();
    if (taken_ == picked_singly) std::sort(first, end_);
    Ranked best = *--end_;
    if (taken_++ >= picked_singly) return best;
    for (Ranked* other = first; other != end_; ++other) {
      const Ranked rival = *other;
      *other = rival < best ? rival : best;
      best = rival < best ? best : rival;
    }
    return best;
  }

  void keep_only_checks() {
    Ranked* kept = storage_.data();
    for (const Ranked* move = kept; move != end_; ++move) {
      *kept = *move;
      kept += looks_like_check(*kept) ? 1 : 0;
    }
    end_ = kept;
  }

 private:
  std::vector<Ranked> storage_;
  Ranked* end_ = nullptr;
  int taken_ = 0;
};

}  // namespace aanca::search
