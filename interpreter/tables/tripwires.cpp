#include "tables/tripwires.hpp"

#include <algorithm>

namespace aanca::tables {
namespace {

using core::Number;
using core::Test;

/// For having none of some pieces on the board.
bool lay_for_lack(const rules::Model& model, const PieceSet& who, Side side, Wires& wires) {
  const PieceSet others = model.pieces(side) - who;
  if (who.empty()) return false;
  if (who == model.pieces(side)) return wires.on_empty_side = true;
  const bool is_baring = others.size() == 1 && who.size() > 1 && (who - model.pieces(side)).empty();
  std::vector<Piece>& watched = is_baring ? wires.bared : wires.vanished;
  const Piece piece = is_baring ? others.first() : who.first();
  if (std::ranges::count(watched, piece) == 0) watched.push_back(piece);
  return true;
}

bool lay_for_count(const rules::Model& model, const Test& test, Side side, Wires& wires) {
  const Number& number = test.numbers.front();
  if (number.op == Number::Op::Passes && test.least > 0) return wires.on_pass = true;
  if (number.op == Number::Op::Checks && test.least > 0) return wires.on_check_limit = true;
  if (number.op != Number::Op::Size && number.op != Number::Op::Stock) return false;
  if (test.most == 0 && number.set.op == core::Set::Op::Empty) return wires.on_full_board = true;
  if (const PerSide<PieceSet>* who = core::as_pieces(number.set)) {
    return test.most == 0 && lay_for_lack(model, (*who)[side], side, wires);
  }
  const std::optional<core::Post> post = core::as_post(number.set);
  if (!post || test.least == 0) return false;
  for (const Piece piece : post->pieces[side]) wires.arrived.emplace_back(piece, post->where[side]);
  return true;
}

/// Lays wires of which one fires whenever the test holds for `side`. False if there are no such wires.
bool lay(const rules::Model& model, const Test& test, Side side, Wires& wires) {
  const auto is_wired = [&](const Test& part) { return lay(model, part, side, wires); };
  // All the parts must hold, so a wire for any one of them will do.
  if (test.op == Test::Op::All) return std::ranges::any_of(test.tests, is_wired);
  if (test.op == Test::Op::Any) return std::ranges::all_of(test.tests, is_wired);
  if (test.op == Test::Op::Opponent) return lay(model, test.tests.front(), opponent(side), wires);
  if (test.op == Test::Op::IsSide) return test.side != side;
  return test.op == Test::Op::Within && lay_for_count(model, test, side, wires);
}

void lay_for_sides(const rules::Model& model, const Test& test, PerSide<bool> sides, Wires& wires) {
  for (const Side side : both_sides) {
    if (sides[side] && !lay(model, test, side, wires)) wires.always = true;
  }
}

void lay_for_history(const rules::Model& model, const rules::Ending& ending, Tripwires& wires) {
  if (!ending.needs_history()) {
    lay_for_sides(model, ending.condition.test, ending.sides,
                  wires.claims ? *wires.claims : wires.claims.emplace());
  }
  core::walk(ending.condition.test,
             {.number =
                  [&](const Number& number) {
                    wires.counts_whole_moves = wires.counts_whole_moves || number.op == Number::Op::Moves;
                  },
              .test =
                  [&](const Test& test) {
                    if (test.op == Test::Op::QuietMoves &&
                        (wires.quiet_plies == 0 || 2 * test.least < wires.quiet_plies)) {
                      wires.quiet_plies = 2 * test.least;
                    }
                  }});
}

}  // namespace

Tripwires find_tripwires(const rules::Model& model) {
  Tripwires wires;
  for (const rules::Ending& ending : model.endings) {
    if (ending.tier == rules::Ending::Tier::History) lay_for_history(model, ending, wires);
    if (ending.tier == rules::Ending::Tier::Position) {
      lay_for_sides(model, ending.condition.test, ending.sides, wires.endings);
    }
  }
  for (const core::Counting& rule : model.core.countings) {
    lay_for_sides(model, rule.when, {true, true}, wires.counts);
  }
  return wires;
}

}  // namespace aanca::tables
