#pragma once

#include <bit>
#include <optional>

#include "base/large_array.hpp"
#include "base/random.hpp"
#include "search/accumulator.hpp"
#include "search/pawn_structure.hpp"

namespace aanca::search {

/// What a lead comes to, given how hard it is to turn into a win: so many 64ths of it, and a bonus.
struct Conversion {
  static constexpr int whole = 64;

  int share = whole;
  Score bonus = 0;
};

/// How a position's score is made up, so that a fit can work it out for any weights.
struct Trace {
  struct Use {
    std::uint32_t weight;
    int times;
  };

  std::vector<Use> uses;
  /// For White, what has no weight to fit.
  Score fixed = 0;
  int phase = 0;
  /// For a lead by each side.
  PerSide<Conversion> conversions;
  Vitals vitals;
};

/// Where the side that is not to move attacks: with any piece, and with one cheaper than each class.
template <std::size_t Words>
struct Threats {
  using Set = SquareSet<Words>;

  Set all;
  EnumArray<Class, Set, 5> to_class{};

  /// Each of the last three is what the pieces of that class or a cheaper one attack.
  static Threats of(const Set& all, const Set& light, const Set& minor, const Set& major) {
    return {all, {Set(), light, minor, major, Set()}};
  }
};

template <std::size_t Words, class Scales>
class Judgement;

/// Judges a position without playing any move.
template <std::size_t Words>
class Evaluator {
 public:
  Evaluator(const tables::Tables<Words>& tables, const Weights& weights);

  std::uint64_t pawn_key(const engine::Position<Words>& position) const {
    std::uint64_t key = 1;
    for (const Piece piece : scenery_.soldiers) {
      for (std::size_t i = 0; i < Words; ++i) key = scramble(key + position.of(piece).word(i));
    }
    return key;
  }
  [[gnu::always_inline]] void prefetch(std::uint64_t pawn_key) const {
    __builtin_prefetch(&structures_[pawn_key % remembered]);
    __builtin_prefetch(&structures_[pawn_key % remembered].sides[Side::Black]);
  }

  /// For the side to move. It finds the threats along the way.
  Score evaluate(const engine::Position<Words>& position, std::uint64_t pawn_key, Threats<Words>& threats);
  /// Those alone, for a position whose score is known.
  void find_threats(const engine::Position<Words>& position, std::uint64_t pawn_key, Threats<Words>& threats);
  /// The same look as `evaluate`, without the hidden layer.
  void trace(const engine::Position<Words>& position, Trace& trace);

 private:
  using Set = SquareSet<Words>;
  template <std::size_t, class>
  friend class Judgement;

  static constexpr std::size_t remembered =
      std::bit_floor((std::size_t{1} << 20U) / sizeof(PawnStructure<Words>));

  /// In the key of a structure, for the square of each vital piece.
  static constexpr unsigned vital_bits = 10;

  /// The squares from which a kind could give check.
  struct Checks {
    Set squares;
    Piece piece{};
    bool by_drop = false;
  };

  /// All but its `nearness` is up to date.
  PawnStructure<Words>& structure_of(const engine::Position<Words>& position, std::uint64_t pawn_key);
  static Score judge(Evaluator& evaluator, const engine::Position<Words>& position, std::uint64_t pawn_key,
                     Threats<Words>& threats);
  /// Whether a side whose one piece besides its vital one is this could ever win against a bare one.
  bool wins_alone(const tables::Compiled& compiled, Piece piece);

  std::optional<Accumulator<Words>> accumulator_;
  const Weights& weights_;
  Scenery<Words> scenery_;
  LargeArray<PawnStructure<Words>> structures_{remembered};
  /// Room for a judgement's lists.
  PerSide<std::vector<Checks>> checks_;
  PerPiece<std::optional<bool>> wins_alone_{};
};

}  // namespace aanca::search
