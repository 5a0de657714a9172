#include "search/searcher.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "base/workers.hpp"
#include "endings/oracle.hpp"
#include "search/adjudicator.hpp"
#include "search/worker.hpp"

namespace aanca::search {
namespace {

using engine::Move;

/// A weaker level sees less far, and misjudges what it sees. Its moves have reasons, so they look like play.
struct Level {
  int depth;
  std::uint64_t nodes;
  int error;
};
constexpr std::array<Level, full_strength - 1> levels = {{{1, 3000, 1000},
                                                          {1, 3000, 320},
                                                          {2, 5000, 220},
                                                          {3, 8000, 100},
                                                          {5, 14'000, 68},
                                                          {6, 25'000, 46},
                                                          {8, 50'000, 26},
                                                          {11, 200'000, 16},
                                                          {14, 500'000, 6}}};

/// With one legal move on a clock, the search goes only deep enough to have a score to show.
constexpr int forced_move_depth = 4;
/// A score that falls by more than this from one depth to the next is worth more time.
constexpr Score worsening = 20;
/// Reductions can hide a quicker win until the search is this much deeper than twice its length.
constexpr int proof_slack = 6;
/// Helpers start at so many different depths, so that they do not search in step.
constexpr std::size_t helper_stagger = 3;

/// The turns in which the side to move wins, or below 0 loses. They are counted along the line, since a check
/// can cut a turn short; past its end, turns are taken to be whole.
std::optional<int> turns_to_end(const engine::Game& game, const std::vector<Move>& line, Score score) {
  if (!is_decisive(score)) return std::nullopt;
  const auto position = game.position().clone();
  const Side side = position->to_move();
  Side mover = side;
  int made = position->setup().slots[engine::Slot::MovesMade];
  int number = position->setup().move_number;
  int turns = 0;
  for (int ply = 0; ply < won - std::abs(score); ++ply) {
    if (mover == side && (made == 0 || ply == 0)) ++turns;
    bool turn_ends = ++made == game.model().turn_length(mover, number);
    if (ply < std::ssize(line)) {
      position->play(line[static_cast<std::size_t>(ply)]);
      turn_ends = position->to_move() != mover;
    }
    if (turn_ends && mover == Side::Black) ++number;
    if (turn_ends) std::tie(mover, made) = std::pair(opponent(mover), 0);
  }
  return score > 0 ? turns : -turns;
}

bool is_proven(const Finding& finding) {
  return finding.mate && finding.depth >= (2 * (won - std::abs(finding.score))) + proof_slack;
}

Finding final_finding(engine::Game game) {
  Finding finding;
  finding.score = score_of(*game.result(), game.position().to_move(), 0);
  finding.mate = turns_to_end(game, {}, finding.score);
  return finding;
}

}  // namespace

/// Lazy SMP: the workers search one position side by side, and help each other only through the transposition
/// table.
class Searcher::ThreadPool {
 public:
  ThreadPool(std::shared_ptr<const tables::Compiled> compiled, const Settings& settings)
      : compiled_(std::move(compiled)),
        settings_(settings),
        weights_(*compiled_, settings.network),
        tt_(settings.hash_megabytes) {
    const unsigned threads = settings.level < full_strength ? 1 : thread_count(settings.threads);
    while (workers_.size() < threads) {
      workers_.push_back(Worker::create(*compiled_, weights_, settings.parameters, tt_));
    }
  }

  Finding search(const engine::Game& game, Limits limits, const std::atomic<bool>* stop,
                 const Listener& listener) {
    std::vector<Move> moves = limits.only.empty() ? game.legal_moves() : limits.only;
    if (moves.empty()) return final_finding(game);
    Noise noise{0, scramble(settings_.seed + game.moves_played())};
    if (settings_.level <= 0) {
      Finding finding;
      finding.line = {moves[Random(noise.seed ^ game.position().key()).below(moves.size())]};
      return finding;
    }
    if (settings_.level < full_strength) {
      const Level& level = levels.at(static_cast<std::size_t>(settings_.level) - 1);
      limits.depth = std::min(limits.depth.value_or(deepest), level.depth);
      limits.nodes = std::min(limits.nodes.value_or(level.nodes), level.nodes);
      noise.error = level.error;
    }
    if (moves.size() == 1 && limits.clock) {
      limits.depth = std::min(limits.depth.value_or(deepest), forced_move_depth);
    }

    TimeManager budget(limits, settings_.parameters, stop);
    const std::optional<endings::Advice> advice = advice_for(game, limits, budget, stop);
    if (advice && advice->certain && !advice->line.empty()) {
      const int plies = static_cast<int>(advice->line.size());
      const int sign = advice->value.is_won() ? 1 : -1;
      Finding solved{advice->line,    sign * (won - plies), sign * advice->value.moves(), plies, 0,
                     budget.elapsed()};
      if (listener) listener(solved);
      return solved;
    }
    if (advice && advice->value.is_drawn()) moves = advice->moves;
    tt_.begin_search();
    for (const auto& worker : workers_) worker->begin(game, moves, budget, noise);
    Finding finding = search_together(budget, [&](Worker& leader) {
      return limits.lines > 1 ? lead_several(game, leader, budget, moves, limits.lines, listener)
                              : lead(game, leader, budget, listener);
    });
    if (advice && advice->value.is_drawn()) finding.score = 0;
    finding.nodes = budget.nodes();
    finding.time = budget.elapsed();
    return finding;
  }

  void forget(std::uint64_t seed) {
    settings_.seed = seed;
    tt_.clear();
    for (const auto& worker : workers_) worker->forget();
  }

 private:
  /// Solving may cost about what the search would have, and once solved an ending serves every later move.
  std::optional<endings::Advice> advice_for(const engine::Game& game, const Limits& limits,
                                            const TimeManager& budget, const std::atomic<bool>* stop) {
    constexpr double smallest_endings = 3e5;
    constexpr double positions_a_node = 8;
    constexpr std::uint64_t nodes_if_unlimited = 1'000'000;
    // Of the search's own time. A clock lets one move borrow from those that it saves.
    constexpr double share_on_a_clock = 1.5;
    constexpr double share_of_a_fixed_time = 0.7;
    if (!settings_.solves_endings || settings_.level < full_strength || !limits.only.empty() ||
        limits.lines > 1) {
      return std::nullopt;
    }
    endings::Allowance allowance{std::nullopt, std::nullopt, static_cast<unsigned>(workers_.size()), stop};
    if (limits.meanwhile) allowance.progress = [&](double /*share*/) { limits.meanwhile(); };
    if (const auto share = budget.share()) {
      allowance.time = *share * (limits.clock ? share_on_a_clock : share_of_a_fixed_time);
    }
    if (limits.nodes || !allowance.time) {
      const double nodes = static_cast<double>(limits.nodes.value_or(limits.depth ? 0 : nodes_if_unlimited));
      allowance.positions = std::max(nodes * positions_a_node, smallest_endings);
    }
    return oracle_.advise(game, allowance);
  }

  Finding search_together(TimeManager& budget, const std::function<Finding(Worker&)>& leader) {
    std::vector<platform::Thread> helpers;
    // Declared after the helpers, so that they are told to stop before anything waits for them.
    const std::unique_ptr<TimeManager, void (*)(TimeManager*)> finisher(
        &budget, [](TimeManager* spent) { spent->finish(); });
    for (std::size_t i = 1; i < workers_.size(); ++i) {
      helpers.emplace_back([&worker = *workers_[i], first = static_cast<int>(1 + (i % helper_stagger))] {
        for (int depth = first; depth <= deepest && worker.deepen(depth, Breadth::Selective);) ++depth;
      });
    }
    return leader(*workers_.front());
  }

  static Finding lead(const engine::Game& game, Worker& worker, const TimeManager& budget,
                      const Listener& listener) {
    Finding finding;
    for (int depth = 1, stability = 0;; ++depth) {
      const bool is_whole =
          worker.deepen(depth, budget.allows_full_breadth(depth) ? Breadth::Full : Breadth::Selective);
      const bool is_worsening = worker.score() < finding.score - worsening;
      stability = !finding.line.empty() && finding.line.front() == worker.line().front() ? stability + 1 : 0;
      if (!is_whole && stability > 0) return finding;
      finding = {worker.line(), worker.score(), turns_to_end(game, worker.line(), worker.score()),
                 depth,         budget.nodes(), budget.elapsed()};
      if (listener) listener(finding);
      if (!is_whole || is_proven(finding) ||
          !budget.allows_deeper(depth, {stability, is_worsening, worker.effort()})) {
        return finding;
      }
    }
  }

  /// MultiPV: at each depth, every line is the best of the moves that those before it leave. A depth counts
  /// only once all of its lines are found, unless it is the first.
  static Finding lead_several(const engine::Game& game, Worker& worker, const TimeManager& budget,
                              const std::vector<Move>& moves, std::size_t count, const Listener& listener) {
    Finding finding;
    std::vector<Finding> earlier;
    for (int depth = 1;; ++depth) {
      std::vector<Finding> lines;
      bool is_whole = true;
      for (std::vector<Move> left = moves; is_whole && !left.empty() && lines.size() < count;) {
        const auto is_left = [&](const Finding& old) {
          return std::ranges::count(left, old.line.front()) > 0;
        };
        const auto likeliest = std::ranges::find_if(earlier, is_left);
        if (likeliest != earlier.end()) {
          std::iter_swap(left.begin(), std::ranges::find(left, likeliest->line.front()));
        }
        worker.choose_among(left, likeliest != earlier.end() ? likeliest->score : 0);
        is_whole =
            worker.deepen(depth, budget.allows_full_breadth(depth) ? Breadth::Full : Breadth::Selective);
        lines.push_back({worker.line(), worker.score(), turns_to_end(game, worker.line(), worker.score()),
                         depth, budget.nodes(), budget.elapsed()});
        std::erase(left, worker.line().front());
      }
      if (!is_whole && depth > 1) return finding;
      if (!is_whole && lines.size() > 1) lines.pop_back();
      std::ranges::stable_sort(lines, std::greater(), &Finding::score);
      finding = lines.front();
      finding.others.assign(lines.begin() + 1, lines.end());
      std::tie(finding.nodes, finding.time) = std::pair(budget.nodes(), budget.elapsed());
      if (listener) listener(finding);
      if (!is_whole || std::ranges::all_of(lines, is_proven) || !budget.allows_deeper(depth, {})) {
        return finding;
      }
      earlier = std::move(lines);
    }
  }

  std::shared_ptr<const tables::Compiled> compiled_;
  Settings settings_;
  Weights weights_;
  TranspositionTable tt_;
  std::vector<std::unique_ptr<Worker>> workers_;
  endings::Oracle oracle_{compiled_};
};

Searcher::Searcher(std::shared_ptr<const tables::Compiled> compiled, const Settings& settings)
    : pool_(std::make_unique<ThreadPool>(std::move(compiled), settings)) {}

Searcher::~Searcher() = default;

Finding Searcher::search(const engine::Game& game, const Limits& limits, const std::atomic<bool>* stop,
                         const Listener& listener) {
  return pool_->search(game, limits, stop, listener);
}

void Searcher::forget(std::uint64_t seed) {
  pool_->forget(seed);
}

}  // namespace aanca::search
