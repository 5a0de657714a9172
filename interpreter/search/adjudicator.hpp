#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "engine/counting.hpp"
#include "engine/game.hpp"
#include "engine/generator.hpp"
#include "engine/position_key.hpp"
#include "engine/tripwires.hpp"
#include "search/score.hpp"

namespace aanca::search {

/// What a result is worth to `side`, if the game ends `ply` plies from the root.
inline Score score_of(const engine::Result& result, Side side, int ply) {
  constexpr Score whole_point = 1200;
  const rules::Score share = side == Side::White ? result.white_score : result.white_score.remainder();
  if (share.numerator == 0) return ply - won;
  if (share.numerator == share.denominator) return won - ply;
  return whole_point * ((2 * share.numerator) - share.denominator) / share.denominator;
}

/// Whether a count of moves can do more than draw the game.
inline bool move_count_decides(const rules::Model& model) {
  return std::ranges::any_of(model.endings, [](const rules::Ending& ending) {
    return !ending.score.is_draw() && core::has_test(ending.condition.test, core::Test::Op::QuietMoves);
  });
}

/// Follows a search from the game's first position, and scores the results that the engine gives for it.
/// It does not ask whether a position is dead, since the search finds no win from one.
template <std::size_t Words>
class Adjudicator {
 public:
  explicit Adjudicator(engine::Position<Words>& position)
      : position_(position),
        count_decides_(move_count_decides(position.model())),
        has_counts_(!position.model().core.countings.empty()) {
    const tables::Tripwires& wires = position.traits().tripwires;
    if (wires.quiet_plies > 0) {
      asked_from_ = wires.quiet_plies;
      near_limit_from_ = wires.quiet_plies - clock_horizon;
    }
    if (wires.counts_whole_moves) asked_from_ = 0;
  }

  void begin(const engine::Game& game) {
    history_ = {};
    for (const engine::Moment& moment : game.history()) history_.push(moment);
    root_ = game.moves_played();
  }

  /// With no move, the position came about by a null move.
  void enter(std::optional<engine::Move> move, std::uint64_t key, bool in_check) {
    const engine::Count count =
        has_counts_ ? engine::count_after(position_, history_.now().count) : engine::Count();
    history_.push({move.value_or(engine::Move::pass()), key, position_.to_move(), in_check, count}, !move);
  }
  void leave() { history_.pop(); }

  bool in_check() const { return history_.now().in_check; }

  /// The position's key for the transposition table, given its own. Near a limit, the clock is part of it.
  std::uint64_t table_key(std::uint64_t key) const {
    if (is_count_within(clock_horizon)) [[unlikely]] {
      key ^= scramble(~static_cast<std::uint64_t>(history_.now().count.limit - history_.now().count.plies));
    }
    if (position_.clock() < near_limit_from_) return key;
    const engine::MoveClock clock = position_.move_clock();
    return key ^ scramble(scramble(static_cast<std::uint64_t>(clock.total) + 1) +
                          static_cast<std::uint64_t>(clock.skew));
  }

  /// For the side to move, which has no legal move.
  Score without_moves() {
    return score(engine::result_of(position_, false, {&history_}).value_or(engine::Result()));
  }

  /// For the side to move, if an ending of the last tier holds.
  MaybeScore by_history() {
    if (!history_.last_stood() && position_.clock() < asked_from_ && !is_count_within(0) &&
        !engine::might_be_claimed(position_)) [[likely]] {
      return std::nullopt;
    }
    return ask();
  }

  /// How often a repetition has won or lost so far. Such a score holds only for the path that led to it.
  unsigned decisive_repetitions() const { return decisive_repetitions_; }

 private:
  /// This near to a move count's limit, positions with different clocks are different to the table.
  static constexpr int clock_horizon = 24;

  bool is_count_within(int plies) const {
    return has_counts_ && history_.now().count.is_running() &&
           history_.now().count.plies + plies >= history_.now().count.limit;
  }

  Score score(const engine::Result& result) const {
    return score_of(result, position_.to_move(), static_cast<int>(history_.moments().size() - 1 - root_));
  }

  [[gnu::noinline]] MaybeScore ask() {
    const std::optional<std::size_t> last = history_.last_stood();
    std::optional<engine::Result> result = engine::result_of(position_, true, {&history_});
    // Once round a loop within the search is enough, since whoever chose it would choose it again; unless the
    // clock, which runs on meanwhile, is about to decide the game.
    if (!result && last && *last >= root_ && !(count_decides_ && position_.clock() >= near_limit_from_)) {
      result = engine::result_of(position_, true, {.history = &history_, .twice_is_enough = true})
                   .value_or(engine::Result());
    }
    if (!result) return std::nullopt;
    if (!last && engine::count_moves(position_) == 0) return without_moves();
    if (last && !result->white_score.is_draw()) ++decisive_repetitions_;
    return score(*result);
  }

  engine::Position<Words>& position_;
  engine::History history_;
  std::size_t root_ = 0;
  /// The clocks from which the endings must be asked even with no repetition, and a limit is near.
  int asked_from_ = std::numeric_limits<int>::max();
  int near_limit_from_ = std::numeric_limits<int>::max();
  bool count_decides_;
  bool has_counts_;
  unsigned decisive_repetitions_ = 0;
};

}  // namespace aanca::search
