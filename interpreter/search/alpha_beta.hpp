#pragma once

#include <utility>

#include "engine/has_ended.hpp"
#include "search/adjudicator.hpp"
#include "search/evaluation.hpp"
#include "search/move_picker.hpp"
#include "search/worker.hpp"

namespace aanca::search {

struct Window {
  Score alpha;
  Score beta;

  bool is_open() const { return beta - alpha > 1; }
  Window at_alpha() const { return {alpha, alpha + 1}; }
};

/// A fail-soft principal-variation search. What every node does is here, and the two sorts of node have a
/// file each, as has the pruning. parameters.hpp has the numbers.
///
/// It is negamax but for one thing: sides need not alternate, so a score changes sign only where the turn
/// passes. Each heuristic that assumes something of chess is turned off in games where the rules deny it.
template <std::size_t Words>
class AlphaBeta final : public Worker {
  using Move = engine::Move;
  using Ply = SearchStack<Words>;

 public:
  AlphaBeta(const tables::Tables<Words>& tables, const Weights& weights, const Parameters& parameters,
            TranspositionTable& tt);

  void begin(const engine::Game& game, std::vector<Move> moves, TimeManager& budget, Noise noise) override;
  void choose_among(std::vector<Move> moves, Score guess) override;
  bool deepen(int depth, Breadth breadth) override;
  const std::vector<Move>& line() const override { return pv_; }
  Score score() const override { return score_; }
  double effort() const override;
  void forget() override { histories_.clear(); }

 private:
  static constexpr std::size_t plies_before = 4;

  /// What is known of the position being searched.
  struct Node {
    Window window;
    int depth;
    int ply;
    /// It is expected to fail high.
    bool is_cut;
    bool is_pv = window.is_open();
    bool was_pv = is_pv;
    bool in_check = false;
    /// It is in check, or has to capture.
    bool is_forced = false;
    bool table_move_is_noisy = false;
    bool is_improving = false;
    std::optional<TtEntry> tt_entry = std::nullopt;
    /// The evaluation as it is stored, and as it is best believed.
    Score raw = 0;
    Score eval = 0;
    Score best = -infinite;
    std::optional<Move> best_move = std::nullopt;
    int moves_tried = 0;
    unsigned decisive_repetitions_before = 0;

    MoveHash tt_hash() const { return tt_entry ? tt_entry->move : MoveHash::None; }
  };

  /// What is known of a move before it is played.
  struct Candidate {
    Move move;
    bool is_quiet = false;
    /// It is quiet, and looks like a check or offers a piece that will have to be taken.
    bool is_forcing = false;
    /// Null unless it is quiet.
    QuietHistory entries{};
    int history = 0;
  };

  HistoryTables& histories() { return histories_[0]; }
  Ply& at(int ply) { return plies_[static_cast<std::size_t>(ply) + plies_before]; }
  std::size_t place_at_root(Move move) const {
    return static_cast<std::size_t>(std::ranges::find(root_moves_, move) - root_moves_.begin());
  }

  void count_node() {
    ++nodes_;
    if (++unpaid_ < allowance_) return;
    allowance_ = budget_->spend(std::exchange(unpaid_, 0));
    stopped_ = allowance_ == 0;
  }

  /// Works out where each table has the position of a ply, and starts to fetch those places.
  [[gnu::always_inline]] void find_keys(int ply, std::uint64_t key) {
    Ply& here = at(ply);
    here.key = adjudicator_.table_key(key);
    tt_.prefetch(here.key);
    here.pawn_key = evaluator_.pawn_key(position_);
    evaluator_.prefetch(here.pawn_key);
    std::array<std::uint64_t, 4> likenesses = {here.pawn_key, 0, 0,
                                               (at(ply - 1).piece_to << 16U) + at(ply - 2).piece_to};
    for (std::size_t i = 0; i < Words; ++i) {
      for (const Side side : both_sides) {
        likenesses[1 + index(side)] = scramble(likenesses[1 + index(side)] + position_.of(side).word(i));
      }
    }
    for (std::size_t i = 0; i < likenesses.size(); ++i) {
      here.corrections[i] =
          &histories().corrections[position_.to_move()][i][HistoryTables::hashed(likenesses[i])];
      __builtin_prefetch(here.corrections[i]);
    }
  }

