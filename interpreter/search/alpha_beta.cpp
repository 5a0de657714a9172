#include "search/pruning.hpp"
#include "tables/widths.hpp"

namespace aanca::search {

/// How much deeper to search the table's move: more if no other comes near it, less if another is enough too.
/// If a shallow search shows two moves to be enough (multi-cut), the node's best score is set.
template <std::size_t Words>
int AlphaBeta<Words>::singular_extension(Node& node, Move move) {
  constexpr int depth_slack = 3;
  const auto& tt_entry = node.tt_entry;
  if (!is_selective_ || node.ply == 0 || node.depth < std::max(tuning_.singular_least_depth, 3) ||
      hash_of(move) != node.tt_hash() || !tt_entry->bounds_below() ||
      tt_entry->depth + depth_slack < node.depth || is_decisive(tt_entry->score)) {
    return 0;
  }
  const Score bar = tt_entry->score - (node.depth * std::min(margin_ * tuning_.singular_margin, won) / 256);
  Node others = node;
  others.window = {bar - 1, bar};
  others.depth = (node.depth - 1) / 2;
  others.is_pv = false;
  try_moves(others, move);
  if (others.best < bar) return !node.is_pv && others.best < bar - tuning_.double_extension_margin ? 2 : 1;
  if (!node.is_pv && others.best >= node.window.beta && !is_decisive(others.best)) node.best = others.best;
  return tt_entry->score >= node.window.beta || node.is_cut ? -2 : 0;
}

template <std::size_t Words>
int AlphaBeta<Words>::reduction_of(const Node& node, int history, bool is_quiet, bool is_forcing) const {
  const int doubts = (node.is_cut ? tuning_.lmr_cut_node : 0) +
                     (node.is_improving ? 0 : tuning_.lmr_not_improving) +
                     (node.table_move_is_noisy && is_quiet ? tuning_.lmr_noisy_table_move : 0);
  const int hopes = (node.is_pv ? tuning_.lmr_pv_node : 0) + (node.was_pv ? tuning_.lmr_was_pv : 0) +
                    (is_forcing ? tuning_.lmr_forcing : 0) + (is_quiet ? 0 : tuning_.lmr_noisy) +
                    (history * tuning_.lmr_history / 1024);
  return (late_reduction(node.depth, node.moves_tried) + doubts - hopes) / 1024;
}

template <std::size_t Words>
Score AlphaBeta<Words>::search_move(Node& node, const Candidate& candidate, int extension) {
  Ply& here = at(node.ply);
  const Move move = candidate.move;
  const bool forces = (is_compelled_ || !is_calm_) && candidate.is_forcing;
  if (node.is_forced && here.moves.size() == 1) extension = 1;
  if (forces && extension == 0 && node.depth >= tuning_.check_extension_least_depth && see_is_sound_ &&
      see_.is_at_least(move, 0)) {
    extension = 1;
  }
  const bool turned = play(move, node.ply);
  if (turned) here.history = candidate.entries;
  int depth = node.depth - 1 + (node.ply < 2 * depth_ ? extension : std::min(extension, 0));
  const Window narrow = node.window.at_alpha();
  Score score = infinite;
  if (++node.moves_tried > 1) {
    if (is_selective_ && node.depth > 1) {
      const int reduction = reduction_of(node, candidate.history, candidate.is_quiet,
                                         forces || (turned && adjudicator_.in_check()));
      here.reduction = std::clamp(reduction, 0, std::max(depth - 1, 0));
    }
    if (here.reduction > 0) {
      const int reduced = depth - here.reduction;
      score = descend(turned, narrow, reduced, node.ply, true);
      here.reduction = 0;
      if (score > narrow.alpha && score > node.best + tuning_.deeper_margin + (2 * depth) &&
          node.ply < 2 * depth_) {
        ++depth;
      }
    }
    if (score > narrow.alpha) score = descend(turned, narrow, depth, node.ply, !node.is_cut);
  }
  if (node.moves_tried == 1 || (node.is_pv && score > narrow.alpha)) {
    score = descend(turned, node.window, depth, node.ply, !node.is_pv && !node.is_cut);
  }
  undo();
  return score;
}

template <std::size_t Words>
int AlphaBeta<Words>::history_bonus(int depth) const {
  return std::min({tuning_.history_a_ply * ((5 * depth) - 2) / 5, tuning_.history_most, HistoryEntry::limit});
}

/// For the opponent's move that led to a ply, if it was quiet.
template <std::size_t Words>
void AlphaBeta<Words>::credit_last_move(int ply, int bonus) {
  const QuietHistory& entries = at(ply - 1).history;
  if (entries[0] == nullptr) return;
  for (HistoryEntry* entry : entries) entry->update(std::min(bonus, HistoryEntry::limit));
}

template <std::size_t Words>
void AlphaBeta<Words>::update_histories(const Node& node, const MovePicker<Words>& picker) {
  const int bonus = history_bonus(node.depth);
  const bool is_quiet = !see_.is_noisy(*node.best_move);
  if (is_quiet) at(node.ply).killer = *node.best_move;
  picker.update(*node.best_move, bonus);
  for (const Move move : at(node.ply).tried) {
    if (move != node.best_move && (is_quiet || see_.is_noisy(move))) picker.update(move, -bonus);
  }
}

template <std::size_t Words>
void AlphaBeta<Words>::try_moves(Node& node, std::optional<Move> excluded) {
  Ply& here = at(node.ply);
  const MoveHash first = node.ply == 0 ? hash_of(pv_.front()) : node.tt_hash();
  MovePicker<Words> picker(picking_, &here, first);
  here.tried.clear();
  for (Move move = picker.next(); move != no_move; move = picker.next()) {
    const Candidate candidate = look_at(node, move, picker);
    if (move == excluded || prune_move(node, candidate, picker)) continue;
    int extension = 0;
    if (node.moves_tried == 0 && !excluded) {
      node.table_move_is_noisy = hash_of(move) == first && !candidate.is_quiet;
      // The table's move comes before any is ranked, so the search of the others may use this ply's lists.
      if (!node.is_forced || here.moves.size() > 1) extension = singular_extension(node, move);
      if (node.best > -infinite) return;
      here.tried.clear();
    }
    const std::uint64_t nodes_before = nodes_;
    const Score score = search_move(node, candidate, extension);
    if (node.ply == 0) efforts_[place_at_root(move)] += nodes_ - nodes_before;
    if (stopped_) return;
    if (note(node, move, score)) break;
    here.tried.push_back(move);
  }
  if (node.best_move) update_histories(node, picker);
}

template <std::size_t Words>
void AlphaBeta<Words>::update_correction_history(const Node& node, Bound bound) {
  const Score error = node.best - at(node.ply).eval;
  if (node.is_forced || is_decisive(node.best) || (node.best_move && see_.is_noisy(*node.best_move)) ||
      bound == (error > 0 ? Bound::Upper : Bound::Lower)) {
    return;
  }
  const int bonus = std::clamp(error * node.depth, -HistoryEntry::limit / 4, HistoryEntry::limit / 4);
  for (HistoryEntry* entry : at(node.ply).corrections) entry->update(bonus);
}

/// What the evaluation says of the last two moves.
template <std::size_t Words>
void AlphaBeta<Words>::look_back(Node& node) {
  constexpr int most_bonus = 1000;
  const Score eval = at(node.ply).eval;
  const Ply& last = at(node.ply - 1);
  node.is_improving = !node.in_check && (node.ply < 2 || eval > at(node.ply - 2).eval);
  if (node.is_forced || last.history[0] == nullptr) return;
  const Score gained = -eval - last.eval;
  if (!node.tt_entry) {
    last.history[0]->update(std::clamp((gained + 28) * tuning_.history_for_eval, -most_bonus, most_bonus));
  }
  if (last.reduction >= tuning_.hindsight_reduction && last.reduction > 0 && gained >= 0) ++node.depth;
}

template <std::size_t Words>
Score AlphaBeta<Words>::search(Window window, int depth, int ply, bool is_cut) {
  Ply& here = at(ply);
  here.line.clear();
  if (depth <= 0) return quiesce(window, at(ply - 1).is_null_move ? 0 : depth, ply);
  Node node{window, depth, ply, is_cut};
  if (const auto score = probe(node)) return *score;
  const bool lists_first = ply == 0 || node.in_check || is_compelled_;
  if (ply == 0) {
    here.moves.clear();
    for (const Move move : root_moves_) here.moves.add(move);
  } else if (lists_first) {
    engine::list_moves(position_, here.moves);
    if (here.moves.empty()) return adjudicator_.without_moves();
  }
  node.is_forced = node.in_check || (is_compelled_ && position_.victims(here.moves[0]).any());
  evaluate(node);
  look_back(node);
  at(ply + 1).killer = no_move;
  if (const auto score = prune_node(node)) return *score;
  if (is_selective_ && ply > 0 && node.tt_hash() == MoveHash::None &&
      depth >= std::max(tuning_.iir_least_depth, 2) && (node.is_pv || is_cut)) {
    --node.depth;
  }

  here.is_listed = lists_first;
  look_round(ply);
  try_moves(node, std::nullopt);
  if (stopped_) return 0;
  if (node.moves_tried == 0) return node.best > -infinite ? node.best : adjudicator_.without_moves();
  constexpr std::uint64_t moves_a_node = 16;
  // A long list takes as long to make as many nodes do, so the clock is looked at sooner.
  allowance_ -= std::min(allowance_, here.moves.size() / moves_a_node);
  Bound bound = node.best_move ? Bound::Exact : Bound::Upper;
  if (node.best >= window.beta) bound = Bound::Lower;
  if (!node.best_move && is_cut) {
    credit_last_move(ply, history_bonus(node.depth) * tuning_.history_unrefuted / 128);
  }
  store(node, bound);
  update_correction_history(node, bound);
  return node.best;
}

#define INSTANTIATE(Words) template Score AlphaBeta<Words>::search(Window, int, int, bool);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::search
