// Small cases for faults that other variant programs have had.

#include "support/catch.hpp"
#include "support/games.hpp"

namespace aanca::test {

namespace {

const std::string cannon = "use pieces Cannon";

std::size_t count(const Variant& variant, const std::string& fen) {
  const Game game = position(variant, fen);
  CHECK(coordinates(game).size() == game.legal_moves().size());
  CHECK(sans(game).size() == game.legal_moves().size());
  return perft(game, 1).nodes;
}

Words moves(const std::string& lines, const std::string& fen) {
  return sans(position(chess_with(lines), fen));
}

TEST_CASE("A capture is illegal if its blast takes the royal piece, or the last shield on a path to it") {
  const auto may_take_on_d5 = [](const std::string& fen) {
    return destinations(position(shipped("atomic"), fen), "d1").contains("d5");
  };
  CHECK(may_take_on_d5("k4r2/8/8/3p4/4N3/8/8/3RK3 w"));
  CHECK_FALSE(may_take_on_d5("k3r3/8/8/3p4/4N3/8/8/3RK3 w"));
  CHECK_FALSE(may_take_on_d5("k3r3/8/4n3/3p4/4N3/8/8/3RK3 w"));
  // A Pawn outlasts the blast.
  CHECK(may_take_on_d5("k3r3/8/8/3p4/4P3/8/8/3RK3 w"));
  CHECK_FALSE(may_take_on_d5("k7/8/8/3pK3/8/8/8/3R4 w"));
}

}  // namespace

TEST_CASE("Checks and pins by pieces that are not straight sliders", "[engine]") {
  CHECK(moves("use pieces Mao", "7k/8/8/8/8/3h4/3R4/4K3 w") == words("Rxd3 Kd1 Ke2 Kf1"));
  CHECK(moves(cannon, "4c2k/8/4r3/8/R7/8/8/4K3 w") == words("Re4 Kd1 Kd2 Kf1 Kf2"));
  CHECK(moves(cannon, "4c2k/8/8/3p4/4P3/8/8/4K3 w") == words("exd5 Kd1 Kd2 Kf1 Kf2"));
  CHECK(moves(cannon, "4c2k/8/8/4N3/8/4B3/8/4K3 w") == words("Kd1 Kd2 Ke2 Kf1 Kf2"));
  CHECK(count(chess_with(cannon), "4c2k/8/8/8/R7/8/8/4K3 w") == 18);
  CHECK(!moves(cannon, "4c2k/8/8/8/R7/8/8/4K3 w").contains("Re4"));
  CHECK(moves("use pieces Griffon", "7k/8/3g4/8/8/R7/8/4K3 w") == words("Re3 Kd1 Kd2 Kf1 Kf2"));
  CHECK(moves("use pieces Nightrider as S", "k7/8/8/2s5/8/7R/8/4K3 w") == words("Rd3 Kd1 Kd2 Ke2 Kf1 Kf2"));
}

TEST_CASE("Castling is judged by the position that it leaves", "[engine]") {
  CHECK(count(shipped("shako"), "5k4/10/10/10/10/10/10/10/rR3K4/10 w Q -") == 12);
  CHECK(count(chess_with(cannon), "4k3/8/8/8/8/8/8/c3K2R w K -") == 14);
  CHECK(count(chess_with("never King faces King"), "6k1/8/8/8/8/8/8/4K2R w K -") == 14);
}

TEST_CASE("A castling that looks like a king's step has its own text", "[engine]") {
  const Variant variant =
      chess_with(board("1k4/6/6/6/6/3K1R") + "rule castling { King castles 1 square toward Rook }");
  CHECK(count(variant, "1k4/6/6/6/6/3K1R w K -") == 12);
  CHECK(placement(position(variant, "", "d1f1")) == "1k4/6/6/6/6/3RK1");
  CHECK(placement(position(variant, "", "d1e1")) == "1k4/6/6/6/6/4KR");
}

TEST_CASE("En passant takes the piece that passed, whatever captures it", "[engine]") {
  const Variant stepper =
      chess_with("piece Stepper S { like Pawn; step sideways, move only }\nStepper captures en passant");
  CHECK(placement(position(stepper, "4k3/8/8/8/3s4/8/4P3/4K3 w", "e2e4 d4e3")) == "4k3/8/8/8/8/4s3/8/4K3");
  CHECK(placement(position(shipped("berolina"), "4k3/8/8/8/2Pp4/8/2P5/4K3 w", "c2e4 d4d3")) ==
        "4k3/8/8/8/2P5/3p4/8/4K3");
  CHECK(sans(position(shipped("antichess"), "8/2p5/8/3P4/8/8/8/7R b", "c7c5")) == words("dxc6"));
  CHECK(contains(position(shipped("grand"), "9k/10/2p7/10/3P6/10/10/10/10/K9 b", "c8c6").fen(), " w - c7 "));
}

TEST_CASE("Pawns obey zones, and give check where they cannot move", "[engine]") {
  CHECK(moves("White Pawn stays in ranks 2..4", "4k3/8/8/3p4/4P3/8/8/4K3 w") == words("Kd1 Kd2 Ke2 Kf1 Kf2"));
  CHECK(sans(position(shipped("grand"), "4k5/3P6/10/10/10/10/10/10/1NBQ1CABN1/R3K4R b")) ==
        words("Kd10 Ke9"));
}

TEST_CASE("A promoted piece goes to hand as what it was, also after a trip through FEN", "[engine]") {
  const Variant variant = chess_with("Knight promotes in last rank to Queen", "crazyhouse");
  const std::string from_pawn = position(variant, "1r5k/P7/8/8/8/8/8/7K[] w", "a8=Q").fen();
  const std::string from_knight = position(variant, "1r5k/2N5/8/8/8/8/8/7K[] w", "Na8=Q").fen();
  CHECK(placement(position(variant, from_pawn, "Rxa8")) == "r6k/8/8/8/8/8/8/7K[p]");
  CHECK(placement(position(variant, from_knight, "Rxa8")) == "r6k/8/8/8/8/8/8/7K[n]");
}

TEST_CASE("Rare meetings of rules", "[engine]") {
  SECTION("A capture on the way and en passant are one move if they take the same piece") {
    const Game game = position(chess_with("Pawn also { step right capturing then step forward }"),
                               "4k3/8/8/2Pp4/8/8/8/K7 w - d6");
    CHECK(game.legal_moves().size() == 5);
  }
  SECTION("A piece that cannot be jumped cannot be captured by jumping") {
    const Variant variant =
        chess_with("piece Rook R { hop forward, capturing the piece jumped }\nRook cannot jump Pawn");
    CHECK(destinations(position(variant, "4k3/8/8/8/8/p7/8/R3K3 w"), "a1").empty());
  }
  SECTION("A right that only takes a move away is still written to the FEN") {
    const Variant variant = chess_with("Rook captures en passant\nRook cannot capture Pawn if protected");
    CHECK(contains(position(variant, "1r2k3/1p6/R7/8/8/8/8/4K3 b", "b5").fen(), " b6 "));
  }
  SECTION("A check mark after a pawn's move is no promotion") {
    const Variant variant = chess_with("piece Tokin +P { step any }\nPawn may promote in rank 4");
    CHECK(placement(position(variant, "8/8/8/3k4/8/4P3/8/4K3 w", "e4+")) == "8/8/8/3k4/4P3/8/8/4K3");
  }
}

TEST_CASE("An endless supply never runs out", "[engine]") {
  const auto hands_after = [](const std::string& lines, const std::string& move) {
    const Variant variant = chess_with("White has an endless supply of Knight\n" + lines);
    const std::string fen = position(variant, "4k3/8/8/8/8/8/8/R3K3[N] w Q", move).fen();
    return fen.substr(fen.find('['), 3);
  };
  CHECK(hands_after("", "N@c3") == "[N]");
  CHECK(hands_after("on move { remove a Knight from the own hand }", "Ra2") == "[N]");
  CHECK(hands_after("Knight enters by gating in rank 1", "Ra2/N") == "[N]");
  CHECK(hands_after("piece Horse +N { step any }\npieces may be dropped promoted", "+N@c3") == "[N]");
}

TEST_CASE("A move that would take a King into hand is a check", "[engine]") {
  const Variant variant = chess_with("on move by Knight { take adjacent enemy pieces into the own hand }");
  // The Knight reaches b6 and c7, which are next to a7, b7 and b8.
  CHECK(destinations(position(variant, "k7/8/8/3N4/8/8/8/7K b"), "a8").empty());
}

TEST_CASE("A King is in check from a move that would change it and then take it", "[engine]") {
  const Variant variant = chess_with(
      "on move by Knight { turn adjacent enemy pieces into Pawn; take adjacent enemy Pawns into the own hand "
      "}");
  CHECK(position(variant, "k7/8/2N5/8/8/8/8/7K b").in_check());
  CHECK(!position(variant, "k7/8/8/8/4N3/8/8/7K b").in_check());
}

TEST_CASE("A piece is attacked by a move whose effect would take it", "[engine]") {
  const Variant variant = chess_with(
      "on move by Knight { take adjacent enemy Queens into the own hand }\nlose when Queen is attacked");
  CHECK(position(variant, "q6k/8/2N5/8/8/8/8/6K1 b").outcome().is_over());
  CHECK(!position(variant, "q6k/8/8/8/5N2/8/8/6K1 b").outcome().is_over());
}

TEST_CASE("Each move is counted once, and none is lost", "[engine]") {
  CHECK(count(shipped("minishogi"), "k4/2G2/1G3/5/4K[P] w") == 30);
  CHECK(count(chess_with("piece X X { like Rook; step orthogonal; leap (2,0) }"), "7k/8/8/8/8/8/8/X6K w") ==
        16);
  CHECK(count(shipped("cylinder"), "7k/8/8/8/3R4/8/8/K7 w") == 19);
  CHECK(destinations(position(chess_with("piece X X { ride (3,1) }"), "7k/8/8/8/8/8/8/X6K w"), "a1") ==
        words("b4 c7 d2 g3"));
  CHECK(count(shipped("crazyhouse"), "k7/8/8/8/8/8/8/7K[PNBRQ] w") == 299);
}

}  // namespace aanca::test
