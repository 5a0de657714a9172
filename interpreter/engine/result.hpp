#pragma once

#include <optional>

#include "rules/conditions.hpp"

/// Whether a game is over, and who has won. Play, the search, the solver and the provers all ask here.
namespace aanca::engine {

class DeadPositions;
class History;
template <std::size_t Words>
class Position;

struct Result {
  rules::Score white_score;
  /// Null if the side to move has no move, and no ending says what that means.
  const rules::Ending* ending = nullptr;
};

/// What is known of the game besides its position. What is left out makes the facts that need it false.
struct Past {
  /// For repetitions and move counts. It must end with the position.
  const History* history = nullptr;
  DeadPositions* dead_positions = nullptr;
  /// A position that has stood twice counts as having stood as often as any rule asks.
  bool twice_is_enough = false;
};

/// The first ending that holds, tier by tier. Without a legal move, there is always a result.
template <std::size_t Words>
std::optional<Result> result_of(Position<Words>& position, bool has_legal_move, const Past& past);

}  // namespace aanca::engine
