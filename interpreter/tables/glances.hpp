#pragma once

#include <array>
#include <deque>
#include <vector>

#include "tables/reach_table.hpp"

namespace aanca::tables {

/// All the routes from one origin as exactly two look-ups, which takes no loop; or as one set, if nothing can
/// block them.
struct alignas(64) Glance {
  /// Values of the first look-up's shift, so that one byte tells every case. A fixed set is in its blockers.
  static constexpr std::uint8_t fixed = 0xFE;
  static constexpr std::uint8_t missing = 0xFF;

  std::array<Lookup<1>, 2> lookups = {Lookup<1>{.blockers = {}, .shift = missing}};

  /// False if the routes cannot be had this way. The first two tests are those that a look-up makes anyway.
  bool exists() const {
    return lookups[0].shift == fixed || lookups[0].uses_pext() || lookups[0].shift != missing;
  }
  [[gnu::always_inline]] SquareSet<1> operator()(SquareSet<1> occupied) const {
    const auto& [first, second] = lookups;
    if (first.shift == fixed) return first.blockers;
    if (first.uses_pext()) [[likely]] {
      return first.answers[first.packed(occupied)] | second.answers[second.packed(occupied)];
    }
    return first.answers[first.hashed(occupied)] | second.answers[second.hashed(occupied)];
  }
};

/// The quickest form of the tables, which nearly every piece has on a board of one word.
class Glances {
 public:
  explicit Glances(std::size_t pieces) : moves_(64 * pieces), attacks_(64 * pieces) {}

  /// Where the piece can go, once its own side's squares are taken out.
  const Glance& moves(Piece piece, Square from) const { return moves_[slot(piece, from)]; }
  /// Where it could capture.
  const Glance& attacks(Piece piece, Square from) const { return attacks_[slot(piece, from)]; }

  /// For a loop that would otherwise fetch the table's address again and again.
  const Glance* all_moves() const { return moves_.data(); }
  static std::size_t slot(Piece piece, Square from) { return (64 * index(piece)) + index(from); }

  /// `capture` must outlive this object.
  void add_attacks(Piece piece, Square from, const Reach<1>& capture, LookupMaker<1>& maker);
  /// After `add_attacks`, for an origin where these two trees hold all of the piece's moves.
  void add_moves(Piece piece, Square from, std::span<const RouteNode> quiet,
                 std::span<const RouteNode> capture, LookupMaker<1>& maker);

 private:
  std::vector<Glance> moves_;
  std::vector<Glance> attacks_;
  std::deque<std::vector<SquareSet<1>>> answers_;
};

}  // namespace aanca::tables
