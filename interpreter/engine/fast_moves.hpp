// The fast path: moves that need nothing but set arithmetic. Everything else goes to CarefulMoves.
//
// It comes in two forms. The plain one is for positions with no masks, and doubts about no piece but the
// royal one. The wary one also applies the masks, and leaves to the careful path each piece that has a target
// in doubt. Only generator.cpp includes this.

#pragma once

#include <variant>

#include "engine/careful_moves.hpp"
#include "engine/safety.hpp"

namespace aanca::engine {

enum class Output : std::uint8_t { List, Count };

/// Where a piece can go that does not treat all kinds alike, or that might promote. Nothing if it needs care.
template <std::size_t Words>
[[gnu::noinline]] std::optional<SquareSet<Words>> ordinary_targets(const Position<Words>& position,
                                                                   Square from, SquareSet<Words> empty) {
  using Set = SquareSet<Words>;
  const Piece piece = position.at(from);
  const tables::PieceTables<Words>& entry = position.tables().pieces[piece];
  if (!entry.ordinary_origins.has(from)) return std::nullopt;
  const auto [quiet, captures] = plain_ends(position, piece, from);
  const Set prey = entry.has_immune_prey ? prey_of(position, piece) : position.of(opponent(side_of(piece)));
  const Set targets = (captures & prey) | (quiet & empty);
  return targets.meets(entry.promotion_ends[index(from)]) ? std::nullopt : std::optional(targets);
}

/// No part of it is passed by reference to a call, so that all of it can live in registers.
template <std::size_t Words, Output Mode, bool Wary>
class FastMoves {
  using Set = SquareSet<Words>;

 public:
  FastMoves(Position<Words>& position, const Safety<Words>& safety, Wanted wanted, MoveList* list)
      : position_(position),
        tables_(position.tables()),
        glances_(tables_.glances.all_moves()),
        safety_(safety),
        list_(list),
        wanted_(wanted),
        us_(position.to_move()),
        occupied_(position.occupied()),
        enemies_(position.of(opponent(us_))),
        empty_(wants_quiet_moves(wanted) ? position.empty_squares() : Set()) {}

  [[gnu::always_inline]] std::size_t run() {
    const tables::SideTraits& traits = tables_.traits.sides[us_];
    Set own = position_.of(us_);
    careful_ = needing_care(traits, own);
    if constexpr (Wary) {
      if (traits.has_restraints) restraints_ = restraints_on(position_, us_);
      own -= restraints_.frozen();
      careful_ = (careful_ | restraints_.granted | restraints_.masked_singly) & own;
    }
    const Set singled_out = ((safety_.restricted() | safety_.royals()) & own) - careful_;
    const bool royal_is_plain = !safety_.royals().meets(careful_) && !traits.castles_need_care;
    const std::size_t first = Mode == Output::List ? list_->size() : 0;
    move_freely(own - careful_ - singled_out);
    move_singly(singled_out, Move(0));
    if (!Wary && traits.gates_harmlessly) [[unlikely]] {
      gate((position_.unmoved() & own) - careful_);
    }
    if (Mode == Output::List && traits.places_behind) [[unlikely]] {
      list_->change_from(first, [](Move move) { return move.with_placed(move.from()); });
    }

    Set castlers =
        wants_quiet_moves(wanted_) ? tables_.sides[us_].castlers & position_.unmoved() & own : Set();
    if (castlers.any() && !castlers.several() && castlers == safety_.royals() &&
        castle(castlers.first(), royal_is_plain)) {
      castlers = {};
    }
    const bool has_arrivals = traits.has_copies || (traits.has_drops && position_.hand(us_).any());
    if (((careful_ | castlers).any() || has_arrivals) && (wanted_ != Wanted::AnyButDrops || count_ == 0)) {
      count_ += take_care(castlers);
    }
    return count_;
  }

 private:
  [[gnu::always_inline]] std::size_t take_care(Set castlers) const {
    const Set pieces = careful_;
    if constexpr (Wary) {
      if (tables_.traits.sides[us_].has_restraints) {
        const Restraints<Words> restraints = restraints_;
        return careful_moves(position_, safety_, wanted_, pieces, castlers, list_, &restraints);
      }
    }
    return careful_moves(position_, safety_, wanted_, pieces, castlers, list_);
  }

