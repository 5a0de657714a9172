#pragma once

#include <algorithm>

#include "engine/position.hpp"

/// What could capture what. These take a position that they may change, and leave it as it was.
namespace aanca::engine {

/// The squares among `occupied` that a piece may jump.
template <std::size_t Words>
[[gnu::always_inline]] inline SquareSet<Words> hurdles_for(const Position<Words>& position, Piece piece,
                                                           const SquareSet<Words>& occupied) {
  if (!position.tables().pieces[piece].picky_hopper) [[likely]] {
    return occupied;
  }
  return occupied - position.of(position.movement(piece).unjumpable);
}

/// The enemies that a piece is allowed to capture.
template <std::size_t Words>
SquareSet<Words> prey_of(const Position<Words>& position, Piece piece) {
  return position.of(opponent(side_of(piece))) - position.of(position.movement(piece).immune);
}

/// Where routes end that may stop on an empty square, and on an enemy.
template <std::size_t Words>
struct RouteEnds {
  SquareSet<Words> quiet;
  SquareSet<Words> captures;
};

/// For all of a piece's routes but the special ones.
template <std::size_t Words>
[[gnu::always_inline]] inline RouteEnds<Words> plain_ends(const Position<Words>& position, Piece piece,
                                                          Square from) {
  const tables::PieceTables<Words>& entry = position.tables().pieces[piece];
  const SquareSet<Words>& occupied = position.occupied();
  const SquareSet<Words> hurdles = hurdles_for(position, piece, occupied);
  const SquareSet<Words> captures = entry.capture[index(from)](occupied, hurdles);
  return {entry.quiet == entry.capture ? captures : entry.quiet[index(from)](occupied, hurdles), captures};
}

/// Calls `visit` with each path by which `by` could hit `target` if nothing were in the way, until it returns
/// true. True if it did.
template <std::size_t Words, class Visit>
[[gnu::always_inline]] inline bool any_path_to(const Position<Words>& position, Square target, Side by,
                                               Visit visit) {
  for (const Piece piece : position.tables().sides[by].attackers) {
    const tables::ThreatTable<Words>& threats = *position.tables().pieces[piece].threats;
    for (const Square from : threats.origins(target) & position.of(piece)) {
      if (threats.any_path(from, target, visit)) return true;
    }
  }
  return false;
}

template <std::size_t Words>
SquareSet<Words> royals_of_sort(const Position<Words>& position, Side side, rules::Royalty sort) {
  SquareSet<Words> squares;
  for (const Piece piece : position.traits().sides[side].royals) {
    if (position.movement(piece).royalty == sort) squares |= position.of(piece);
  }
  return squares;
}

/// Where a plain move or an arrival that is one of `acts` could end.
template <std::size_t Words>
SquareSet<Words> landings(const Position<Words>& position, const core::Acts& acts) {
  return (acts.has(core::Act::Capture) ? position.occupied() : SquareSet<Words>()) |
         ((acts - core::Acts::of(core::Act::Capture)).any() ? position.empty_squares() : SquareSet<Words>());
}

/// Those of the side to move that might capture en passant.
template <std::size_t Words>
[[gnu::always_inline]] inline SquareSet<Words> en_passant_capturers(const Position<Words>& position) {
  SquareSet<Words> capturers;
  for (const Piece piece : position.traits().sides[position.to_move()].en_passant_capturers) {
    for (const Square passed : position.passed()) {
      capturers |= position.tables().pieces[piece].threats->origins(passed) & position.of(piece);
    }
  }
  return capturers;
}

/// The squares strictly between two on one file.
template <std::size_t Words>
SquareSet<Words> between_on_file(const Position<Words>& position, Square a, Square b) {
  using Set = SquareSet<Words>;
  return ((Set::below(a) ^ Set::below(b)) & position.tables().files[index(a)]) - Set::of(a) - Set::of(b);
}

/// Whether all that a special route needs is there, but for its destination and any `Safe` squares.
template <std::size_t Words>
bool is_open(const Position<Words>& position, const tables::SpecialRoute& route, Square from,
             const SquareSet<Words>& prey) {
  if (route.first_move_only && !position.unmoved().has(from)) return false;
  const tables::Movement& movement = position.movement(position.at(from));
  for (const auto [square, need] : route.checks) {
    if (!movement.can_pass(need, position.at(square), prey.has(square))) return false;
  }
  return true;
}

/// Whether a special route has somewhere to end.
template <std::size_t Words>
bool can_stop(const Position<Words>& position, const tables::SpecialRoute& route, Square from,
              const SquareSet<Words>& prey) {
  return route.to == from || position.at(route.to) == Piece::None ? route.moves
                                                                  : route.captures && prey.has(route.to);
}

/// Where a piece that has moved before could go from a square without capturing, and with no more ado.
template <std::size_t Words>
SquareSet<Words> plain_quiet_moves(const Position<Words>& position, Piece piece, Square from) {
  const SquareSet<Words>& occupied = position.occupied();
  const tables::Movement& movement = position.movement(piece);
  SquareSet<Words> squares =
      position.tables().pieces[piece].quiet[index(from)](occupied, hurdles_for(position, piece, occupied));
  for (const tables::SpecialRoute& route : movement.extras[index(from)].specials) {
    const auto lets_pass = [&](const tables::Check& check) {
      return check.need != tables::Need::Safe &&
             movement.can_pass(check.need, position.at(check.square),
                               prey_of(position, piece).has(check.square));
    };
    const bool is_ordinary =
        route.victims == 0 && route.moves && !route.leaves_copy && !route.first_move_only;
    squares.add_if(is_ordinary && std::ranges::all_of(route.checks, lets_pass), route.to);
  }
  return squares - occupied;
}

/// Whether a move by `by` could capture the piece on `target`.
template <std::size_t Words>
bool attacked(Position<Words>& position, Square target, Side by);

template <std::size_t Words>
bool in_check(Position<Words>& position, Side side);

struct Check {
  Square royal{};
  Square attacker{};
};

/// One of the checks on a side, which must be in check.
template <std::size_t Words>
Check find_check(Position<Words>& position, Side side);

/// Whether the side of the piece on `from` would be in check if that piece stood on `square`.
template <std::size_t Words>
bool would_be_in_check(Position<Words>& position, Square from, Square square);

}  // namespace aanca::engine
