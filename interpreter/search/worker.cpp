#include <cmath>

#include "search/alpha_beta.hpp"

namespace aanca::search {

/// Pieces whose promotion gains as much as a capture.
template <std::size_t Words>
PerSide<std::vector<Piece>> AlphaBeta<Words>::find_promoters() const {
  constexpr Score major_promotion = 400;
  PerSide<std::vector<Piece>> promoters;
  for (const Piece piece : position_.model().owned_pieces()) {
    if (weights_.worths[index(piece)].promotion_gain >= major_promotion) {
      promoters[side_of(piece)].push_back(piece);
    }
  }
  return promoters;
}

template <std::size_t Words>
AlphaBeta<Words>::AlphaBeta(const tables::Tables<Words>& tables, const Weights& weights,
                            const Parameters& parameters, TranspositionTable& tt)
    : weights_(weights),
      tuning_(parameters),
      tt_(tt),
      position_(tables, engine::starting_setup(*tables.model, 0)),
      evaluator_(tables, weights),
      see_(position_, weights),
      adjudicator_(position_),
      promoters_(find_promoters()),
      is_compelled_(tables.traits.captures_come_first),
      see_is_sound_(!is_compelled_ && (!tables.traits.has_board_effects || weights.aims.blast) &&
                    !tables.traits.has_long_turns && !tables.traits.sifts_moves &&
                    std::ranges::none_of(tables.traits.sides, &tables::SideTraits::has_restraints) &&
                    std::ranges::count(weights.aims.sheds_pieces, true) == 0),
      is_calm_(see_is_sound_ && !weights.aims.blast && !tables.model->captures_to_hand &&
               tables.traits.check_limit == 0 && weights.aims.goals.empty() && weights.aims.tallies.empty()),
      guesses_when_forced_(parameters.lazy_when_forced > 0 && !tables.traits.has_long_turns &&
                           (see_is_sound_ || is_compelled_)),
      margin_(is_calm_ ? parameters.calm_margin : parameters.sharp_margin) {
  if (is_compelled_) margin_ = parameters.compelled_margin;
  for (std::size_t i = 1; i < logs_.size(); ++i) {
    logs_[i] = static_cast<int>(std::sqrt(parameters.lmr_scale) * std::log(static_cast<double>(i)));
  }
}

template <std::size_t Words>
void AlphaBeta<Words>::begin(const engine::Game& game, std::vector<Move> moves, TimeManager& budget,
                             Noise noise) {
  position_.reset(game.position().setup());
  adjudicator_.begin(game);
  choose_among(std::move(moves), 0);
  budget_ = &budget;
  noise_ = noise;
  unpaid_ = 0;
  allowance_ = 1;
  stopped_ = false;
  for (Ply& ply : plies_) {
    ply.killer = no_move;
    ply.continuations = histories().continuations.data();
  }
  find_keys(0, game.history().back().key);
}

template <std::size_t Words>
void AlphaBeta<Words>::choose_among(std::vector<Move> moves, Score guess) {
  pv_ = {moves.front()};
  efforts_.assign(moves.size(), 0);
  root_moves_ = std::move(moves);
  score_ = guess;
}

template <std::size_t Words>
bool AlphaBeta<Words>::deepen(int depth, Breadth breadth) {
  is_selective_ = breadth == Breadth::Selective;
  depth_ = depth;
  Score delta = depth < tuning_.aspiration_least_depth || is_decisive(score_)
                    ? 2 * infinite
                    : std::max(tuning_.aspiration_delta, 2);
  // A move that has failed high is nearly always the best, so each search for its score is less deep.
  int reduced = depth;
  for (Window window{std::max(score_ - delta, -infinite), std::min(score_ + delta, infinite)};;
       delta += delta / 2) {
    const Score score = search(window, reduced, 0, false);
    if (stopped_ || (window.alpha < score && score < window.beta)) break;
    if (score <= window.alpha) {
      window = {std::max(score - delta, -infinite), (window.alpha + window.beta + 1) / 2};
      reduced = depth;
    } else {
      window.beta = std::min(score + delta, infinite);
      reduced = is_selective_ && !is_decisive(score) ? std::max({reduced - 1, depth - 3, 1}) : depth;
    }
  }
  allowance_ = budget_->spend(std::exchange(unpaid_, 0));
  return !stopped_;
}

template <std::size_t Words>
double AlphaBeta<Words>::effort() const {
  double all = 1;
  for (const std::uint64_t nodes : efforts_) all += static_cast<double>(nodes);
  return static_cast<double>(efforts_[place_at_root(pv_.front())]) / all;
}

std::unique_ptr<Worker> Worker::create(const tables::Compiled& compiled, const Weights& weights,
                                       const Parameters& parameters, TranspositionTable& tt) {
  return with_tables(compiled,
                     [&]<std::size_t Words>(const tables::Tables<Words>& tables) -> std::unique_ptr<Worker> {
                       return std::make_unique<AlphaBeta<Words>>(tables, weights, parameters, tt);
                     });
}

}  // namespace aanca::search
