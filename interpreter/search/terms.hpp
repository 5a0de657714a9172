#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/types.hpp"
#include "search/score.hpp"

/// The evaluation is a sum of terms, each of which has a weight in one table. So the same code can judge a
/// position, or list what it would have added up for a fit to work on.
namespace aanca::search {

/// Each counts for the side that owns it. Several have a weight for each of some cases.
enum class Term : std::uint8_t {
  // A side's own.
  Tempo,
  Control,      ///< squares that only it attacks
  Offers,       ///< moves to attacked squares, by whether it is to move
  Sacrifices,   ///< those of them that nothing else of its own attacks
  Contact,      ///< it attacks some piece, by whether it is to move
  BareFile,     ///< none of its soldiers is on its vital piece's file
  Flights,      ///< by how many safe moves its vital piece has
  BlastThreat,  ///< what its best blast would gain, by whether it is to move
  VitalThreat,  ///< it can capture next to the enemy's vital piece, by whether it is to move

  // The danger to the enemy's vital piece, whose square is what counts: a side's part, and then a piece's.
  Danger,
  Attackers,
  WeakSquares,
  Trapped,  ///< by the flights that are left
  Defenders,
  Shield,
  ExposedFile,
  ChecksGiven,
  Present,
  Attacker,
  RingAttack,
  SafeCheck,
  UnsafeCheck,
  DropCheck,
  Held,

  // A piece's.
  Trade,   ///< for exchanges, and no part of the sum
  InHand,  ///< the first, the second, and each further one
  Several,
  Pair,    ///< on both halves of the board, if it keeps to one
  Hemmed,  ///< its own soldiers on that half
  HalfOpenFile,
  OpenFile,
  Outpost,
  Supported,
  Abreast,
  Isolated,
  Doubled,
  Unstoppable,
  // These eight are by the moves that a soldier needs to promote.
  Connected,
  Candidate,
  Passed,
  Blocked,
  FreeStep,
  FreePath,
  Escort,  ///< its own vital piece's distance
  Chase,   ///< the enemy's
  Threat,  ///< see `threat_case`
  Mobility,
  NearOwn,  ///< by its offset from a vital piece
  NearEnemy,
  Square
};

inline constexpr std::size_t term_count = index(Term::Square) + 1;

inline constexpr int most_to_go = 6;
inline constexpr int most_mobility = 39;
inline constexpr int most_flights = 4;
/// Offsets are files apart, and ranks ahead or behind, each up to this. One more stands for no vital piece.
inline constexpr int most_offset = 4;
inline constexpr int no_offset = (most_offset + 1) * ((2 * most_offset) + 1);

/// For a piece that is attacked: the class of the cheapest attacker, and two things that lessen the threat.
constexpr std::size_t threat_case(std::size_t attacker, bool is_defended, bool is_to_move) {
  return (4 * attacker) + (is_defended ? 2 : 0) + (is_to_move ? 1 : 0);
}

constexpr bool is_danger(Term term) {
  return term >= Term::Danger && term <= Term::Held;
}
constexpr bool is_a_sides(Term term) {
  return term < Term::Present;
}

struct TermShape {
  /// Network files go by it, so it never changes.
  std::string_view name;
  std::size_t cases = 1;
};

inline constexpr EnumArray<Term, TermShape, term_count> term_shapes = {{{{"tempo"},
                                                                         {"control"},
                                                                         {"offers", 2},
                                                                         {"sacrifices", 2},
                                                                         {"contact", 2},
                                                                         {"bare file"},
                                                                         {"flights", most_flights + 1},
                                                                         {"blast threat", 2},
                                                                         {"vital threat", 2},
                                                                         {"danger"},
                                                                         {"attackers"},
                                                                         {"weak squares"},
                                                                         {"trapped", most_flights + 1},
                                                                         {"defenders"},
                                                                         {"shield"},
                                                                         {"exposed file"},
                                                                         {"checks given"},
                                                                         {"present"},
                                                                         {"attacker"},
                                                                         {"ring attack"},
                                                                         {"safe check"},
                                                                         {"unsafe check"},
                                                                         {"drop check"},
                                                                         {"held"},
                                                                         {"trade"},
                                                                         {"in hand", 3},
                                                                         {"several"},
                                                                         {"pair"},
                                                                         {"hemmed"},
                                                                         {"half-open file"},
                                                                         {"open file"},
                                                                         {"outpost"},
                                                                         {"supported"},
                                                                         {"abreast"},
                                                                         {"isolated"},
                                                                         {"doubled"},
                                                                         {"unstoppable"},
                                                                         {"connected", most_to_go + 1},
                                                                         {"candidate", most_to_go + 1},
                                                                         {"passed", most_to_go + 1},
                                                                         {"blocked", most_to_go + 1},
                                                                         {"free step", most_to_go + 1},
                                                                         {"free path", most_to_go + 1},
                                                                         {"escort", most_to_go + 1},
                                                                         {"chase", most_to_go + 1},
                                                                         {"threat", 16},
                                                                         {"mobility", most_mobility + 1},
                                                                         {"near own", no_offset + 1},
                                                                         {"near enemy", no_offset + 1},
                                                                         {"square", 0}}}};

/// Where each weight is in a game's table. Every piece has a block of it, and so has each side, under the two
/// values that are no piece.
class TermLayout {
 public:
  TermLayout() = default;
  TermLayout(std::size_t owners, std::size_t cells) : owners_(owners), block_(starts[Term::Square] + cells) {}

  static constexpr Piece owner(Side side) { return static_cast<Piece>(index(side)); }
  static constexpr std::size_t start(Term term) { return starts[term]; }

  std::size_t owners() const { return owners_; }
  std::size_t size() const { return owners_ * block_; }
  std::size_t block(Piece owner) const { return index(owner) * block_; }
  std::size_t at(Piece owner, Term term, std::size_t which = 0) const {
    return block(owner) + start(term) + which;
  }
  std::size_t cases(Term term) const {
    return term == Term::Square ? block_ - start(term) : term_shapes[term].cases;
  }

  /// Calls `use(term)` for each that an owner can have.
  template <class Use>
  static void for_terms_of(Piece owner, Use use) {
    for (std::size_t i = 0; i < term_count; ++i) {
      if (is_a_sides(static_cast<Term>(i)) == (index(owner) < 2)) use(static_cast<Term>(i));
    }
  }

 private:
  static constexpr EnumArray<Term, std::size_t, term_count> starts = [] {
    EnumArray<Term, std::size_t, term_count> all{};
    for (std::size_t i = 1; i < term_count; ++i) all.at(i) = all.at(i - 1) + term_shapes.at(i - 1).cases;
    return all;
  }();

  std::size_t owners_ = 0;
  std::size_t block_ = 0;
};

/// What danger costs: its square over `danger_scale`, up to `most_danger`.
inline constexpr int most_danger = 3000;
inline constexpr int danger_scale = 6500;

/// Gives one owner's terms their weights.
struct Scales {
  const Tapered* weights;

  Scales from(std::size_t block) const { return {weights + block}; }
  Scales of(const TermLayout& layout, Piece owner) const { return from(layout.block(owner)); }
  /// For a term that holds so many times, or that holds or not.
  template <class Times = int>
  Tapered operator()(Term term, Times times = 1) const {
    return at(term, 0, times);
  }
  template <class Which, class Times = int>
  Tapered at(Term term, Which which, Times times = 1) const {
    return weights[TermLayout::start(term) + static_cast<std::size_t>(which)] * static_cast<int>(times);
  }
};

}  // namespace aanca::search
