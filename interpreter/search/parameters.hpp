#pragma once

#include <span>
#include <string_view>

namespace aanca::search {

/// The search's numbers, which a match can set by name. Depths are in plies, and scores in hundredths of a
/// pawn. A rule is turned off by a `most_depth` of 0, a `least_depth` of 100, or a weight of 0.
struct Parameters {
  /// What one ply can be expected to change the score by: where only a capture or a promotion changes it
  /// much, where captures are compulsory, and in any other game. Most margins are in terms of it.
  int calm_margin = 80;
  int compelled_margin = 150;
  int sharp_margin = 140;

  int aspiration_least_depth = 4;
  int aspiration_delta = 16;
  /// So far from the window by material alone, a position is not looked at closely.
  int lazy_margin = 200;
  /// Nor, unless this is 0, is one in which the side is in check or has to capture.
  int lazy_when_forced = 1;

  int reverse_futility_most_depth = 8;
  int reverse_futility_margin = 10;
  int razoring_most_depth = 3;
  int razoring_margins_a_ply = 3;
  int null_move_least_depth = 3;
  int null_move_reduction = 4;
  int probcut_least_depth = 5;
  /// In sixteenths of the game's margin.
  int probcut_margin = 36;
  /// Internal iterative reduction: a node with no move in the table is searched a ply less.
  int iir_least_depth = 4;
  /// A move that was reduced so much gets a ply back, if the evaluation shows that it lost nothing.
  int hindsight_reduction = 3;

  /// Quiet moves are dropped after (base + depth²) × margin × share / 8192 moves.
  int late_move_base = 3;
  int late_move_share = 56;
  int late_move_share_improving = 100;
  int history_pruning_most_depth = 4;
  int history_pruning_a_ply = 2500;
  int futility_most_depth = 7;
  int futility_margin = 20;
  int see_check_margins_a_ply = 2;
  /// Times the square of the reduced depth.
  int see_quiet_loss = 20;

  int singular_least_depth = 6;
  /// In 256ths of the game's margin, for each ply.
  int singular_margin = 4;
  int double_extension_margin = 20;
  /// For a check that loses nothing, in a game that is not calm.
  int check_extension_least_depth = 100;

  /// Late move reductions, in 1024ths of a ply: base + scale × ln(depth) × ln(moves), then adjusted.
  int lmr_base = 800;
  int lmr_scale = 440;
  /// In 1024ths of the history.
  int lmr_history = 120;
  int lmr_cut_node = 1400;
  int lmr_not_improving = 512;
  int lmr_noisy_table_move = 700;
  int lmr_pv_node = 600;
  int lmr_was_pv = 700;
  int lmr_forcing = 1024;
  int lmr_noisy = 1024;
  /// A reduced move that beats the best by this much is searched a ply deeper.
  int deeper_margin = 50;

  int history_a_ply = 170;
  int history_most = 1500;
  /// In 128ths of that bonus, for a move that no reply could refute.
  int history_unrefuted = 80;
  /// For each point that a quiet move adds to the evaluation.
  int history_for_eval = 5;
  /// For the order of quiet moves: taking a piece away from a cheaper attacker, and giving check.
  int order_escape = 6000;
  int order_check = 4096;
  /// In 65536ths of the sum of the correction histories.
  int correction_weight = 420;

  int delta_margins = 2;
  /// After so many captures, only recaptures are tried past the search's depth.
  int quiescent_moves = 3;

  /// On a clock, a move has the time left over this, and so many hundredths of the increment.
  int moves_to_go = 22;
  int increment_share = 80;
  /// In hundredths: how far that shrinks as the best move takes all of the search's effort.
  int effort_weight = 130;
};

struct NamedParameter {
  std::string_view name;
  int Parameters::* member;
};

/// Each may be from 0 to `most_parameter`.
std::span<const NamedParameter> named_parameters();
inline constexpr int most_parameter = 20'000;

}  // namespace aanca::search
