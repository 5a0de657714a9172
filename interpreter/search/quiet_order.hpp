#pragma once

#include "search/parameters.hpp"
#include "search/search_stack.hpp"
#include "search/static_exchange.hpp"

namespace aanca::search {

/// What a search gives to all that orders its moves.
template <std::size_t Words>
struct OrderContext {
  engine::Position<Words>& position;
  const Weights& weights;
  const Parameters& tuning;
  HistoryTables& histories;
  /// Captures in turn on one square say what a move risks.
  bool see_is_sound;
};

/// Finds the histories of one ply's quiet moves. It copies what it needs, so that a loop keeps that in
/// registers.
template <std::size_t Words>
class QuietHistories {
 public:
  /// `ply` must have four before it.
  QuietHistories(const OrderContext<Words>& context, const SearchStack<Words>* ply)
      : moves_(context.histories.moves[context.position.to_move()].data()),
        placements_(&context.histories.placements[context.position.to_move()]),
        earlier_{ply[-1].continuations, ply[-2].continuations, ply[-4].continuations},
        threats_(ply->threats.all),
        cells_(context.weights.cells) {}

  [[gnu::always_inline]] QuietHistory of(engine::Move move, Piece mover) const {
    const std::size_t coming = HistoryTables::piece_to(mover, move.to(), cells_);
    const unsigned threats = (threats_.has(move.from()) ? 2U : 0U) + (threats_.has(move.to()) ? 1U : 0U);
    const std::optional<Square> placed = move.placed();
    return {&moves_[HistoryTables::place_of(move, threats)], &(*earlier_[0])[coming], &(*earlier_[1])[coming],
            placed ? &(*placements_)[index(*placed)] : &(*earlier_[2])[coming]};
  }

 private:
  HistoryEntry* moves_;
  HistoryTables::Row* placements_;
  std::array<HistoryTables::Row*, 3> earlier_;
  SquareSet<Words> threats_;
  std::size_t cells_;
};

/// Ranks the quiet moves of a ply: by their histories, by where they go from and to, and by whether they
/// check.
template <std::size_t Words>
class QuietOrder {
  using Move = engine::Move;
  using Set = SquareSet<Words>;

 public:
  /// `places` are those of the quiet moves in the ply's list, and become their ranks.
  static void rank(const OrderContext<Words>& context, const SearchStack<Words>* ply,
                   std::span<Ranked> places) {
    constexpr int killer_rank = 8 * HistoryEntry::limit;
    const engine::Position<Words>& position = context.position;
    const QuietHistories<Words> histories(context, ply);
    const StaticExchange<Words> see(position, context.weights);
    const int escape = context.see_is_sound ? context.tuning.order_escape : 0;
    const int for_check = context.tuning.order_check;
    const Move killer = ply->killer;
    const Move* const moves = ply->moves.begin();
    Mover mover;
    for (Ranked& each : places) {
      const Move move = moves[place_of(each)];
      const Piece piece = position.mover(move);
      if (piece != mover.piece) mover = Mover::of(context, *ply, piece);
      const int rank =
          move == killer ? killer_rank : total_of(histories.of(move, piece)) + mover.preference(move, escape);
      const bool checks = mover.sights.has(move.to()) && see.aims_at(move, ply->targets);
      each = ranked(rank + (checks ? for_check : 0), place_of(each), checks);
    }
  }

 private:
  /// What is the same for all moves of one kind, which mostly follow each other.
  struct Mover {
    Piece piece = Piece::None;
    const Tapered* squares = nullptr;
    Set unsafe;
    /// Where it might attack a target.
    Set sights;

    static Mover of(const OrderContext<Words>& context, const SearchStack<Words>& ply, Piece piece) {
      if (piece == Piece::None) return {};
      const Weights& weights = context.weights;
      Set sights;
      for (const Square target : ply.targets) {
        sights |= context.position.tables().pieces[piece].threats->origins(target);
      }
      return {piece, &weights.table[weights.layout.at(piece, Term::Square)],
              ply.threats.to_class[weights.pieces[piece].rank], sights};
    }

    /// What can be told of a move that has no record yet.
    int preference(Move move, int escape) const {
      constexpr int square_weight = 16;
      const int risk = escape * static_cast<int>(unsafe.has(move.to()));
      if (!move.has_origin()) return -risk;
      return (square_weight * (squares[index(move.to())].early() - squares[index(move.from())].early())) +
             (escape * static_cast<int>(unsafe.has(move.from()))) - risk;
    }
  };
};

}  // namespace aanca::search