  /// Plays a move, or with none a null move. True if the other side is then to move.
  [[gnu::always_inline]] bool play(std::optional<Move> move, int ply) {
    constexpr Score two_tempi = 28;
    Ply& here = at(ply);
    const Side mover = position_.to_move();
    here.is_null_move = !move;
    here.move = move.value_or(Move::pass());
    here.reduction = 0;
    here.history[0] = nullptr;
    here.piece_to = HistoryTables::piece_to(position_.mover(here.move), here.move.to(), weights_.cells);
    here.continuations = &histories().after(here.piece_to);
    if (is_calm_ || guesses_when_forced_) here.lazy_eval = two_tempi - here.eval - see_.gain(here.move);
    if (move) {
      position_.play(*move);
      count_node();
    } else {
      position_.skip_turn();
    }
    const std::uint64_t key = engine::key_of(position_);
    find_keys(ply + 1, key);
    adjudicator_.enter(move, key, move && engine::in_check(position_, position_.to_move()));
    return position_.to_move() != mover;
  }

  void undo() {
    adjudicator_.leave();
    position_.undo();
  }

  /// Searches the position after a move, from the point of view of the side that made it.
  Score descend(bool turned, Window window, int depth, int ply, bool is_cut) {
    if (!turned) return search(window, depth, ply + 1, !is_cut && !window.is_open());
    return -search({-window.beta, -window.alpha}, depth, ply + 1, is_cut);
  }

  Score evaluate_fully(int ply) {
    at(ply).knows_threats = true;
    return evaluator_.evaluate(position_, at(ply).pawn_key, at(ply).threats);
  }

  /// Lazy evaluation: a position is not worth a close look if material alone puts it far from the window, or
  /// if the side has to move on from it.
  Score raw_eval(const Node& node) {
    constexpr int fewest_pieces = 12;
    constexpr Score lopsided = 2000;
    const Score guess = at(node.ply - 1).lazy_eval;
    if (node.ply == 0 || !is_selective_ || std::abs(guess) >= lopsided) return evaluate_fully(node.ply);
    if (node.is_forced && guesses_when_forced_) return guess;
    if (is_calm_ && !node.is_pv &&
        (node.depth > 0 ? guess - node.window.beta - (margin_ * node.depth)
                        : std::abs(guess - node.window.beta)) > tuning_.lazy_margin &&
        position_.occupied().size() >= fewest_pieces) {
      return guess;
    }
    return evaluate_fully(node.ply);
  }

  void evaluate(Node& node) {
    at(node.ply).knows_threats = false;
    node.raw = node.tt_entry ? node.tt_entry->eval : raw_eval(node);
    if (!node.tt_entry && node.depth > 0) {
      tt_.store(at(node.ply).key, node.ply, TtEntry::of_eval(node.raw));
    }
    int correction = 0;
    for (const HistoryEntry* entry : at(node.ply).corrections) correction += entry->value();
    Score score = node.raw + (correction * tuning_.correction_weight / 65536);
    if (const int limit = position_.traits().tripwires.quiet_plies; limit > 0) {
      score -= score * std::min(position_.clock(), limit) / (2 * limit);
    }
    if (noise_.error > 0) {
      const std::uint64_t dice = scramble(at(node.ply).key ^ noise_.seed);
      score += noise_.error * (static_cast<int>(dice % 256) - static_cast<int>((dice >> 8U) % 256)) / 256;
    }
    at(node.ply).eval = node.eval = score;
    if (node.tt_entry && !is_decisive(node.tt_entry->score) && node.tt_entry->settles(score)) {
      node.eval = node.tt_entry->score;
    }
  }

  void store(const Node& node, Bound bound) {
    TtEntry found = TtEntry::of_eval(node.raw);
    if (node.best_move) found.move = hash_of(*node.best_move);
    found.was_pv = node.was_pv;
    found.score = static_cast<std::int16_t>(node.best);
    found.depth = static_cast<std::uint8_t>(std::max(node.depth, 0));
    const bool depends_on_path =
        is_decisive(node.best) && adjudicator_.decisive_repetitions() != node.decisive_repetitions_before;
    found.bound = depends_on_path ? Bound::None : bound;
    tt_.store(at(node.ply).key, node.ply, found);
  }

  /// Finds what the order of quiet moves depends on.
  void look_round(int ply) {
    Ply& here = at(ply);
    if (!std::exchange(here.knows_threats, true)) {
      evaluator_.find_threats(position_, here.pawn_key, here.threats);
    }
    const Side enemy = opponent(position_.to_move());
    here.targets = {};
    for (const Piece piece : weights_.vitals[enemy]) here.targets |= position_.of(piece);
    if (weights_.aims.blast && here.targets.any()) {
      here.targets |= position_.tables().neighbours[index(here.targets.first())] & position_.of(enemy);
    }
  }