  /// The same moves again, with each piece that could enter behind.
  [[gnu::always_inline]] void gate(const Set& unmoved) {
    for (const Piece piece : position_.hand(us_)) {
      move_singly(unmoved & Set(position_.movement(piece).gate_squares),
                  Move(0).with_gate(kind_of(piece), false));
    }
  }

  [[gnu::always_inline]] Set needing_care(const tables::SideTraits& traits, const Set& own) const {
    if (traits.all_need_care || (Wary && safety_.doubted() == Set::all())) return own;
    Set pieces = safety_.royal_by_sets() ? Set() : safety_.royals();
    if (position_.passed().any()) pieces |= en_passant_capturers(position_);
    if (tables_.traits.has_gating && (Wary || !traits.gates_harmlessly)) {
      pieces |= position_.unmoved() & own & Set(traits.gate_squares);
    }
    return pieces;
  }

  /// For pieces that no threat holds to any one line.
  [[gnu::always_inline]] void move_freely(Set pieces) {
    for (const tables::Herd<Words>& herd : tables_.sides[us_].herds) {
      Set members = position_.of(herd.piece) & pieces & herd.origins;
      if constexpr (Wary) members = alike_in_all_ways(herd, members);
      pieces -= members;
      move_herd(herd, members);
    }
    const Set open = safety_.open();
    if constexpr (Wary) {
      move_warily(pieces, open);
    } else {
      for (const Square from : pieces) {
        move_piece(from, Move(0), [&](const Set& targets) { return targets & open; });
      }
    }
  }

  [[gnu::always_inline]] void move_warily(const Set& pieces, const Set& open) {
    const Set unsure = unsure_targets();
    const auto move_each = [&](const Set& group, auto barred) {
      for (const Square from : group) {
        move_piece(from, Move(0), [&](Set targets) {
          targets -= barred(from);
          return unless_unsure(from, targets.meets(unsure), targets & open);
        });
      }
    };
    const Set held = restraints_.no_quiet_moves | restraints_.no_captures;
    const Set barred = restraints_.barred | restraints_.barred_by_contact;
    const Set near_just_one = restraints_.near_just_one - restraints_.barred;
    move_each(pieces & held, [&](Square from) { return restraints_.barred_from(occupied_, from); });
    move_each(pieces - held - restraints_.contacts, [&](Square) { return barred; });
    move_each((pieces - held) & restraints_.contacts,
              [&](Square from) { return barred ^ (near_just_one & Set(restraints_.near[index(from)])); });
  }

  /// For the royal piece and pinned ones, each of which has its own set of safe squares.
  [[gnu::always_inline]] void move_singly(const Set& pieces, Move extras) {
    for (const Square from : pieces) {
      move_piece(from, extras, [&](Set targets) {
        const bool is_royal = safety_.royals().has(from);
        if constexpr (Wary) targets -= restraints_.barred_from(occupied_, from);
        const Set allowed = is_royal ? safety_.allowed_for_royal(targets) : targets & safety_.allowed(from);
        const Set& hopes = is_royal ? safety_.hoped_for_by_royal() : safety_.hoped_for();
        return unless_unsure(
            from, (Wary && targets.meets(safety_.doubted())) || hopes.meets(targets - allowed), allowed);
      });
    }
  }

  /// For a piece that no threat singles out.
  Set unsure_targets() const { return safety_.doubted() | (safety_.hoped_for() - safety_.open()); }

  [[gnu::always_inline]] Set unless_unsure(Square from, bool is_unsure, const Set& targets) {
    if (!is_unsure) [[likely]] {
      return targets;
    }
    careful_.add(from);
    return {};
  }

  template <class Make>
  [[gnu::always_inline]] void add(const Set& targets, Make make) {
    if constexpr (Mode == Output::List) {
      list_->add_each(targets, make);
    } else {
      count_ += static_cast<std::size_t>(targets.size());
    }
  }

  [[gnu::always_inline]] Set targets_of(const tables::HerdStep<Words>& step, const Set& members) const {
    const EnumArray<tables::Stop, Set, 3> stops = {empty_, enemies_, empty_ | enemies_};
    const Set movers = step.movers(members, occupied_);
    if constexpr (Wary) {
      if (step.stop == tables::Stop::OnEmpty) {
        return (movers - restraints_.no_quiet_moves).shifted(step.shift) & empty_;
      }
      const Set captures = (movers - restraints_.no_captures).shifted(step.shift) & enemies_;
      if (step.stop == tables::Stop::OnEnemy) return captures;
      return captures | ((movers - restraints_.no_quiet_moves).shifted(step.shift) & empty_);
    }
    return movers.shifted(step.shift) & stops[step.stop];
  }

