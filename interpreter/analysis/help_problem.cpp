// A helpmate needs only one line, so this is a depth-first search of every line of one length at a time. With
// the past left out, whether a position leads to a mate in just so many turns depends on nothing else. So
// those that do not are kept, by their key and that number, and not searched again.

#include "analysis/help_problem.hpp"

#include <algorithm>
#include <deque>

#include "base/random.hpp"
#include "base/workers.hpp"
#include "endings/final_value.hpp"
#include "engine/attacks.hpp"
#include "engine/generator.hpp"
#include "engine/has_ended.hpp"
#include "engine/position_key.hpp"

namespace aanca::analysis {
namespace {

template <std::size_t Words>
class Helper {
 public:
  using Line = std::vector<engine::Move>;

  Helper(const tables::Tables<Words>& tables, const engine::Setup& setup, int moves,
         const WorkOptions& options)
      : position_(tables, setup),
        options_(options),
        loser_(setup.to_move),
        only_by_checkmate_(is_won_only_by_checkmate(*tables.model)),
        barren_(std::size_t{1} << std::clamp(8 * moves - 4, 4, 23)) {}

  /// Those that start with a move, and take just `turns` of the two sides' together.
  std::vector<Line> lines_after(engine::Move first, int turns) {
    found_.clear();
    try_move(first, turns);
    return found_;
  }

 private:
  bool has_lost() {
    const endings::Value value = endings::final_value(position_);
    return position_.to_move() == loser_ ? value.is_lost() : value.is_won();
  }

  bool is_mate() {
    if (only_by_checkmate_ && !engine::in_check(position_, loser_)) return false;
    return (engine::count_moves(position_) == 0 || engine::ends_without_history(position_)) && has_lost();
  }

  void try_move(engine::Move move, int turns) {
    const Side mover = position_.to_move();
    position_.play(move);
    line_.push_back(move);
    // A game may end in the middle of the last turn, and by the loser's own last move.
    const bool may_end = turns == 1 || (turns == 2 && !only_by_checkmate_);
    turns -= position_.to_move() != mover ? 1 : 0;
    if (may_end && is_mate()) {
      found_.push_back(line_);
    } else if (turns > 0) {
      search(turns);
    }
    line_.pop_back();
    position_.undo();
  }

  void search(int turns) {
    const std::uint64_t key = engine::key_of(position_) ^ scramble(static_cast<std::uint64_t>(turns));
    std::uint64_t& slot = barren_[static_cast<std::size_t>(key & (barren_.size() - 1))];
    if (slot == key || found_.size() >= most_helpmates || is_stopped(options_) ||
        engine::ends_without_history(position_)) {
      return;
    }
    const std::size_t before = found_.size();
    while (lists_.size() <= line_.size()) lists_.emplace_back();
    engine::MoveList& moves = lists_[line_.size()];
    engine::list_moves(position_, moves);
    for (const engine::Move move : moves) try_move(move, turns);
    if (found_.size() == before) slot = key;
  }

  engine::Position<Words> position_;
  const WorkOptions& options_;
  Side loser_;
  bool only_by_checkmate_;
  std::vector<std::uint64_t> barren_;
  std::deque<engine::MoveList> lists_;
  Line line_;
  std::vector<Line> found_;
};

}  // namespace

std::optional<std::vector<ForcedWin>> solve_helpmate(const engine::Game& game, int moves,
                                                     const WorkOptions& options) {
  const std::vector<engine::Move>& firsts = game.legal_moves();
  const engine::Setup setup = game.setup();
  std::vector<std::vector<std::vector<engine::Move>>> lines(firsts.size() * static_cast<std::size_t>(moves));
  const auto length_of = [&](std::size_t task) { return static_cast<int>(task / firsts.size()) + 1; };
  share_work(lines.size(), options, [&](TaskQueue& queue) {
    with_tables(game.compiled(), [&](const auto& tables) {
      Helper helper(tables, setup, moves, options);
      while (const auto task = queue.next()) {
        lines[*task] = helper.lines_after(firsts[*task % firsts.size()], 2 * length_of(*task));
      }
    });
  });
  if (is_stopped(options)) return std::nullopt;
  std::vector<ForcedWin> solutions;
  for (std::size_t task = 0; task < lines.size(); ++task) {
    for (std::vector<engine::Move>& line : lines[task]) {
      if (solutions.size() < most_helpmates) solutions.push_back({length_of(task), std::move(line)});
    }
  }
  return solutions;
}

}  // namespace aanca::analysis
