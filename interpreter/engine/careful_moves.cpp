// The general move generator, for any piece and any rule.
//
// It works on sets of targets as the fast path does, but sorts each set in three: those that Safety shows to
// be legal, those that it shows not to be, and those in doubt, which MoveFinisher settles one by one. The
// invariant is that a target is called sure only where the move does nothing that Safety leaves out of
// account; a capture on the way, a royal piece that is made or unmade, or a check that is forbidden puts it
// in doubt. Doubt costs only time. Routes with the same end and the same victims fall into one set, which is
// why they are one move.

#include "engine/careful_moves.hpp"

#include <tuple>
#include <utility>

#include "engine/drops.hpp"
#include "engine/move_finisher.hpp"
#include "engine/plain_attacks.hpp"
#include "engine/target_sorter.hpp"

namespace aanca::engine {
namespace {

template <std::size_t Words>
class CarefulMoves {
  using Set = SquareSet<Words>;
  using Sorted = SortedTargets<Words>;
  using Ends = RouteEnds<Words>;

 public:
  CarefulMoves(Position<Words>& position, const Safety<Words>& safety, Wanted wanted, Sink& sink,
               const Restraints<Words>* restraints)
      : position_(position),
        safety_(safety),
        restraints_(restraints),
        sorter_(position, safety, restraints),
        finisher_(position, safety, sink),
        us_(position.to_move()),
        traits_(position.traits().sides[us_]),
        empty_(position.empty_squares()),
        quiet_stops_(wants_quiet_moves(wanted) ? empty_ : Set()),
        wants_only_captures_(!wants_quiet_moves(wanted)) {}

  void pieces(const Set& movers) {
    Set plain = movers - (position_.passed().any() ? en_passant_capturers(position_) : Set());
    if (restraints_ != nullptr) plain -= restraints_->granted;
    for (const Square from : movers) {
      if constexpr (Words == 1) {
        const tables::Glance& glance = position_.tables().glances.moves(position_.at(from), from);
        if (glance.exists() && plain.has(from)) {
          const Set targets = glance(position_.occupied()) & (position_.of(opponent(us_)) | quiet_stops_);
          if (targets.empty()) continue;
          const Sorted sorted = sorter_.sort_moves(from, sorter_.unmasked(from, targets));
          finisher_.offer(Move(from, {}), sorted.sure, sorted.doubtful);
          continue;
        }
      }
      piece(from);
    }
  }

  [[gnu::noinline]] void piece(Square from) {
    if (restraints_ != nullptr && restraints_->granted.has(from)) [[unlikely]] {
      granted_piece(from);
      return;
    }
    const Piece piece = position_.at(from);
    const tables::PieceTables<Words>& entry = position_.tables().pieces[piece];
    const Set prey = entry.has_immune_prey ? prey_of(position_, piece) : position_.of(opponent(us_));
    Ends ends = plain_ends(position_, piece, from);
    std::size_t victims = 0;
    // Routes come in order of their victims, and those with the same victims are gathered into one set.
    for (const tables::SpecialRoute& route : entry.movement->extras[index(from)].specials) {
      if (route.leaves_copy || (route.to == from && route.victims == 0) || !can_follow(route, from, prey)) {
        continue;
      }
      if (route.victims != victims) {
        offer(from, std::exchange(victims, route.victims), std::exchange(ends, {}), prey);
      }
      ends.quiet.add_if(route.moves, route.to);
      ends.captures.add_if(route.captures, route.to);
    }
    offer(from, victims, ends, prey);
  }

  void castles(Square from) {
    if (restraints_ != nullptr && replacement_of(position_, from) != nullptr) return;
    const std::vector<tables::Castle>& castles = position_.extras(from).castles;
    for (std::size_t i = 0; i < castles.size(); ++i) {
      if (!is_ready(position_, castles[i])) continue;
      const Move move = Move(from, {}).with_type(Move::Type::Castle).with_detail(i);
      const Set to = Set::of(castles[i].to);
      if (is_plainly_safe(from, castles[i])) {
        const Foreseen foreseen = foresee_castling(move.with_to(castles[i].to));
        finisher_.offer(move, foreseen == Foreseen::Legal ? to : Set(),
                        foreseen == Foreseen::Unknown ? to : Set());
      } else if (!crossing_violation(position_, from, castles[i])) {
        finisher_.offer(move, {}, to);
      }
    }
  }

  void drops() {
    for (const Piece piece : droppable(position_)) {
      arrive(Move::Type::Drop, piece, drop_squares(position_, piece), position_.movement(piece).tests_drops,
             position_.movement(piece).tests_checking_drops);
    }
  }