  /// Those of a herd that have no target in doubt, and whose masks do not depend on where they stand.
  [[gnu::always_inline]] Set alike_in_all_ways(const tables::Herd<Words>& herd, Set members) const {
    members -= restraints_.contacts;
    const Set unsure = unsure_targets();
    if (unsure.empty() || members.empty()) return members;
    for (const tables::HerdStep<Words>& step : herd.steps) {
      members -= (targets_of(step, members) & unsure).shifted(-step.shift);
    }
    return members;
  }

  [[gnu::always_inline]] void move_herd(const tables::Herd<Words>& herd, const Set& members) {
    Set open = safety_.open();
    if constexpr (Wary) {
      if (members.empty()) return;
      open -= restraints_.barred | restraints_.barred_by_contact;
    }
    for (const tables::HerdStep<Words>& step : herd.steps) {
      add(targets_of(step, members) & open, [&](Square to) { return Move(to + -step.shift, to); });
    }
  }

  /// `extras` has what is to go into each move besides its two squares.
  template <class Limit>
  [[gnu::always_inline]] void move_piece(Square from, Move extras, Limit limit) {
    Set targets;
    if (!find_plain_targets(from, targets)) [[unlikely]] {
      const std::optional<Set> found = ordinary_targets(position_, from, empty_);
      if (!found) {
        careful_.add(from);
        return;
      }
      targets = *found;
    }
    add(limit(targets), [=](Square to) { return Move(Move(from, to).bits() | extras.bits()); });
  }

  [[gnu::always_inline]] bool find_plain_targets(Square from, Set& targets) const {
    if constexpr (Words == 1) {
      const tables::Glance& glance = glances_[tables::Glances::slot(position_.at(from), from)];
      if (glance.exists()) [[likely]] {
        targets = glance(occupied_) & (enemies_ | empty_);
        return true;
      }
    } else if (const tables::PieceTables<Words>& piece = tables_.pieces[position_.at(from)];
               piece.plain_origins.has(from)) {
      const Set captures = piece.capture[index(from)](occupied_, occupied_);
      const Set quiet =
          piece.quiet == piece.capture ? captures : piece.quiet[index(from)](occupied_, occupied_);
      targets = (captures & enemies_) | (quiet & empty_);
      return true;
    }
    return false;
  }

  /// False, with nothing done, if some castling is in doubt, or is ready and not plain.
  [[gnu::always_inline]] bool castle(Square from, bool is_plain) {
    const std::vector<tables::Castle>& castles = position_.extras(from).castles;
    const std::size_t before = Mode == Output::List ? list_->size() : count_;
    for (const tables::Castle& castle : castles) {
      if (!is_ready(position_, castle)) continue;
      if (!is_plain) return false;
      const bool is_safe = !safety_.in_check() && safety_.clears(castle);
      if ((Wary && (!empty_.has(castle.to) || safety_.doubted().has(castle.to))) ||
          (!is_safe && !safety_.exact())) {
        if constexpr (Mode == Output::List) list_->shorten(before);
        count_ = before;
        return false;
      }
      if constexpr (Wary) {
        if (restraints_.barred_from(occupied_, from).has(castle.to)) continue;
      }
      if (!is_safe) continue;
      const Move move = Move(from, castle.to)
                            .with_type(Move::Type::Castle)
                            .with_detail(static_cast<std::size_t>(&castle - castles.data()));
      if constexpr (Mode == Output::List) list_->add(move);
      ++count_;
    }
    return true;
  }

  Position<Words>& position_;
  const tables::Tables<Words>& tables_;
  const tables::Glance* glances_;
  const Safety<Words>& safety_;
  MoveList* list_;
  Wanted wanted_;
  Side us_;
  Set occupied_;
  Set enemies_;
  Set empty_;
  /// The pieces that are left for the careful path.
  Set careful_;
  [[no_unique_address]] std::conditional_t<Wary, Restraints<Words>, std::monostate> restraints_;
  /// Not kept up when listing, where the list has its own size.
  std::size_t count_ = 0;
};

}  // namespace aanca::engine
