#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "rules/model.hpp"

namespace aanca::tables {

/// Quick tests, one of which must fire before any of some conditions can hold. They let nearly every position
/// skip the conditions themselves.
struct Wires {
  /// Fires if the board has none of this piece.
  std::vector<Piece> vanished;
  /// Fires if this piece is all that its side has on the board.
  std::vector<Piece> bared;
  /// Fires if this piece stands on one of the squares.
  std::vector<std::pair<Piece, Region>> arrived;
  bool on_empty_side = false;
  bool on_full_board = false;
  bool on_pass = false;
  bool on_check_limit = false;
  /// Some condition has no quick test.
  bool always = false;
};

struct Tripwires {
  /// For the endings about the position, and for the rules that start a count.
  Wires endings;
  Wires counts;

  // An ending of the last tier can hold only in a position that has stood before, or where one of these
  // fires.

  /// The lowest clock at which a count of moves can be reached; 0 if no rule counts them.
  int quiet_plies = 0;
  bool counts_whole_moves = false;
  /// For those that ask nothing about the past, if there are any.
  std::optional<Wires> claims;
};

Tripwires find_tripwires(const rules::Model& model);

}  // namespace aanca::tables
