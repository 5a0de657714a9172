#pragma once

#include <algorithm>

#include "engine/generator.hpp"
#include "search/quiet_order.hpp"
#include "search/transposition_table.hpp"

namespace aanca::search {

/// Hands out a ply's moves in stages: the table's move, good captures, quiet moves with the killer first, and
/// bad captures. It lists none until the table's move has failed, and scores no more of them than it has to.
template <std::size_t Words>
class MovePicker {
  using Move = engine::Move;

 public:
  /// `ply` must have four before it.
  MovePicker(const OrderContext<Words>& context, SearchStack<Words>* ply, MoveHash tt_hash)
      : position_(context.position),
        context_(context),
        see_(context.position, context.weights),
        ply_(ply),
        tt_hash_(tt_hash) {}

  void skip_quiet_moves() { wants_quiet_ = false; }
  /// Of the quiet moves that are ranked below the last one given, drops all but the checks.
  void skip_all_but_checks() {
    if (stage_ == Stage::Quiet) ply_->quiet.keep_only_checks();
  }

  /// Whether the last move given was a capture that loses material.
  bool is_bad_capture() const { return stage_ == Stage::BadCaptures; }
  /// Of the last move given.
  bool is_quiet(Move move) const {
    return stage_ == Stage::Quiet || (stage_ == Stage::ScoreCaptures && !see_.is_noisy(move));
  }
  /// Of the last move given, if it is quiet.
  bool looks_like_check(Move move) const {
    return stage_ == Stage::Quiet ? search::looks_like_check(last_quiet_) : see_.aims_at(move, ply_->targets);
  }

  /// `no_move` once there are no more.
  Move next() {
    switch (stage_) {
      case Stage::TtMove:
        stage_ = Stage::ScoreCaptures;
        if (find_tt_move()) return tt_move_;
        [[fallthrough]];
      case Stage::ScoreCaptures:
        list();
        score_captures();
        stage_ = Stage::GoodCaptures;
        [[fallthrough]];
      case Stage::GoodCaptures:
        while (!ply_->noisy.empty()) {
          const Move move = ply_->moves[place_of(ply_->noisy.take_best())];
          if (!context_.see_is_sound || see_.is_at_least(move, good_capture)) return move;
          ply_->bad_captures.push_back(move);
        }
        if (wants_quiet_) score_quiet_moves();
        stage_ = Stage::Quiet;
        [[fallthrough]];
      case Stage::Quiet:
        if (wants_quiet_ && !ply_->quiet.empty()) {
          last_quiet_ = ply_->quiet.take_best();
          return ply_->moves[place_of(last_quiet_)];
        }
        stage_ = Stage::BadCaptures;
        [[fallthrough]];
      case Stage::BadCaptures: break;
    }
    return bad_captures_given_ < ply_->bad_captures.size() ? ply_->bad_captures[bad_captures_given_++]
                                                           : no_move;
  }

  [[gnu::always_inline]] QuietHistory quiet_history(Move move) const {
    return QuietHistories<Words>(context_, ply_).of(move, position_.mover(move));
  }

  HistoryEntry& capture_history(Move move) const {
    return context_.histories.of_capture(
        HistoryTables::piece_to(position_.mover(move), move.to(), context_.weights.cells),
        position_.at(move.to()));
  }

  void update(Move move, int bonus) const {
    if (see_.is_noisy(move)) {
      capture_history(move).update(bonus);
    } else {
      for (HistoryEntry* entry : quiet_history(move)) entry->update(bonus);
    }
  }

 private:
  enum class Stage : std::uint8_t { TtMove, ScoreCaptures, GoodCaptures, Quiet, BadCaptures };

  /// A capture that loses no more than this by static exchange is tried with the good ones.
  static constexpr Score good_capture = -40;

  void list() {
    if (!std::exchange(ply_->is_listed, true)) engine::list_moves(position_, ply_->moves);
  }

  /// The legal moves depend on nothing that the key leaves out, and all 64 bits of it have matched. So a
  /// whole move is looked at only as far as keeps the position sound after a collision.
  bool find_tt_move() {
    if (tt_hash_ == MoveHash::None) return false;
    if (const std::optional<Move> move = ply_->is_listed ? std::nullopt : whole_move(tt_hash_)) {
      const auto& own = position_.of(position_.to_move());
      if (own.has(move->from()) && (position_.tables().squares - own).has(move->to())) {
        tt_move_ = *move;
        return true;
      }
    }
    list();
    const Move* found = std::ranges::find(ply_->moves, tt_hash_, hash_of);
    if (found != ply_->moves.end()) tt_move_ = *found;
    return found != ply_->moves.end();
  }

  /// Sorts the moves in two with no branch, and ranks the noisy ones: by most valuable victim, least valuable
  /// attacker, and capture history.
  void score_captures() {
    constexpr int victim_weight = 16;
    constexpr Score dearest_attacker = 1000;
    const std::span<const Move> moves(ply_->moves.begin(), ply_->moves.end());
    Ranked* const first_noisy = ply_->noisy.open(moves.size());
    Ranked* const first_quiet = ply_->quiet.open(moves.size());
    Ranked* noisy = first_noisy;
    Ranked* quiet = first_quiet;
    for (std::size_t place = 0; place < moves.size(); ++place) {
      const bool is_noisy = see_.is_noisy(moves[place]);
      const bool is_new = moves[place] != tt_move_;
      *noisy = *quiet = ranked(0, place);
      noisy += static_cast<int>(is_noisy) & static_cast<int>(is_new);
      quiet += static_cast<int>(!is_noisy) & static_cast<int>(is_new);
    }
    for (Ranked& each : std::span(first_noisy, noisy)) {
      const Move move = moves[place_of(each)];
      const int risk = std::min(context_.weights.pieces[position_.mover(move)].trade, dearest_attacker);
      each = ranked((victim_weight * see_.gain(move)) - risk + (capture_history(move).value() / 4),
                    place_of(each));
    }
    ply_->noisy.close(noisy);
    ply_->quiet.close(quiet);
    ply_->bad_captures.clear();
    quiet_moves_ = {first_quiet, quiet};
  }

  void score_quiet_moves() {
    tables::Twice<QuietOrder<Words>::rank, Words <= 2>::call(position_.tables().cpu, context_, ply_,
                                                             quiet_moves_);
  }

  engine::Position<Words>& position_;
  const OrderContext<Words>& context_;
  StaticExchange<Words> see_;
  SearchStack<Words>* ply_;
  MoveHash tt_hash_;
  Move tt_move_ = no_move;
  Stage stage_ = Stage::TtMove;
  std::span<Ranked> quiet_moves_;
  Ranked last_quiet_{};
  std::size_t bad_captures_given_ = 0;
  bool wants_quiet_ = true;
};

}  // namespace aanca::search
