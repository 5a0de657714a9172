#include "search/parameters.hpp"

#include <array>

namespace aanca::search {

std::span<const NamedParameter> named_parameters() {
#define NAMED(member)            \
  NamedParameter {               \
    #member, &Parameters::member \
  }
  static constexpr std::array all = {NAMED(calm_margin),
                                     NAMED(compelled_margin),
                                     NAMED(sharp_margin),
                                     NAMED(aspiration_least_depth),
                                     NAMED(aspiration_delta),
                                     NAMED(lazy_margin),
                                     NAMED(lazy_when_forced),
                                     NAMED(reverse_futility_most_depth),
                                     NAMED(reverse_futility_margin),
                                     NAMED(razoring_most_depth),
                                     NAMED(razoring_margins_a_ply),
                                     NAMED(null_move_least_depth),
                                     NAMED(null_move_reduction),
                                     NAMED(probcut_least_depth),
                                     NAMED(probcut_margin),
                                     NAMED(iir_least_depth),
                                     NAMED(hindsight_reduction),
                                     NAMED(late_move_base),
                                     NAMED(late_move_share),
                                     NAMED(late_move_share_improving),
                                     NAMED(history_pruning_most_depth),
                                     NAMED(history_pruning_a_ply),
                                     NAMED(futility_most_depth),
                                     NAMED(futility_margin),
                                     NAMED(see_check_margins_a_ply),
                                     NAMED(see_quiet_loss),
                                     NAMED(singular_least_depth),
                                     NAMED(singular_margin),
                                     NAMED(double_extension_margin),
                                     NAMED(check_extension_least_depth),
                                     NAMED(lmr_base),
                                     NAMED(lmr_scale),
                                     NAMED(lmr_history),
                                     NAMED(lmr_cut_node),
                                     NAMED(lmr_not_improving),
                                     NAMED(lmr_noisy_table_move),
                                     NAMED(lmr_pv_node),
                                     NAMED(lmr_was_pv),
                                     NAMED(lmr_forcing),
                                     NAMED(lmr_noisy),
                                     NAMED(deeper_margin),
                                     NAMED(history_a_ply),
                                     NAMED(history_most),
                                     NAMED(history_unrefuted),
                                     NAMED(history_for_eval),
                                     NAMED(order_escape),
                                     NAMED(order_check),
                                     NAMED(correction_weight),
                                     NAMED(delta_margins),
                                     NAMED(quiescent_moves),
                                     NAMED(moves_to_go),
                                     NAMED(increment_share),
                                     NAMED(effort_weight)};
#undef NAMED
  static_assert(all.size() * sizeof(int) == sizeof(Parameters));
  return all;
}

}  // namespace aanca::search
