#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "base/large_array.hpp"
#include "engine/move.hpp"
#include "search/score.hpp"

namespace aanca::search {

/// Enough of a move to pick it out of a list again. A plain move between the first 128 squares is there
/// whole, with the lowest bit clear.
enum class MoveHash : std::uint16_t { None = 0, Last = 0xFFFF };

constexpr MoveHash hash_of(engine::Move move) {
  if (move.is_plain() && index(move.from()) < 128 && index(move.to()) < 128) {
    return static_cast<MoveHash>((index(move.from()) << 1U) | (index(move.to()) << 8U));
  }
  return static_cast<MoveHash>((((move.bits() + 1) * 0x9E3779B97F4A7C15U) >> 48U) | 1U);
}

constexpr std::optional<engine::Move> whole_move(MoveHash hash) {
  if (hash == MoveHash::None || index(hash) % 2 != 0) return std::nullopt;
  return engine::Move(static_cast<Square>((index(hash) >> 1U) % 128), static_cast<Square>(index(hash) >> 8U));
}

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What an earlier search of a position found.
struct TtEntry {
  MoveHash move;
  std::int16_t score;
  /// The evaluation, with no move played.
  std::int16_t eval;
  std::uint8_t depth;
  Bound bound : 2;
  /// It has been on a principal variation.
  bool was_pv : 1;
  std::uint8_t age : 5;

  static TtEntry of_eval(Score eval) {
    TtEntry bare{};
    bare.eval = static_cast<std::int16_t>(eval);
    return bare;
  }

  bool bounds_below() const { return bound >= Bound::Lower; }
  bool bounds_above() const { return bound == Bound::Upper || bound == Bound::Exact; }
  /// Whether the true score is known to be on the same side of `threshold` as `score`.
  bool settles(Score threshold) const { return score >= threshold ? bounds_below() : bounds_above(); }
};

/// Shared by threads without locks: an entry that two of them tore no longer matches its key.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t megabytes)
      : buckets_((std::bit_floor(std::clamp<std::size_t>(megabytes, 1, SIZE_MAX >> 20U)) << 20U) /
                 sizeof(Bucket)) {}

  void clear() {
    buckets_.clear();
    age_ = 0;
  }
  void begin_search() { age_ = (age_ + 1) % ages; }
  /// GCC drops a call to this as having no effect, unless it has been inlined first.
  [[gnu::always_inline]] void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

  /// Wins are stored as plies from the position, and handed back as plies from the root.
  /// It fills `found` in place, since a copy would have to wait for the change to the score.
  void find(std::uint64_t key, int ply, std::optional<TtEntry>& found) const {
    for (const Entry& entry : bucket(key).entries) {
      const std::uint64_t data = entry.data.load(std::memory_order_relaxed);
      if ((entry.check.load(std::memory_order_relaxed) ^ data) != key) continue;
      found.emplace(std::bit_cast<TtEntry>(data));
      found->score = shifted(found->score, -ply);
      return;
    }
  }

  void store(std::uint64_t key, int ply, TtEntry fresh) {
    Entry* victim = nullptr;
    int least = infinite;
    for (Entry& entry : bucket(key).entries) {
      const std::uint64_t data = entry.data.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<TtEntry>(data);
      if ((entry.check.load(std::memory_order_relaxed) ^ data) == key) {
        if (fresh.bound != Bound::Exact && old.age == age_ && fresh.depth + depth_slack < old.depth) return;
        if (fresh.move == MoveHash::None) fresh.move = old.move;
        victim = &entry;
        break;
      }
      const int worth = old.depth - (plies_an_age * static_cast<int>((ages + age_ - old.age) % ages));
      victim = worth < least ? &entry : victim;
      least = std::min(least, worth);
    }
    fresh.score = shifted(fresh.score, ply);
    fresh.age = age_ % ages;
    victim->write(key, std::bit_cast<std::uint64_t>(fresh));
  }

 private:
  static constexpr unsigned ages = 32;
  /// A bound does not replace one of this search for the same position that is deeper by more than this.
  static constexpr int depth_slack = 3;
  /// In choosing what to replace, each search since an entry was made counts as so much depth.
  static constexpr int plies_an_age = 4;

  struct Entry {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;

    void write(std::uint64_t key, std::uint64_t bits) {
      check.store(key ^ bits, std::memory_order_relaxed);
      data.store(bits, std::memory_order_relaxed);
    }
  };
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  static std::int16_t shifted(Score score, int plies) {
    const Score outward = score > 0 ? score + plies : score - plies;
    return static_cast<std::int16_t>(is_decisive(score) ? outward : score);
  }
  Bucket& bucket(std::uint64_t key) const {
    return buckets_[static_cast<std::size_t>((key >> 20U) & (buckets_.size() - 1))];
  }

  LargeArray<Bucket> buckets_;
  unsigned age_ = 0;
};

}  // namespace aanca::search
