#include "analysis/material_search.hpp"

#include <algorithm>

#include "endings/final_value.hpp"
#include "engine/attacks.hpp"
#include "engine/generator.hpp"
#include "engine/has_ended.hpp"
#include "search/searcher.hpp"

namespace aanca::analysis {
namespace {

using engine::Move;

constexpr int full_depth = 6;
constexpr int capture_depth = 8;
constexpr int victory = 1'000'000'000;
constexpr std::uint64_t most_positions = 3'000'000;

struct OutOfEffort : std::exception {};

/// Alpha-beta with no pruning by guesswork. Scores are always one side's, since sides need not alternate.
template <std::size_t Words>
class MaterialSearch {
 public:
  MaterialSearch(const tables::Tables<Words>& tables, const engine::Setup& setup, Side side)
      : position_(tables, setup), side_(side), values_(search::piece_values(tables)) {}

  int balance() const {
    int total = 0;
    for (const Piece piece : position_.traits().sides[side_].pieces) {
      const Piece twin = piece_of(kind_of(piece), opponent(side_));
      total += (values_[piece] * (position_.of(piece).size() + position_.in_hand(piece))) -
               (values_[twin] * (position_.of(twin).size() + position_.in_hand(twin)));
    }
    return total;
  }

  MaterialOutcome deepen() {
    MaterialOutcome outcome = {balance(), 0, 0, {}};
    try {
      for (int depth = 0; depth <= full_depth && outcome.result == 0; ++depth) {
        const int score = search(depth, 0, -victory, victory);
        const bool is_over = std::abs(score) == victory;
        outcome = {is_over ? 0 : score, is_over ? score / victory : 0, depth, plies_[0].line};
        if (!is_over) trim(outcome.line, score);
      }
    } catch (const OutOfEffort&) {
      return outcome;
    }
    return outcome;
  }

 private:
  struct Ply {
    engine::MoveList moves;
    std::vector<std::pair<int, Move>> ranked;
    std::vector<Move> line;
    Move killer = Move::pass();
  };

  void trim(std::vector<Move>& line, int score) {
    std::size_t length = 0;
    while (length < line.size() && balance() != score) position_.play(line[length++]);
    line.resize(length);
    while (length-- > 0) position_.undo();
  }

  int final_score() {
    const endings::Value value = endings::final_value(position_);
    if (value.is_drawn()) return 0;
    return value.is_won() == (position_.to_move() == side_) ? victory : -victory;
  }

  /// Captures and promotions, the dearest first; and the other moves after them, if they are wanted.
  void rank(Ply& here, bool quiet_too) const {
    here.ranked.clear();
    for (const Move move : here.moves) {
      int gain = move.has_origin() ? values_[move.piece()] : 0;
      bool is_loud = gain > 0;
      for (const Square victim : position_.victims(move)) {
        gain += values_[position_.at(victim)];
        is_loud = true;
      }
      if (is_loud) {
        here.ranked.emplace_back(2 + std::max(0, (16 * gain) - values_[position_.at(move.from())]), move);
      }
      if (!is_loud && quiet_too) here.ranked.emplace_back(move == here.killer ? 1 : 0, move);
    }
    std::ranges::sort(here.ranked, {},
                      [](const auto& each) { return std::pair(-each.first, each.second.bits()); });
  }

  int search(int depth, std::size_t ply, int floor, int ceiling) {
    if (++positions_ > most_positions) throw OutOfEffort();
    Ply& here = plies_[ply];
    here.line.clear();
    engine::list_moves(position_, here.moves);
    if (here.moves.empty() || engine::ends_without_history(position_)) return final_score();
    if (depth == -capture_depth) return balance();
    const bool ours = position_.to_move() == side_;
    const bool all_moves = depth > 0 || engine::in_check(position_, position_.to_move());
    rank(here, all_moves);
    int best = ours ? -victory - 1 : victory + 1;
    // A side that has a quiet move need not capture.
    if (!all_moves && here.ranked.size() < here.moves.size()) best = balance();
    for (const auto& [order, move] : here.ranked) {
      if (ours ? best >= ceiling : best <= floor) break;
      position_.play(move);
      const int score = search(depth - 1, ply + 1, ours ? std::max(floor, best) : floor,
                               ours ? ceiling : std::min(ceiling, best));
      position_.undo();
      if (ours ? score <= best : score >= best) continue;
      best = score;
      here.line = plies_[ply + 1].line;
      here.line.insert(here.line.begin(), move);
      if (order < 2) here.killer = move;
    }
    return best;
  }

  engine::Position<Words> position_;
  Side side_;
  PerPiece<int> values_;
  std::array<Ply, full_depth + capture_depth + 1> plies_;
  std::uint64_t positions_ = 0;
};

}  // namespace

int material_balance(const engine::Game& game, Side side) {
  return with_tables(game.compiled(), [&](const auto& tables) {
    return MaterialSearch(tables, game.setup(), side).balance();
  });
}

MaterialOutcome search_material(const engine::Game& game, Side side) {
  return with_tables(game.compiled(),
                     [&](const auto& tables) { return MaterialSearch(tables, game.setup(), side).deepen(); });
}

}  // namespace aanca::analysis
