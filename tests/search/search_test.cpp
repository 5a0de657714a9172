#include <atomic>
#include <map>

#include "base/random.hpp"
#include "search/aims.hpp"
#include "search/searcher.hpp"
#include "search/static_exchange.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace aanca::test {
namespace {

using search::Finding;
using search::Searcher;

const search::Settings small{.hash_megabytes = 2, .solves_endings = false};

Move first_of(const Finding& finding) {
  return static_cast<Move>(finding.line.at(0).bits());
}

Finding think(const Game& game, std::uint64_t nodes = 30'000, const search::Settings& settings = small) {
  return Searcher(game.variant().compiled(), settings).search(game.internal(), {.nodes = nodes});
}

std::string best(const std::string& name, const std::string& fen, const std::string& moves = "") {
  const Game game = position(shipped(name), fen, moves);
  return game.san(first_of(think(game)));
}

/// White's result, with each side at its own level.
std::string play_out(Game game, const search::Settings& white, const search::Settings& black,
                     std::uint64_t nodes) {
  Searcher first(game.variant().compiled(), white);
  Searcher second(game.variant().compiled(), black);
  while (!game.outcome().is_over() && game.moves_played() < 600) {
    game.play(first_of((game.white_to_move() ? first : second).search(game.internal(), {.nodes = nodes})));
  }
  return game.outcome().result;
}

TEST_CASE("It finds the capture that Central Point's inventor warns of, at the first depth") {
  Game game(shipped("central-point"));
  game.play_text("1. b3 f5");
  const Finding finding = Searcher(game.variant().compiled(), small).search(game.internal(), {.depth = 1});
  CHECK(game.san(first_of(finding)) == "Bxg7");
  CHECK(finding.score > 300);
}

TEST_CASE("Mates are counted in moves, from the side to move") {
  // Morphy's problem: 1. Ra6 bxa6 2. b7#.
  Game game = position(shipped("chess"), "kbK5/pp6/1P6/8/8/8/8/R7 w");
  const Finding finding = think(game, 200'000);
  CHECK(game.san(first_of(finding)) == "Ra6");
  CHECK(finding.mate == 2);
  game.play_text("Ra6");
  CHECK(think(game).mate == -1);
  game.play_text("bxa6 b7");
  CHECK(think(game).line.empty());
  CHECK(think(game).mate == 0);
}

TEST_CASE("It plays toward whatever the endings reward") {
  CHECK(best("kingofthehill", "k7/8/8/8/8/4K3/q7/8 w").back() == '4');
  CHECK(think(position(shipped("3check"), "4k3/8/8/8/8/8/q7/1R2K3 w - - 1+3 0 1")).mate == 1);
  CHECK(think(position(shipped("antichess"), "r7/8/8/8/8/8/8/1R6 w")).mate == 1);
  CHECK(think(position(shipped("racingkings"), "8/8/7K/8/8/k7/8/8 w")).mate == 2);
  CHECK(best("atomic", "3qk3/8/8/8/8/8/8/3RK3 w").starts_with("Rxd8"));
  CHECK(best("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w") == "N@f7#");
}

TEST_CASE("Where losing pieces wins, it beats a random mover") {
  for (const char* name : {"antichess", "suicide"}) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
      CHECK(play_out(Game(shipped(name)), small, {.hash_megabytes = 2, .level = 0, .seed = seed}, 10'000) ==
            "1-0");
    }
  }
}

TEST_CASE("A side sheds its pieces only where having the fewest wins") {
  const auto sheds = [](const char* name) {
    return search::aims_of(*shipped(name).compiled()).sheds_pieces[Side::White];
  };
  for (const char* name : {"antichess", "giveaway", "suicide", "losers"}) CHECK(sheds(name));
  for (const char* name : {"chess", "shatranj", "courier", "extinction", "horde", "shatar"}) {
    CHECK_FALSE(sheds(name));
  }
}

TEST_CASE("A turn of two moves is searched as one side's") {
  // The Knight needs both moves to reach the Queen.
  Game game = position(shipped("marseillais"), "7k/8/8/2q5/8/8/7P/N6K w - - 0 9");
  const Finding finding = think(game);
  REQUIRE(finding.line.size() >= 2);
  CHECK(game.san(first_of(finding)) == "Nb3");
  game.play(first_of(finding));
  CHECK(game.san(static_cast<Move>(finding.line[1].bits())) == "Nxc5");
}

TEST_CASE("Repetition is a draw or a loss, as the file says") {
  const std::string perpetual = "6k1/6p1/8/7Q/8/8/qr6/6K1 w";
  const Finding drawn = think(position(shipped("chess"), perpetual));
  CHECK(drawn.score == 0);
  const Variant strict =
      chess_with("rule repetition { lose when position repeats 3 times by perpetual check }");
  CHECK(think(position(strict, perpetual)).score < -300);
}

TEST_CASE("A lead that cannot win counts for nothing, by each game's own moves") {
  CHECK(std::abs(think(position(shipped("central-point"), "1k5/7/7/7/7/7/1A3K1 w")).score) < 50);
  CHECK(think(position(shipped("chess37"), "**1k1**/*5*/7/7/7/*5*/**NK1** w")).score > 200);
}

TEST_CASE("Solved endings are played perfectly") {
  // The longest mate with a Rook takes 16 moves.
  const Game game = position(shipped("chess"), "8/8/8/8/8/2k5/1R6/K7 w");
  const Finding finding = think(game, 100'000, {.hash_megabytes = 2});
  CHECK(finding.mate == 16);
  CHECK(finding.line.size() == 31);
}

TEST_CASE("Derived values are in the accepted order, and a file's own come first") {
  const auto values_in = [](const Variant& variant) {
    const PerPiece<int> values = search::piece_values(*variant.compiled());
    std::map<std::string, int> named;
    for (const Piece piece : variant.compiled()->model->pieces(Side::White)) {
      named[variant.compiled()->model->kind(piece).name] = values[piece];
    }
    return named;
  };
  auto chess = values_in(shipped("chess"));
  for (const auto& [name, accepted] :
       {std::pair("Pawn", 100), {"Knight", 320}, {"Bishop", 330}, {"Rook", 500}, {"Queen", 950}}) {
    CHECK(std::abs(chess[name] - accepted) < accepted / 6);
  }
  CHECK(values_in(shipped("chess37"))["Rook"] < chess["Rook"] * 3 / 4);
  CHECK(values_in(chess_with("piece Knight N { leap (2,1); value 12 }"))["Knight"] == 1200);

  const std::string choice = "7k/8/8/8/1n3r2/8/3B4/K7 w";
  CHECK(best("chess", choice) == "Bxf4");
  const Game odd =
      position(chess_with("piece Knight N { leap (2,1); value 12 }"), "6k1/7p/7r/8/1n6/8/P2B4/K7 w");
  CHECK(odd.san(first_of(think(odd))) == "Bxb4");
}

TEST_CASE("Limits are kept, and one thread repeats exactly") {
  const Game game(shipped("chess"));
  Searcher searcher(game.variant().compiled(), small);
  const Finding first = searcher.search(game.internal(), {.nodes = 20'000});
  CHECK(first.nodes <= 20'001);
  CHECK(first.depth > 4);
  searcher.forget();
  CHECK(searcher.search(game.internal(), {.nodes = 20'000}).line == first.line);
  CHECK(searcher.search(game.internal(), {.depth = 3}).depth == 3);

  const engine::Move poor(static_cast<std::uint64_t>(game.parse_move("f3")));
  CHECK(searcher.search(game.internal(), {.depth = 4, .only = {poor}}).line.at(0) == poor);
}

TEST_CASE("Several threads stop when asked, and there is always a move") {
  const Game game(shipped("chess"));
  Searcher searcher(game.variant().compiled(), {.threads = 3, .hash_megabytes = 2});
  std::atomic<bool> stop = false;
  const Finding finding =
      searcher.search(game.internal(), {}, &stop, [&](const Finding& so_far) { stop = so_far.depth >= 7; });
  CHECK(finding.depth <= 8);
  CHECK_NOTHROW(game.san(first_of(finding)));
  CHECK_NOTHROW(game.san(first_of(searcher.search(game.internal(), {}, &stop))));
}

TEST_CASE("In every shipped game the best line is legal") {
  for (const std::string& name : Variant::shipped()) {
    INFO(name);
    Game game(shipped(name));
    Searcher searcher(game.variant().compiled(), small);
    for (int round = 0; round < 4 && !game.legal_moves().empty(); ++round) {
      for (const engine::Move move : searcher.search(game.internal(), {.nodes = 3000}).line) {
        REQUIRE_NOTHROW(game.play(static_cast<Move>(move.bits())));
      }
    }
    CHECK(game.moves_played() > 0);
  }
}

TEST_CASE("Where every move captures, a shallow search stays shallow") {
  const Game game(shipped("clobber10"));
  // Two plies of this game have 31,252 lines in all.
  Searcher searcher(game.variant().compiled(), small);
  CHECK(searcher.search(game.internal(), {.depth = 2, .nodes = 100'000}).nodes < 31'252);
}

TEST_CASE("Any value of any parameter gives a legal line") {
  for (const char* name : {"chess", "crazyhouse", "antichess"}) {
    const Game game(shipped(name));
    for (const search::NamedParameter& parameter : search::named_parameters()) {
      for (const int value : {0, search::most_parameter}) {
        INFO(name << " " << parameter.name << " " << value);
        search::Settings settings{.hash_megabytes = 1, .solves_endings = false};
        settings.parameters.*parameter.member = value;
        Game ahead = game;
        for (const engine::Move move : think(game, 1500, settings).line) {
          REQUIRE_NOTHROW(ahead.play(engine::handle_of(move)));
        }
      }
    }
  }
}

TEST_CASE("Where captures explode, an exchange counts all that goes up") {
  const Game game = position(shipped("atomic"), "2q4k/3p2pp/8/8/r7/8/1N4PP/3R3K w");
  const search::Weights weights(game.internal().compiled());
  const auto trade = [&](const char* piece) {
    return weights.pieces[game.variant().piece_named(piece)].trade;
  };
  with_tables(game.internal().compiled(), [&]<std::size_t Words>(const tables::Tables<Words>& tables) {
    const engine::Position<Words> board(tables, game.internal().setup());
    const search::StaticExchange<Words> see(board, weights);
    const auto move = [&](const char* text) { return engine::move_behind(game.parse_move(text)); };
    CHECK(see.gain(move("Rxd7")) == trade("Pawn") + trade("Queen") - trade("Rook"));
    CHECK(see.gain(move("Nxa4")) == trade("Rook") - trade("Knight"));
    // A Rook that took the Knight on c4 would lose more than it won; a Queen that took the Rook on c1,
    // likewise.
    CHECK(see.is_at_least(move("Nc4"), 0));
    CHECK(see.is_at_least(move("Rc1"), 0));
    CHECK_FALSE(see.is_at_least(move("Rxd7"), trade("Queen")));
  });
}

TEST_CASE("Each level beats one far below it") {
  const Game start(shipped("central-point"));
  const auto at = [](int level) { return search::Settings{.hash_megabytes = 2, .level = level, .seed = 1}; };
  CHECK(play_out(start, at(0), at(2), 3000) == "0-1");
  CHECK(play_out(start, at(1), at(6), 3000) == "0-1");
  CHECK(play_out(start, at(10), at(3), 3000) == "1-0");
}

/// For White, by the values that are taught.
int material_of(const Game& game) {
  const std::map<char, int> values = {{'P', 1},  {'N', 3},  {'B', 3},  {'R', 5},  {'Q', 9},
                                      {'p', -1}, {'n', -3}, {'b', -3}, {'r', -5}, {'q', -9}};
  const std::string fen = game.fen();
  int total = 0;
  for (const char letter : fen.substr(0, fen.find(' '))) {
    total += values.contains(letter) ? values.at(letter) : 0;
  }
  return total;
}

/// What White is left with after the worst capture in reply to the move just made.
int after_the_reply(Game& game) {
  constexpr int mate = 100;
  if (game.outcome().is_over()) return game.outcome().result == "1-0" ? mate : 0;
  int worst = material_of(game);
  for (const Move reply : std::vector(game.legal_moves())) {
    if (game.internal().position().victims(engine::move_behind(reply)).empty()) continue;
    game.play(reply);
    worst = std::min(worst, material_of(game));
    game.undo();
  }
  return worst;
}

TEST_CASE("Level 1 loses to a beginner, who only counts material and looks at one reply") {
  std::map<std::string, int> results;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Game game(shipped("chess"));
    Random random(seed);
    Searcher computer(game.variant().compiled(), {.hash_megabytes = 2, .level = 1, .seed = seed});
    while (!game.outcome().is_over() && game.moves_played() < 200) {
      std::map<std::pair<int, std::uint64_t>, Move> choices;
      for (const Move move : game.white_to_move() ? std::vector(game.legal_moves()) : std::vector<Move>()) {
        game.play(move);
        choices[{after_the_reply(game), random.next()}] = move;
        game.undo();
      }
      game.play(choices.empty() ? first_of(computer.search(game.internal(), {})) : choices.rbegin()->second);
    }
    ++results[game.outcome().result];
  }
  CHECK(results["1-0"] > results["0-1"]);
}

TEST_CASE("It sees every ending of the last tier, whatever the ending says of the past") {
  const auto mate = [](const std::string& rules, const std::string& fen) {
    const Game game = position(chess_with(rules), fen);
    return Searcher(game.variant().compiled(), small).search(game.internal(), {.depth = 10}).mate;
  };
  const std::string near_the_hill = "rnbqkbnr/pppppppp/8/8/8/4K3/PPPPPPPP/RNBQ1BNR w kq";
  CHECK(mate("win when King reaches d4..e5, unless position repeats 2 times", near_the_hill) == 1);
  CHECK(mate("win when King reaches d4..e5, unless position is dead", near_the_hill) == 1);
  CHECK(mate("win when King reaches d4..e5, unless 50 moves without capture or Pawn move", near_the_hill) ==
        1);
  // Black can only go to and fro, and White wins by waiting.
  CHECK(mate("rule fifty-moves { White win after 3 moves without capture }", "k7/8/1K6/8/8/8/8/8 w") == 3);
  // The mate in 2 comes too late.
  CHECK_FALSE(mate("rule fifty-moves { draw after 1 move without capture }", "k7/8/2K5/8/8/8/8/7R w"));
}

TEST_CASE("A win is counted in turns, from the middle of one or past a check") {
  const auto mate = [](const std::string& fen) {
    return think(position(chess_with("a turn is 2 moves\nWhite win when King reaches rank 8"), fen)).mate;
  };
  CHECK(mate("8/8/K7/8/8/8/8/7k w - - 0 1") == 1);
  CHECK(mate("8/8/K7/8/8/8/8/7k w - - 0 1 made=1") == 2);
}

}  // namespace
}  // namespace aanca::test