  /// Copies of one kind on one square are one move, whichever piece makes them.
  void copies() {
    for (const Piece piece : traits_.pieces) {
      if (!position_.movement(piece).has_copies) continue;
      const std::vector<Set>& copies = position_.tables().pieces[piece].copies;
      Set squares;
      for (const Square from : Set(position_.of(piece))) {
        if (!has_own_quiet_moves(position_, from)) continue;
        squares |= copies.empty() ? copies_by_routes(from) : copies[index(from)] & empty_;
      }
      arrive(Move::Type::Copy, piece, squares, position_.movement(piece).tests_copies, false);
    }
  }

  void finish() { finisher_.try_checks(); }

 private:
  /// Whether the sets show that a castling meets no check, so that it need not be played to see.
  bool is_plainly_safe(Square from, const tables::Castle& castle) const {
    return safety_.royals().has(from) && safety_.royal_by_sets() && safety_.sees_every_threat() &&
           !safety_.in_check() && !traits_.has_facing_bans &&
           !position_.traits().sides[opponent(us_)].has_picky_hoppers && safety_.clears(castle);
  }

  Foreseen foresee_castling(Move move) {
    const auto follows = [&](const tables::Hazard& hazard) {
      return hazard.type != tables::Hazard::Type::None && hazard.script->acts.has(core::Act::Quiet) &&
             hazard.script->who.has(position_.at(move.from()));
    };
    const bool has_more = position_.traits().has_placement || traits_.castling_has_effects ||
                          std::ranges::any_of(traits_.hazards, follows);
    return has_more ? Foreseen::Unknown : foresee_bans(position_, move, core::Act::Quiet);
  }

  /// As `can_take`, but the one royal piece needs no playing to see which squares it may cross.
  bool can_follow(const tables::SpecialRoute& route, Square from, const Set& prey) {
    if (!safety_.royals().has(from) || !crossings_by_sets()) return can_take(position_, route, from, prey);
    if (!is_open(position_, route, from, prey)) return false;
    if (!attacked_) attacked_ = safety_.attacks(position_.occupied() - safety_.royals());
    return std::ranges::none_of(route.checks, [&](const tables::Check& check) {
      return check.need == tables::Need::Safe && attacked_->has(check.square);
    });
  }

  bool crossings_by_sets() const { return safety_.exact() && safety_.royal_by_sets(); }

  bool is_royal(Piece piece) const { return position_.movement(piece).royalty != rules::Royalty::None; }

  [[gnu::noinline]] Set copies_by_routes(Square from) {
    const Set prey = prey_of(position_, position_.at(from));
    Set squares;
    for (const tables::SpecialRoute& route : position_.extras(from).specials) {
      squares.add_if(route.leaves_copy && empty_.has(route.to) && can_take(position_, route, from, prey),
                     route.to);
    }
    return squares;
  }

  /// Where a royal piece that comes onto the board might be in check.
  [[gnu::noinline]] Set perils_of_arrival() const {
    if (safety_.royals().any() || traits_.tests_royal_moves || traits_.has_facing_bans ||
        position_.traits().sides[opponent(us_)].has_hoppers || position_.traits().has_board_effects) {
      return Set::all();
    }
    return attacks_by(position_, opponent(us_), position_.of(opponent(us_)),
                      [](Piece) { return Set::all(); });
  }

  void arrive(Move::Type type, Piece piece, const Set& squares, bool all_are_tested, bool check_matters) {
    if (squares.empty()) return;
    Set suspect = check_matters ? sorter_.could_check_from(piece) : Set();
    if (is_royal(piece)) suspect |= perils_of_arrival();
    const Sorted sorted = all_are_tested || suspect == Set::all()
                              ? Sorted{{}, squares}
                              : sorter_.sort(squares, safety_.open(), suspect);
    finisher_.offer(Move::arrival(type, piece), sorted.sure, sorted.doubtful);
  }

  [[gnu::noinline]] void granted_piece(Square from) {
    list_candidates(position_, from, Purpose::Play, candidates_);
    for (auto [move, targets] : candidates_) {
      const bool takes_elsewhere = move.type() == Move::Type::EnPassant || move.detail() != 0;
      const Set on_pieces = move.type() == Move::Type::Normal ? targets - empty_ - Set::of(from) : Set();
      const Set capturing = takes_elsewhere ? targets : on_pieces;
      if (wants_only_captures_) targets = capturing;
      if (move.piece() != Piece::None) {
        finisher_.offer(move, {}, targets - promoting_to(move, targets, capturing));
      } else if (takes_elsewhere) {
        offer_tested(move, targets);
      } else {
        const Set simple = move.is_plain() ? sorter_.unmasked(from, targets - position_.of(us_)) : Set();
        const Set others = move.is_plain() ? targets & position_.of(us_) : targets;
        Sorted sorted = sorter_.sort_moves(from, simple);
        sorted.doubtful |= others;
        promote(move, simple | others, sorted, capturing);
      }
    }
  }