  /// The score, if the rules or an earlier search already give it.
  [[gnu::always_inline]] MaybeScore probe(Node& node) {
    node.in_check = adjudicator_.in_check();
    node.decisive_repetitions_before = adjudicator_.decisive_repetitions();
    tt_.find(at(node.ply).key, node.ply, node.tt_entry);
    node.was_pv = node.is_pv || (node.tt_entry && node.tt_entry->was_pv);
    if (node.ply == 0) return std::nullopt;
    if (stopped_) return 0;
    if (position_.traits().position_endings > 0 && engine::has_ended(position_)) {
      return adjudicator_.without_moves();
    }
    if (const auto score = adjudicator_.by_history()) return score;
    if (node.ply >= most_plies) return evaluate_fully(node.ply);
    // Mate distance pruning.
    if (node.window.alpha >= won - node.ply - 1) return node.window.alpha;
    if (node.window.beta <= node.ply - won) return node.window.beta;
    const bool is_known = node.tt_entry && !node.is_pv && node.tt_entry->depth >= node.depth &&
                          node.tt_entry->settles(node.window.beta);
    return is_known ? MaybeScore(node.tt_entry->score) : std::nullopt;
  }

  /// Takes in a move's score. True if no other move matters.
  bool note(Node& node, Move move, Score score) {
    node.best = std::max(node.best, score);
    if (score <= node.window.alpha) return false;
    node.best_move = move;
    node.window.alpha = score;
    if (node.is_pv) {
      std::vector<Move>& line = at(node.ply).line = at(node.ply + 1).line;
      line.insert(line.begin(), move);
      if (node.ply == 0) std::tie(pv_, score_) = std::pair(line, score);
    }
    return score >= node.window.beta;
  }

  // worker.cpp
  PerSide<std::vector<Piece>> find_promoters() const;

  // quiescence.cpp
  bool list_quiescent_moves(const Node& node);
  bool prune_capture(const Node& node, Move move);
  void try_captures(Node& node);
  Score quiesce(Window window, int depth, int ply);

  // pruning.hpp
  int late_reduction(int depth, int moves_tried) const;
  int kinds_with_spare_moves() const;
  MaybeScore prune_node(const Node& node);
  MaybeScore null_move_search(const Node& node);
  MaybeScore probcut(const Node& node);
  Candidate look_at(const Node& node, Move move, const MovePicker<Words>& picker);
  bool prune_move(const Node& node, const Candidate& candidate, MovePicker<Words>& picker);

  // alpha_beta.cpp
  int singular_extension(Node& node, Move move);
  int reduction_of(const Node& node, int history, bool is_quiet, bool is_forcing) const;
  Score search_move(Node& node, const Candidate& candidate, int extension);
  int history_bonus(int depth) const;
  void credit_last_move(int ply, int bonus);
  void update_histories(const Node& node, const MovePicker<Words>& picker);
  void try_moves(Node& node, std::optional<Move> excluded);
  void update_correction_history(const Node& node, Bound bound);
  void look_back(Node& node);
  Score search(Window window, int depth, int ply, bool is_cut);

  const Weights& weights_;
  Parameters tuning_;
  TranspositionTable& tt_;
  engine::Position<Words> position_;
  Evaluator<Words> evaluator_;
  StaticExchange<Words> see_;
  Adjudicator<Words> adjudicator_;
  LargeArray<HistoryTables> histories_{1};
  std::array<Ply, plies_before + most_plies + 2> plies_;
  PerSide<std::vector<Piece>> promoters_;
  /// Captures are compulsory.
  bool is_compelled_;
  /// Captures in turn on one square say what a move risks.
  bool see_is_sound_;
  /// Only a capture or a promotion changes the evaluation much.
  bool is_calm_;
  /// Sides alternate, and a move changes little but what it captures.
  bool guesses_when_forced_;
  /// How much one ply can be expected to change the score.
  int margin_;
  /// Logarithms, scaled so that the product of two is a reduction.
  std::array<int, 128> logs_{};
  OrderContext<Words> picking_{position_, weights_, tuning_, histories(), see_is_sound_};

  /// The moves to choose among, and the nodes that have gone on each.
  std::vector<Move> root_moves_;
  std::vector<std::uint64_t> efforts_;
  std::vector<Move> pv_;
  Score score_ = 0;
  int depth_ = 0;
  bool is_selective_ = true;
  /// The ply at which a null move's cutoff is being verified by real moves.
  int verifying_ = -1;
  Noise noise_;
  TimeManager* budget_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t unpaid_ = 0;
  std::uint64_t allowance_ = 0;
  bool stopped_ = false;
};

}  // namespace aanca::search
