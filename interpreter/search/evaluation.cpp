#include "search/evaluation.hpp"

#include <algorithm>

#include "engine/dead_position.hpp"
#include "search/judgement.hpp"
#include "tables/widths.hpp"

namespace aanca::search {
namespace {

/// Asked of the setup with only its vital pieces, so that the answer depends on nothing but the piece.
bool can_win_alone(const tables::Compiled& compiled, const Weights& weights, Piece piece) {
  const rules::Model& model = *compiled.model;
  engine::Setup setup;
  Region empty;
  for (const Piece there : model.setup) {
    const bool stays = weights.aims.vital.has(there) || model.neutral_pieces().has(there);
    empty.add_if(!stays, static_cast<Square>(setup.board.size()));
    setup.board.push_back({stays ? there : Piece::None, Piece::None});
  }
  const Region allowed = empty & model.allowed_squares(piece);
  const Region squares = allowed.meets(model.home(piece)) ? allowed & model.home(piece) : allowed;
  if (squares.empty()) return true;
  Square middle = squares.first();
  for (const Square square : squares) {
    if (weights.centrality[index(square)] > weights.centrality[index(middle)]) middle = square;
  }
  setup.board[index(middle)].piece = piece;
  return !engine::DeadPositions().is_dead(compiled, setup);
}

/// Scales that weigh nothing, and write down what they are asked.
struct TracingScales {
  std::vector<Trace::Use>* uses;
  std::size_t block = 0;

  TracingScales from(std::size_t first) const { return {uses, first}; }
  TracingScales of(const TermLayout& layout, Piece owner) const { return from(layout.block(owner)); }
  template <class Times = int>
  Tapered operator()(Term term, Times times = 1) const {
    return at(term, 0, times);
  }
  template <class Which, class Times = int>
  Tapered at(Term term, Which which, Times times = 1) const {
    note(TermLayout::start(term) + static_cast<std::size_t>(which), static_cast<int>(times));
    return {};
  }
  [[gnu::noinline]] void note(std::size_t weight, int times) const {
    if (times != 0) uses->push_back({static_cast<std::uint32_t>(block + weight), times});
  }
};

template <std::size_t Words>
Vitals vitals_of(const engine::Position<Words>& position, const Weights& weights) {
  Vitals vitals;
  for (const Side side : both_sides) {
    for (const Piece piece : weights.vitals[side]) {
      if (position.of(piece).any()) vitals[side] = position.of(piece).first();
    }
  }
  return vitals;
}

}  // namespace

template <std::size_t Words>
Evaluator<Words>::Evaluator(const tables::Tables<Words>& tables, const Weights& weights)
    : weights_(weights), scenery_(tables, weights) {
  if (weights.network && weights.network->hidden) accumulator_.emplace(tables, *weights.network->hidden);
  for (const Side side : both_sides) checks_[side].resize((2 * weights.armies[side].size()) + 1);
}

template <std::size_t Words>
[[gnu::noinline]] bool Evaluator<Words>::wins_alone(const tables::Compiled& compiled, Piece piece) {
  std::optional<bool>& known = wins_alone_[piece];
  if (!known) known = can_win_alone(compiled, weights_, piece);
  return *known;
}

template <std::size_t Words>
PawnStructure<Words>& Evaluator<Words>::structure_of(const engine::Position<Words>& position,
                                                     std::uint64_t pawn_key) {
  PawnStructure<Words>& pawns = structures_[pawn_key % remembered];
  if ((pawns.key ^ pawn_key) >> (2 * vital_bits) != 0) {
    pawns = {};
    pawns.key = pawn_key >> (2 * vital_bits) << (2 * vital_bits);
    pawns.survey(position, weights_, scenery_, Scales{weights_.table.data()});
  }
  return pawns;
}

template <std::size_t Words>
void Evaluator<Words>::find_threats(const engine::Position<Words>& position, std::uint64_t pawn_key,
                                    Threats<Words>& threats) {
  const Side enemy = opponent(position.to_move());
  EnumArray<Class, Set, 5> by_class{};
  for (const auto& officer : scenery_.officers[enemy]) {
    for (const Square square : position.of(officer.piece)) {
      by_class[officer.rank] |= officer.attacks(position, square);
    }
  }
  const Set light = by_class[Class::Light] | structure_of(position, pawn_key).sides[enemy].attacks;
  const Set minor = light | by_class[Class::Minor];
  const Set major = minor | by_class[Class::Major];
  threats = Threats<Words>::of(major | by_class[Class::Heavy] | by_class[Class::Vital], light, minor, major);
}

template <std::size_t Words>
Score Evaluator<Words>::judge(Evaluator& evaluator, const engine::Position<Words>& position,
                              std::uint64_t pawn_key, Threats<Words>& threats) {
  const Vitals vitals = vitals_of(position, evaluator.weights_);
  const Scales scales{evaluator.weights_.table.data()};
  PawnStructure<Words>& pawns = evaluator.structure_of(position, pawn_key);
  std::uint64_t key = pawn_key >> (2 * vital_bits);
  for (const Side side : both_sides) {
    key = (key << vital_bits) + (vitals[side] ? index(*vitals[side]) + 2 : 1);
  }
  if (std::exchange(pawns.key, key) != key) {
    pawns.survey_nearness(position, evaluator.weights_, evaluator.scenery_, scales, vitals);
  }
  const Tapered learnt =
      evaluator.accumulator_ ? evaluator.accumulator_->output(position, vitals) : Tapered();
  Judgement<Words, Scales> judgement(evaluator, position, pawns, vitals, scales);
  const Side us = position.to_move();
  const int sign = us == Side::White ? 1 : -1;
  const Tapered sum = judgement.sum();
  const Score lead =
      std::clamp(blend((sum * sign) + learnt, judgement.phase()) + (sign * judgement.progress()),
                 -decisive / 2, decisive / 2);
  threats = judgement.threats();
  const Conversion conversion = judgement.conversion(lead > 0 ? us : opponent(us));
  return (lead * conversion.share / Conversion::whole) + (lead > 0 ? conversion.bonus : -conversion.bonus);
}

template <std::size_t Words>
Score Evaluator<Words>::evaluate(const engine::Position<Words>& position, std::uint64_t pawn_key,
                                 Threats<Words>& threats) {
  return tables::Twice<judge>::call(position.tables().cpu, *this, position, pawn_key, threats);
}

template <std::size_t Words>
void Evaluator<Words>::trace(const engine::Position<Words>& position, Trace& trace) {
  trace.uses.clear();
  trace.vitals = vitals_of(position, weights_);
  const TracingScales scales{&trace.uses};
  PawnStructure<Words> pawns;
  pawns.survey(position, weights_, scenery_, scales);
  pawns.survey_nearness(position, weights_, scenery_, scales, trace.vitals);
  Judgement<Words, TracingScales> judgement(*this, position, pawns, trace.vitals, scales);
  judgement.sum();
  trace.fixed = judgement.progress();
  trace.phase = judgement.phase();
  for (const Side side : both_sides) trace.conversions[side] = judgement.conversion(side);
}

#define INSTANTIATE(Words) template class Evaluator<Words>;
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::search
