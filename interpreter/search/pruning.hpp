#pragma once

#include "search/alpha_beta.hpp"

/// The positions and moves that the search passes over. Only alpha_beta.cpp includes this.
namespace aanca::search {

/// How much less a late move is searched, in 1024ths of a ply.
template <std::size_t Words>
int AlphaBeta<Words>::late_reduction(int depth, int moves_tried) const {
  return tuning_.lmr_base + (logs_[static_cast<std::size_t>(std::min(depth, 127))] *
                             logs_[static_cast<std::size_t>(std::min(moves_tried, 127))]);
}

/// The pieces that could spend a move and lose nothing by it. With few, having to move may be what loses.
template <std::size_t Words>
int AlphaBeta<Words>::kinds_with_spare_moves() const {
  return static_cast<int>(std::ranges::count_if(weights_.armies[position_.to_move()], [&](Piece piece) {
    return weights_.pieces[piece].force > 0 && (position_.of(piece).any() || position_.in_hand(piece) > 0);
  }));
}

/// A score, if the position is so good or so bad that its moves need not be looked at.
template <std::size_t Words>
MaybeScore AlphaBeta<Words>::prune_node(const Node& node) {
  const Score beta = node.window.beta;
  if (!is_selective_ || node.is_pv || node.is_forced || is_decisive(beta)) return std::nullopt;
  if (node.depth <= tuning_.reverse_futility_most_depth &&
      node.eval - (margin_ * (node.depth - (node.is_improving ? 1 : 0))) - tuning_.reverse_futility_margin >=
          beta) {
    return (node.eval + beta) / 2;
  }
  if (see_is_sound_ && node.depth <= tuning_.razoring_most_depth &&
      (node.window.alpha - node.eval) / node.depth > tuning_.razoring_margins_a_ply * margin_) {
    if (const Score score = quiesce(node.window, 0, node.ply); score < beta) return score;
  }
  if (is_compelled_) return std::nullopt;
  if (const auto score = null_move_search(node)) return score;
  return see_is_sound_ && node.depth >= tuning_.probcut_least_depth ? probcut(node) : std::nullopt;
}

/// A score, if the position is good enough even with the turn given away. Where zugzwang is likely, real
/// moves must bear that out.
template <std::size_t Words>
MaybeScore AlphaBeta<Words>::null_move_search(const Node& node) {
  const Score beta = node.window.beta;
  if (node.depth < tuning_.null_move_least_depth || node.eval < beta || at(node.ply - 1).is_null_move ||
      node.ply == verifying_) {
    return std::nullopt;
  }
  const int spare = kinds_with_spare_moves();
  if (spare == 0) return std::nullopt;
  const int depth = node.depth - std::max(tuning_.null_move_reduction, 1) - (node.depth / 4) -
                    std::min((node.eval - beta) / 200, 3);
  Score score = descend(play(std::nullopt, node.ply), node.window, depth, node.ply, !node.is_cut);
  undo();
  if (score >= beta && spare == 1 && depth > 0) {
    const int outer = std::exchange(verifying_, node.ply);
    score = search(node.window, depth, node.ply, false);
    verifying_ = outer;
  }
  if (score < beta) return std::nullopt;
  return is_decisive(score) ? beta : score;
}

/// A score, if a shallow search finds a capture that is far better than enough.
template <std::size_t Words>
MaybeScore AlphaBeta<Words>::probcut(const Node& node) {
  constexpr int reduction = 4;
  const Score bar = node.window.beta + (margin_ * tuning_.probcut_margin / 16);
  if (is_decisive(bar) ||
      (node.tt_entry && node.tt_entry->depth + reduction > node.depth && node.tt_entry->score < bar)) {
    return std::nullopt;
  }
  Ply& here = at(node.ply);
  engine::list_captures(position_, here.moves);
  here.is_listed = true;
  MovePicker<Words> picker(picking_, &here, MoveHash::None);
  picker.skip_quiet_moves();
  for (Move move = picker.next(); move != no_move && !picker.is_bad_capture(); move = picker.next()) {
    if (position_.traits().drops_come_first || !see_.is_at_least(move, bar - here.eval)) continue;
    const bool turned = play(move, node.ply);
    Score score = descend(turned, {bar - 1, bar}, 0, node.ply, false);
    if (score >= bar) score = descend(turned, {bar - 1, bar}, node.depth - reduction, node.ply, !node.is_cut);
    undo();
    if (stopped_) return 0;
    if (score < bar) continue;
    Node found = node;
    std::tie(found.best, found.best_move, found.depth) = std::tuple(score, move, node.depth - reduction + 1);
    store(found, Bound::Lower);
    return score;
  }
  return std::nullopt;
}

template <std::size_t Words>
[[gnu::always_inline]] inline auto AlphaBeta<Words>::look_at(const Node& node, Move move,
                                                             const MovePicker<Words>& picker) -> Candidate {
  Candidate candidate{move, picker.is_quiet(move)};
  if (candidate.is_quiet) {
    const SquareSet<Words>& threats = at(node.ply).threats.all;
    candidate.is_forcing = is_compelled_
                               ? threats.meets(position_.of(position_.to_move())) || threats.has(move.to())
                               : picker.looks_like_check(move);
    candidate.entries = picker.quiet_history(move);
  }
  candidate.history = candidate.is_quiet ? total_of(candidate.entries) : picker.capture_history(move).value();
  return candidate;
}

/// Whether a move is too unpromising to be searched, once another has shown that all is not lost.
template <std::size_t Words>
[[gnu::always_inline]] inline bool AlphaBeta<Words>::prune_move(const Node& node, const Candidate& candidate,
                                                                MovePicker<Words>& picker) {
  // So much history counts as a ply of depth.
  constexpr int history_a_ply = 6000;
  if (!is_selective_ || node.ply == 0 || node.best <= -decisive) return false;
  const Move move = candidate.move;
  const int depth = node.depth;
  const int share = node.is_improving ? tuning_.late_move_share_improving : tuning_.late_move_share;
  if (!is_compelled_ &&
      node.moves_tried >= std::int64_t{tuning_.late_move_base + (depth * depth)} * margin_ * share / 8192) {
    picker.skip_quiet_moves();
  }
  if (!candidate.is_quiet) return picker.is_bad_capture() && !see_.is_at_least(move, -margin_ * depth);
  if (candidate.is_forcing) {
    return see_is_sound_ &&
           !see_.is_at_least(move, -std::min(tuning_.see_check_margins_a_ply * margin_, won) * depth);
  }
  const int history = candidate.history;
  const int reduced =
      std::max(depth - (late_reduction(depth, node.moves_tried + 1) / 1024) + (history / history_a_ply), 0);
  if (depth <= tuning_.history_pruning_most_depth && history < -tuning_.history_pruning_a_ply * depth) {
    return true;
  }
  const Ply& here = at(node.ply);
  if (!node.in_check && reduced < tuning_.futility_most_depth &&
      here.eval + tuning_.futility_margin + (margin_ * (reduced + 1)) <= node.window.alpha) {
    if (!is_compelled_) picker.skip_all_but_checks();
    return true;
  }
  return see_is_sound_ && (here.threats.all.has(move.to()) || here.threats.all.has(move.from())) &&
         !see_.is_at_least(move, -tuning_.see_quiet_loss * reduced * reduced);
}

}  // namespace aanca::search
