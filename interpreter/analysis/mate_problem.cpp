// A depth-limited AND/OR search: the winner needs one move that wins, and every defence must lose.
//
// Depth is counted in the winner's turns, and deepened one at a time, so the first proof is the shortest.
// With the past left out, a position's answer depends only on its key and the turns left, and more turns
// never lose a win. So the table keeps two bounds for a position, and is right for whatever path leads there.
// Move ordering changes only the time.

#include "analysis/mate_problem.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "base/workers.hpp"
#include "endings/final_value.hpp"
#include "engine/attacks.hpp"
#include "engine/generator.hpp"
#include "engine/has_ended.hpp"
#include "engine/position_key.hpp"

namespace aanca::analysis {
namespace {

using engine::Move;

struct GaveUp : std::exception {};

bool implies_own_mate(const core::Test& test) {
  if (test.op == core::Test::Op::Any) return std::ranges::all_of(test.tests, implies_own_mate);
  return test.op == core::Test::Op::Checkmated ||
         (test.op == core::Test::Op::All && std::ranges::any_of(test.tests, implies_own_mate));
}

/// A full-width search that prunes nothing unproved.
template <std::size_t Words>
class Prover {
 public:
  Prover(const tables::Tables<Words>& tables, const engine::Setup& setup, Side winner, int deepest,
         Goal goal = Goal::Win)
      : position_(tables, setup),
        winner_(winner),
        goal_(goal),
        only_by_checkmate_(is_won_only_by_checkmate(*tables.model)),
        memory_(std::size_t{1} << std::clamp(4 * deepest - 2, 4, 21)) {}

  /// Past these, it throws GaveUp.
  void limit(std::uint64_t effort, const std::atomic<bool>* stop) {
    effort_left_ = effort;
    stop_ = stop;
  }

  /// Whether the winner needs no more than `turns`, counting the present one if it is to move.
  bool wins_within(int turns, std::size_t ply = 0) {
    const bool attacking = position_.to_move() == winner_;
    if (turns == 0 && only_by_checkmate_ && goal_ == Goal::Lose && attacking &&
        !engine::in_check(position_, winner_)) {
      return false;
    }
    if (turns == 0 && only_by_checkmate_ && goal_ == Goal::Win) {
      return !attacking && engine::in_check(position_, opponent(winner_)) && is_over() && has_won();
    }
    if (turns == 0 && attacking) return is_over() && has_won();
    return attacking ? attack(turns, ply) : defend(turns, ply);
  }

  std::optional<ForcedWin> quickest_after(Move first, int most) {
    const auto turns = quickest(most, [&](int within) { return wins_after(first, within, 0); });
    if (!turns) return std::nullopt;
    ForcedWin win = {*turns, {first}};
    position_.play(first);
    extend(win.line, *turns - (position_.to_move() == winner_ ? 0 : 1));
    position_.undo();
    return win;
  }

  std::optional<ForcedWin> quickest_here(int most) {
    const auto turns = quickest(most, [&](int within) { return wins_within(within); });
    if (!turns) return std::nullopt;
    ForcedWin win = {*turns, {}};
    effort_left_ = std::numeric_limits<std::uint64_t>::max();
    // With the loser to move, a win in 1 may need no move of the winner's at all.
    if (*turns == 1 && wins_within(0)) win.moves = 0;
    extend(win.line, win.moves);
    return win;
  }

 private:
  /// What is known of a position with the winner to move.
  struct Memo {
    std::uint64_t key = 0;
    std::uint8_t won_within = 255;
    std::uint8_t not_within = 0;
  };
  struct Ply {
    engine::MoveList moves;
    std::vector<std::pair<std::size_t, Move>> ranked;
    /// The last move that settled the matter at this depth, which is tried first.
    Move killer = Move::pass();
  };

  static std::optional<int> quickest(int most, auto wins) {
    for (int turns = 1; turns <= most; ++turns) {
      if (wins(turns)) return turns;
    }
    return std::nullopt;
  }

  bool is_over() { return engine::count_moves(position_) == 0 || engine::ends_without_history(position_); }

  void list_moves(engine::MoveList& moves) {
    engine::list_moves(position_, moves);
    if (engine::ends_without_history(position_)) moves.clear();
  }

  bool has_won() {
    const endings::Value value = endings::final_value(position_);
    return (position_.to_move() == winner_) == (goal_ == Goal::Win) ? value.is_won() : value.is_lost();
  }

  Ply& list_moves(std::size_t ply) {
    while (plies_.size() <= ply) plies_.emplace_back();
    Ply& here = plies_[ply];
    list_moves(here.moves);
    if (here.moves.size() >= effort_left_ || (stop_ != nullptr && stop_->load(std::memory_order_relaxed))) {
      throw GaveUp();
    }
    effort_left_ -= here.moves.size();
    return here;
  }

