#include <cmath>

#include "base/random.hpp"
#include "networks/finder.hpp"
#include "networks/network_file.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "training/gradients.hpp"

namespace aanca::test {
namespace {

using search::HiddenLayer;
using search::Network;

/// The untrained table, with a hidden layer of noise.
std::shared_ptr<const Network> noisy_network(const tables::Compiled& compiled) {
  Random random(1);
  const auto noise = [&](int most) {
    search::Row row{};
    for (std::int16_t& each : row) {
      each = static_cast<std::int16_t>(static_cast<int>(random.below(2001)) * most / 1000 - most);
    }
    return row;
  };
  Network network{search::Weights(compiled).table, HiddenLayer{search::Symmetry::of(compiled), {}}};
  const search::Inputs inputs(compiled, network.hidden->symmetry);
  network.hidden->rows.resize(inputs.rows());
  for (std::size_t bank = 0; bank < inputs.banks(); ++bank) {
    for (const Piece piece : inputs.pieces()) {
      for (std::size_t i = 0; i < inputs.block_size(); ++i) {
        if (i != compiled.model->board.cells()) {
          network.hidden->rows[inputs.block(bank, piece) + i] = noise(40);
        }
      }
    }
    for (std::size_t i = 0; i < search::Inputs::slot_rows; ++i) {
      if (i % (search::Inputs::most_count + 1) != 0) network.hidden->rows[inputs.slots(bank) + i] = noise(40);
    }
  }
  network.hidden->bias = noise(100);
  for (search::Row& row : network.hidden->outputs) row = noise(HiddenLayer::most_output);
  return std::make_shared<const Network>(std::move(network));
}

/// One evaluator for many positions, as in a search.
std::function<int(const engine::Setup&)> judge_of(const Variant& variant,
                                                  std::shared_ptr<const Network> network) {
  const auto weights = std::make_shared<const search::Weights>(*variant.compiled(), std::move(network));
  return with_tables(*variant.compiled(), [&]<std::size_t Words>(const tables::Tables<Words>& tables) {
    const auto evaluator = std::make_shared<search::Evaluator<Words>>(tables, *weights);
    return std::function([variant, weights, evaluator, &tables](const engine::Setup& setup) {
      const engine::Position<Words> position(tables, setup);
      search::Threats<Words> threats;
      return evaluator->evaluate(position, evaluator->pawn_key(position), threats);
    });
  });
}

training::ScoredGame random_game(const Variant& variant, std::size_t plies) {
  Game game(variant);
  training::ScoredGame scored{std::make_shared<const engine::Setup>(game.internal().setup()), {}, {}, 1};
  Random random(7);
  while (scored.moves.size() < plies && !game.outcome().is_over()) {
    const std::vector<engine::Move>& moves = game.internal().legal_moves();
    game.internal().play(scored.moves.emplace_back(moves[random.below(moves.size())]));
    scored.scores.push_back(0);
  }
  return scored;
}

std::vector<training::Units> real_rows(const HiddenLayer& layer) {
  std::vector<training::Units> rows;
  const auto add = [&](const search::Row& row, int unit) {
    std::ranges::transform(row, rows.emplace_back().begin(),
                           [&](int each) { return static_cast<float>(each) / static_cast<float>(unit); });
  };
  for (const search::Row& row : layer.rows) add(row, HiddenLayer::unit);
  add(layer.bias, HiddenLayer::unit);
  for (const search::Row& row : layer.outputs) add(row, HiddenLayer::output_unit);
  return rows;
}

constexpr std::array assorted = {"chess",       "crazyhouse", "atomic", "antichess", "3check",    "duck",
                                 "marseillais", "spartan",    "shogi",  "glinski",   "chu-shogi", "alice"};

TEST_CASE("Updated sums are those made afresh, with or without vector instructions") {
  for (const char* name : assorted) {
    INFO(name);
    const Variant variant = shipped(name);
    const auto network = noisy_network(*variant.compiled());
    const auto updated = judge_of(variant, network);
    const auto portable = judge_of(Variant::load(name, {.portable = true}).value(), network);
    const training::ScoredGame game = random_game(variant, 80);
    const auto position = engine::AnyPosition::create(*variant.compiled(), *game.start);
    for (const engine::Move move : game.moves) {
      position->play(move);
      REQUIRE(updated(position->setup()) == portable(position->setup()));
    }
    CHECK(updated(position->setup()) == judge_of(variant, network)(position->setup()));
    CHECK(updated(*game.start) == judge_of(variant, network)(*game.start));
  }
}

TEST_CASE("The threats are the same with and without a whole judgement") {
  for (const char* name : assorted) {
    INFO(name);
    const Variant variant = shipped(name);
    const search::Weights weights(*variant.compiled());
    const training::ScoredGame game = random_game(variant, 80);
    with_tables(*variant.compiled(), [&]<std::size_t Words>(const tables::Tables<Words>& tables) {
      search::Evaluator<Words> evaluator(tables, weights);
      engine::Position<Words> position(tables, *game.start);
      for (const engine::Move move : game.moves) {
        position.play(move);
        search::Threats<Words> alone;
        search::Threats<Words> judged;
        evaluator.find_threats(position, evaluator.pawn_key(position), alone);
        evaluator.evaluate(position, evaluator.pawn_key(position), judged);
        REQUIRE(alone.all == judged.all);
        REQUIRE(std::ranges::equal(alone.to_class, judged.to_class));
      }
    });
  }
}

TEST_CASE("Where the sides are alike, a position and its reflection have one score") {
  const Variant variant = shipped("crazyhouse");
  const auto judge = judge_of(variant, noisy_network(*variant.compiled()));
  const auto score = [&](const std::string& fen) { return judge(position(variant, fen).internal().setup()); };
  const int plain = score("r3k3/pp3q2/2n5/8/4P3/5B2/PP4P1/R5K1[NNp] w - - 0 1");
  CHECK(plain == score("r5k1/pp4p1/5b2/4p3/8/2N5/PP3Q2/R3K3[Pnn] b - - 0 1"));
  CHECK(plain == score("3k3r/2q3pp/5n2/8/3P4/2B5/1P4PP/1K5R[NNp] w - - 0 1"));
  CHECK(plain != score("r3k3/pp3q2/2n5/8/4P3/5B2/PP4P1/R5K1[Npp] w - - 0 1"));
}

TEST_CASE("Symmetries come from the moves, the goals and the armies") {
  using search::Flip;
  const auto of = [](const Variant& variant) { return search::Symmetry::of(*variant.compiled()); };
  CHECK(of(shipped("chess")) == search::Symmetry{Flip::Ranks, true});
  CHECK(of(shipped("shogi")) == search::Symmetry{Flip::Both, true});
  CHECK(of(shipped("racingkings")).sides != Flip::Ranks);
  CHECK(of(shipped("horde")) == search::Symmetry{Flip::None, true});
  CHECK_FALSE(of(chess_with("win when King reaches a4..a5")).wings);
}

TEST_CASE("The fit sees the score that the search does, and its slopes are those of small changes") {
  for (const char* name : assorted) {
    INFO(name);
    const Variant variant = shipped(name);
    const auto network = noisy_network(*variant.compiled());
    const search::Weights weights(*variant.compiled());
    const search::Inputs inputs(*variant.compiled(), network->hidden->symmetry);
    std::vector<training::Pair> table = training::pairs_of(weights.table);
    std::vector<training::Units> rows = real_rows(*network->hidden);
    training::TermPass terms(weights.layout);
    training::HiddenPass hidden;
    const auto lead = [&](const training::Sample& sample) {
      return terms.forward(sample, table) + hidden.forward(sample, rows);
    };

    // The last position is the only one with a score, and so with a sample; unless it is not quiet.
    training::ScoredGame game = random_game(variant, 24);
    std::optional<training::Sample> sample;
    const auto sampler = training::Sampler::create(*variant.compiled(), weights, &inputs);
    for (game.scores = {0}; !sample; game.moves.pop_back()) {
      sampler->replay(game, 200, [&](const training::Sample& found) { sample = found; });
    }
    const auto position = engine::AnyPosition::create(*variant.compiled(), *game.start);
    for (const engine::Move move : game.moves) position->play(move);
    const int sign = position->to_move() == Side::White ? 1 : -1;
    const float score = training::Forecast(*sample, lead(*sample), 200).score;
    CHECK(std::abs(score - static_cast<float>(sign * judge_of(variant, network)(position->setup()))) < 5);

    std::vector<training::Pair> by_weight(table.size());
    std::vector<training::Units> by_row(rows.size());
    terms.backward(*sample, 1, by_weight);
    hidden.backward(*sample, 1, by_row);
    const auto slope = [&](float& weight, float step) {
      weight += step;
      const float above = lead(*sample);
      weight -= 2 * step;
      const float below = lead(*sample);
      weight += step;
      return (above - below) / (2 * step);
    };
    float error = 0;
    for (const search::Trace::Use use : sample->trace.uses) {
      error = std::max(error, std::abs(slope(table[use.weight][0], 1) - by_weight[use.weight][0]));
    }
    CHECK(error < 0.05);
    for (const std::size_t row :
         {std::size_t{sample->rows[Side::Black].front()}, rows.size() - 3, rows.size() - 5}) {
      for (std::size_t unit = 0; unit < search::hidden_units; unit += 5) {
        CHECK(std::abs(slope(rows[row][unit], 0.001F) - by_row[row][unit]) < 2);
      }
    }
  }
}

TEST_CASE("A network is the same after it is written and read") {
  for (const char* name : {"crazyhouse", "3check", "spartan", "duck"}) {
    const Variant variant = shipped(name);
    const auto network = noisy_network(*variant.compiled());
    const networks::Reading read =
        networks::read_network(networks::network_bytes(*network, *variant.compiled()), *variant.compiled());
    CHECK(read.is_exact);
    CHECK((read.network.table == network->table));
    CHECK((read.network.hidden.value().rows == network->hidden->rows));
    CHECK((read.network.hidden->outputs == network->hidden->outputs));
    CHECK(read.network.hidden->symmetry == network->hidden->symmetry);
  }
}

TEST_CASE("A file that is cut short or has a byte changed is refused") {
  const Variant variant = shipped("gardner");
  const std::string bytes = networks::network_bytes(*noisy_network(*variant.compiled()), *variant.compiled());
  for (std::size_t at = 0; at < bytes.size(); at += 1 + (at / 8)) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    CHECK_THROWS_AS(networks::read_network(changed, *variant.compiled()), InputError);
    CHECK_THROWS_AS(networks::read_network(bytes.substr(0, at), *variant.compiled()), InputError);
  }
}

TEST_CASE("A child takes from its parent's network the pieces that it has not changed") {
  const Variant parent = shipped("chess");
  Network network{search::Weights(*parent.compiled()).table};
  for (search::Tapered& weight : network.table) weight += {1, 2};
  const std::string bytes = networks::network_bytes(network, *parent.compiled());

  const Variant child = chess_with("piece Knight N { leap (3,1) }");
  const networks::Reading read = networks::read_network(bytes, *child.compiled());
  const search::Weights untrained(*child.compiled());
  const auto gain = [&](const char* piece) {
    const std::size_t at = untrained.layout.at(child.piece_named(piece), search::Term::Square, 20);
    return (read.network.table[at] - untrained.table[at]).late();
  };
  CHECK_FALSE(read.is_exact);
  CHECK(gain("Rook") == 2);
  CHECK(gain("Knight") == 0);
  CHECK_FALSE(networks::read_network(bytes, *shipped("capablanca").compiled()).is_useful);
}

TEST_CASE("Each shipped network is for its game as it is today, and for no other") {
  CHECK(networks::shipped_networks().size() >= 10);
  for (const rules::ShippedFile& file : networks::shipped_networks()) {
    INFO(file.name);
    CHECK(find_network(shipped(std::string(file.name))).is_trained());
    CHECK(file.text.size() <= limits::file_bytes);
  }
  const NetworkInfo other = find_network(chess_with("piece Knight N { leap (3,1) }"));
  CHECK_FALSE(other.is_trained());
  CHECK(other.warnings.empty());
  CHECK_FALSE(find_network(shipped("chess"), "none").is_trained());
}

}  // namespace
}  // namespace aanca::test
