#pragma once

#include <cstdint>
#include <limits>
#include <optional>

namespace aanca::search {

/// Hundredths of a pawn for the side to move, or `won` less the plies to a win.
using Score = int;

inline constexpr int most_plies = 126;
inline constexpr Score won = 30'000;
inline constexpr Score infinite = won + 1;
/// No judgement of a position goes beyond this, and no win falls short of it.
inline constexpr Score decisive = won - 1000;

constexpr bool is_decisive(Score score) {
  return score >= decisive || score <= -decisive;
}

/// A score or none. GCC would put a `std::optional` together in memory, and stall on reading it back.
class MaybeScore {
 public:
  // NOLINTBEGIN(google-explicit-constructor): it is written as an optional is.
  constexpr MaybeScore(std::nullopt_t /*none*/) {}
  constexpr MaybeScore(Score score) : score_(score) {}
  // NOLINTEND(google-explicit-constructor)

  constexpr explicit operator bool() const { return score_ != none; }
  constexpr Score operator*() const { return score_; }

 private:
  static constexpr Score none = std::numeric_limits<Score>::min();

  Score score_ = none;
};

/// What something is worth on a full board, and on a nearly empty one. The two share a word, so that one
/// instruction adds both.
class Tapered {
 public:
  constexpr Tapered() = default;
  constexpr Tapered(int early, int late) : both_((late * unit) + early) {}

  constexpr int early() const { return static_cast<std::int32_t>(both_); }
  constexpr int late() const { return static_cast<int>((both_ + (unit / 2)) >> 32); }
  constexpr int mean() const { return (early() + late()) / 2; }

  constexpr Tapered& operator+=(Tapered other) {
    both_ += other.both_;
    return *this;
  }
  friend constexpr Tapered operator+(Tapered a, Tapered b) { return a += b; }
  friend constexpr Tapered operator-(Tapered a, Tapered b) { return a += b * -1; }
  friend constexpr Tapered operator*(Tapered a, int times) {
    a.both_ *= times;
    return a;
  }
  constexpr bool operator==(const Tapered&) const = default;

 private:
  static constexpr std::int64_t unit = std::int64_t{1} << 32;

  std::int64_t both_ = 0;
};

/// The game's phase runs from 0, an ending, to this.
inline constexpr int opening_phase = 128;

constexpr Score blend(Tapered score, int phase) {
  const std::int64_t early = std::int64_t{score.early()} * phase;
  return static_cast<Score>((early + (std::int64_t{score.late()} * (opening_phase - phase))) / opening_phase);
}

}  // namespace aanca::search
