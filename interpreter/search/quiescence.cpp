// Past its depth, the search follows captures until the position is quiet enough to judge.
#include "engine/generator.hpp"
#include "search/alpha_beta.hpp"
#include "tables/widths.hpp"

namespace aanca::search {
namespace {

/// Past the first depth only recaptures are tried, and at the second the evaluation is taken as it is.
constexpr int recaptures_only = -5;
constexpr int last_depth = -12;
/// From this many captures, it is asked whether they are most of the moves.
constexpr std::size_t many_captures = 6;

}  // namespace

/// Lists the moves worth trying when the search is past its depth. False if the side cannot decline them.
template <std::size_t Words>
bool AlphaBeta<Words>::list_quiescent_moves(const Node& node) {
  engine::MoveList& moves = at(node.ply).moves;
  bool may_promote = false;
  for (const Piece piece : promoters_[position_.to_move()]) {
    may_promote = may_promote ||
                  position_.of(piece).meets(SquareSet<Words>(position_.movement(piece).promotion_origins));
  }
  if (node.in_check || may_promote || position_.traits().drops_come_first) {
    engine::list_moves(position_, moves);
  } else {
    engine::list_captures(position_, moves);
    // Where most moves capture, the position is as quiet as it will ever be.
    if (!is_compelled_ && moves.size() >= many_captures &&
        2 * moves.size() > engine::count_moves(position_)) {
      moves.clear();
    }
  }
  return !node.in_check && !(is_compelled_ && !moves.empty() && position_.victims(moves[0]).any());
}

/// Whether a capture past the search's depth is too small (delta pruning), too late or too like the last to
/// be tried.
template <std::size_t Words>
bool AlphaBeta<Words>::prune_capture(const Node& node, Move move) {
  const bool is_late =
      node.depth < recaptures_only || (see_is_sound_ && node.moves_tried >= tuning_.quiescent_moves);
  if (is_late && move.to() != at(node.ply - 1).move.to()) return true;
  const Move last = at(node.ply).move;
  if (node.moves_tried > 0 && move.placed() && move.from() == last.from() && move.to() == last.to()) {
    return true;
  }
  // A captured piece that goes to the hand counts twice.
  const int gain = see_.gain(move) * (position_.model().captures_to_hand ? 2 : 1);
  return see_is_sound_ && node.eval + gain + (tuning_.delta_margins * margin_) <= node.window.alpha;
}

/// Searches the listed moves: the noisy ones, or in check as many as it takes to find a way out.
template <std::size_t Words>
[[gnu::always_inline]] inline void AlphaBeta<Words>::try_captures(Node& node) {
  const int ply = node.ply;
  const bool may_stand = !node.is_forced;
  at(ply).is_listed = true;
  if (node.in_check) look_round(ply);
  MovePicker<Words> picker(picking_, &at(ply), node.tt_hash());
  if (may_stand) {
    node.best = node.eval;
    node.window.alpha = std::max(node.window.alpha, node.best);
  }
  if (!node.in_check) picker.skip_quiet_moves();
  for (Move move = picker.next(); move != no_move; move = picker.next()) {
    if (node.best > -decisive && picker.is_bad_capture()) break;
    if (may_stand && prune_capture(node, move)) continue;
    ++node.moves_tried;
    const Score score = descend(play(move, ply), node.window, node.depth - 1, ply, false);
    undo();
    if (stopped_ || note(node, move, score)) break;
    if (node.best > -decisive) picker.skip_quiet_moves();
  }
}

template <std::size_t Words>
Score AlphaBeta<Words>::quiesce(Window window, int depth, int ply) {
  Node node{window, depth, ply, false};
  if (const auto score = probe(node)) return *score;
  const bool lists_first = depth > last_depth && (node.in_check || is_compelled_);
  node.is_forced = lists_first && !list_quiescent_moves(node);
  if (lists_first && node.in_check && at(ply).moves.empty()) return adjudicator_.without_moves();
  evaluate(node);
  if (depth <= last_depth || (!node.is_forced && node.eval >= window.beta)) {
    node.best = node.eval;
    if (!node.tt_entry) store(node, depth > last_depth ? Bound::Lower : Bound::None);
    return node.best;
  }
  if (!lists_first) list_quiescent_moves(node);
  try_captures(node);
  if (stopped_) return 0;
  store(node, node.best >= window.beta ? Bound::Lower : Bound::Upper);
  return node.best;
}

#define INSTANTIATE(Words) template Score AlphaBeta<Words>::quiesce(Window, int, int);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::search