  bool wins_after(Move move, int turns, std::size_t ply) {
    const bool attacking = position_.to_move() == winner_;
    position_.play(move);
    const bool wins = wins_within(turns - (attacking && position_.to_move() != winner_ ? 1 : 0), ply + 1);
    position_.undo();
    return wins;
  }

  /// Whether some move gives this answer. Far from the leaves, those that leave the fewest replies go first.
  bool some_move_gives(bool answer, Ply& here, int turns, std::size_t ply) {
    const Move killer = here.killer;
    if (std::ranges::count(here.moves, killer) > 0 && wins_after(killer, turns, ply) == answer) return true;
    const auto settles = [&](Move move) {
      if (move == killer || wins_after(move, turns, ply) != answer) return false;
      here.killer = move;
      return true;
    };
    if (turns < 2) return std::ranges::any_of(here.moves, settles);
    here.ranked.clear();
    for (const Move move : here.moves) {
      position_.play(move);
      here.ranked.emplace_back(engine::count_moves(position_), move);
      position_.undo();
    }
    std::ranges::sort(here.ranked, {},
                      [](const auto& each) { return std::pair(each.first, each.second.bits()); });
    return std::ranges::any_of(here.ranked, settles, &std::pair<std::size_t, Move>::second);
  }

  bool attack(int turns, std::size_t ply) {
    const std::uint64_t key = engine::key_of(position_);
    Memo& slot = memory_[static_cast<std::size_t>(key & (memory_.size() - 1))];
    Memo memo = slot.key == key ? slot : Memo{key};
    if (turns >= memo.won_within || turns <= memo.not_within) return turns >= memo.won_within;
    Ply& here = list_moves(ply);
    const bool wins = here.moves.empty() ? has_won() : some_move_gives(true, here, turns, ply);
    (wins ? memo.won_within : memo.not_within) = static_cast<std::uint8_t>(turns);
    slot = memo;
    return wins;
  }

  bool defend(int turns, std::size_t ply) {
    Ply& here = list_moves(ply);
    return here.moves.empty() ? has_won() : !some_move_gives(false, here, turns, ply);
  }

  /// Adds best play from a position that is won in just `turns`. Ties go to the first move in the list, so
  /// the line does not depend on what was searched before.
  void extend(std::vector<Move>& line, int turns) {
    engine::MoveList moves;
    list_moves(moves);
    if (moves.empty()) return;
    const bool attacking = position_.to_move() == winner_;
    const Move best = *std::ranges::find_if(moves, [&](Move move) {
      return attacking ? wins_after(move, turns, 0) : turns == 0 || !wins_after(move, turns - 1, 0);
    });
    line.push_back(best);
    position_.play(best);
    extend(line, turns - (attacking && position_.to_move() != winner_ ? 1 : 0));
    position_.undo();
  }

  engine::Position<Words> position_;
  /// The side that tries to reach the goal, even if that is to lose.
  Side winner_;
  Goal goal_;
  bool only_by_checkmate_;
  std::vector<Memo> memory_;
  std::deque<Ply> plies_;
  std::uint64_t effort_left_ = 0;
  const std::atomic<bool>* stop_ = nullptr;
};

}  // namespace

bool is_won_only_by_checkmate(const rules::Model& model) {
  return std::ranges::all_of(model.endings, [](const rules::Ending& ending) {
    return ending.score.is_draw() || ending.needs_history() ||
           (2 * ending.score.numerator < ending.score.denominator && implies_own_mate(ending.condition.test));
  });
}

std::optional<std::vector<ForcedWin>> solve_mate(const engine::Game& game, int moves, Goal goal,
                                                 const WorkOptions& options) {
  const std::vector<Move>& candidates = game.legal_moves();
  const engine::Setup setup = game.setup();
  std::vector<std::optional<ForcedWin>> results(candidates.size());
  try {
    share_work(candidates.size(), options, [&](TaskQueue& queue) {
      with_tables(game.compiled(), [&](const auto& tables) {
        Prover prover(tables, setup, setup.to_move, moves, goal);
        prover.limit(std::numeric_limits<std::uint64_t>::max(), options.stop);
        while (const auto next = queue.next()) {
          results[*next] = prover.quickest_after(candidates[*next], moves);
        }
      });
    });
  } catch (const GaveUp&) {
    return std::nullopt;
  }
  if (is_stopped(options)) return std::nullopt;
  std::vector<ForcedWin> keys;
  for (std::optional<ForcedWin>& result : results) {
    if (result) keys.push_back(std::move(*result));
  }
  std::ranges::stable_sort(keys, {}, &ForcedWin::moves);
  return keys;
}

std::optional<ForcedWin> find_forced_win(const engine::Game& game, Side winner, int moves,
                                         std::uint64_t effort) {
  if (game.legal_moves().empty()) return std::nullopt;
  try {
    return with_tables(game.compiled(), [&](const auto& tables) {
      Prover prover(tables, game.setup(), winner, std::min(moves, 4));
      prover.limit(effort, nullptr);
      return prover.quickest_here(moves);
    });
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

}  // namespace aanca::analysis