  /// Those of `targets` where the usual promotion already gives this move, with the piece that it becomes.
  Set promoting_to(Move move, const Set& targets, const Set& capturing) {
    const Move plain = Move(move.from(), {}).with_type(move.type()).with_detail(move.detail());
    const auto twin = std::ranges::find(candidates_, plain, &Candidates<Words>::move);
    Set already;
    if (twin == candidates_.end()) return already;
    for_each_promotion(position_, plain, targets, capturing, [&](Piece form, const Set& where) {
      if (form == move.piece()) already = where & twin->targets;
    });
    return already;
  }

  void offer(Square from, std::size_t victims, const Ends& ends, const Set& prey) {
    const Move move = Move(from, {}).with_detail(victims);
    Set en_passant = passing_targets(position_, move, ends.captures, prey);
    if (en_passant.any() && !position_.movement(position_.at(from)).en_passant_origins.has(from)) {
      en_passant = {};
    }
    if (en_passant.any()) offer_tested(move.with_type(Move::Type::EnPassant), en_passant);
    if (victims == 0) {
      Set targets = ((ends.captures & prey) | (ends.quiet & quiet_stops_)) - en_passant;
      targets = sorter_.unmasked(from, targets);
      promote(move, targets, sorter_.sort_moves(from, targets), prey);
    } else {
      const Set targets = ((ends.captures & prey) | (ends.quiet & (empty_ | Set::of(from)))) - en_passant;
      offer_tested(move, targets);
    }
  }

  /// For captures away from the destination, of which the sets of `Safety` know nothing.
  void offer_tested(Move move, Set targets) {
    // Taking the passer on the way to a square that it passed is the same move as taking it en passant.
    for (const Square to : targets& position_.passed()) {
      const auto result = std::tuple(move.from(), to, position_.victims(move.with_to(to)));
      if (std::ranges::count(onto_passed_, result) > 0) targets.remove(to);
      onto_passed_.push_back(result);
    }
    promote(move, targets, {{}, targets}, targets);
  }

  [[gnu::always_inline]] void promote(Move move, const Set& targets, const Sorted& sorted,
                                      const Set& capturing) {
    if (targets.meets(
            position_.tables().pieces[position_.at(move.from())].promotion_ends[index(move.from())])) {
      offer_each_form(move, targets, sorted, capturing);
    } else {
      finisher_.offer(move, sorted.sure, sorted.doubtful);
    }
  }

  /// Offers the moves once for each thing that the piece may be when it gets there.
  [[gnu::noinline]] void offer_each_form(Move move, const Set& targets, const Sorted& sorted,
                                         const Set& capturing) {
    const bool forms_are_alike = !is_royal(position_.at(move.from())) && !traits_.tests_checks &&
                                 !traits_.must_check && !traits_.tests_promotions;
    const Set unchanged =
        for_each_promotion(position_, move, targets, capturing, [&](Piece form, const Set& where) {
          if (forms_are_alike && !is_royal(form)) {
            finisher_.offer(move.with_piece(form), sorted.sure & where, sorted.doubtful & where);
          } else {
            finisher_.offer(move.with_piece(form), {}, where & targets);
          }
        });
    finisher_.offer(move, sorted.sure & unchanged, sorted.doubtful & unchanged);
  }

  Position<Words>& position_;
  const Safety<Words>& safety_;
  const Restraints<Words>* restraints_;
  TargetSorter<Words> sorter_;
  MoveFinisher<Words> finisher_;
  Side us_;
  const tables::SideTraits& traits_;
  Set empty_;
  Set quiet_stops_;
  bool wants_only_captures_;
  std::vector<Candidates<Words>> candidates_;
  std::optional<Set> attacked_;
  std::vector<std::tuple<Square, Square, Set>> onto_passed_;
};

}  // namespace

template <std::size_t Words>
std::size_t careful_moves(Position<Words>& position, const Safety<Words>& safety, Wanted wanted,
                          const SquareSet<Words>& pieces, const SquareSet<Words>& castlers, MoveList* list,
                          const Restraints<Words>* restraints) {
  Sink sink{list, position.tables().cpu, wanted == Wanted::AnyButDrops};
  CarefulMoves<Words> moves(position, safety, wanted, sink, restraints);
  if (pieces.any()) moves.pieces(pieces);
  for (const Square from : castlers) moves.castles(from);
  if ((wanted == Wanted::All || wanted == Wanted::Drops) &&
      position.traits().sides[position.to_move()].has_drops) {
    moves.drops();
  }
  if (wants_quiet_moves(wanted) && position.traits().sides[position.to_move()].has_copies) moves.copies();
  if (sink.wants_only_one) moves.finish();
  return sink.count;
}

#define INSTANTIATE(Words)                                                                        \
  template std::size_t careful_moves(Position<Words>&, const Safety<Words>&, Wanted,              \
                                     const SquareSet<Words>&, const SquareSet<Words>&, MoveList*, \
                                     const Restraints<Words>*);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
