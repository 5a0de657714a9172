// Legal moves without playing them: check masks and pin masks, for pieces that need not move in lines.
//
// A **threat** is one path by which an enemy piece could capture the royal piece: some squares that must be
// empty, and some that must hold a hurdle. A move is safe just if it leaves every threat shut. Moving one
// piece that is not royal empties one square and fills one, so:
// - a path with two blockers, or with an enemy blocker, stays shut whatever moves (to capture that blocker is
//   to take its place), and so does one that lacks two hurdles;
// - a path with one blocker of ours pins it to the path's squares and the attacker's;
// - an open path is a check, which every piece must answer on those squares, unless it is itself a hurdle;
// - a path that lacks one hurdle bars every piece from becoming that hurdle.
// The invariant is that `allowed(from)` is the intersection of these sets over the threats seen so far. So
// double checks, double checks that one move answers, and pins by bent, many-route and hopping pieces need no
// cases of their own. The royal piece is judged apart, against the enemy's attacks with it lifted off the
// board.
//
// Bans and required edits only take attacks away, so what is safe by the routes is safe under them too. Moves
// that a grant could lend are counted as threats whether it does or not, for the same reason.
//
// The argument is not the whole story where a move changes more than two squares or a rule asks about more
// than check. Such targets are **doubted**: the move may be illegal although the sets allow it. Others are
// **hoped for**: it may be legal although they do not. Both are looked at one by one (foresight.hpp).

#pragma once

#include "engine/attacks.hpp"
#include "engine/legality.hpp"

namespace aanca::engine {

/// For the side to move, where each piece can go without exposing a royal piece, worked out as sets.
template <std::size_t Words>
class Safety {
 public:
  using Set = SquareSet<Words>;

  [[gnu::always_inline]] explicit Safety(Position<Words>& position)
      : position_(position), us_(position.to_move()), royals_(position.royals(us_)) {
    const tables::SideTraits& traits = position.traits().sides[us_];
    if (royals_.several()) [[unlikely]] {
      guard_several();
    } else if (royals_.any()) {
      royal_by_sets_ = !traits.tests_royal_moves;
      guard(royals_.first());
      if (traits.royals_may_not_face) [[unlikely]] {
        guard_facing(royals_.first());
      }
    }
    if (!traits.sets_settle_legality) [[unlikely]] {
      add_doubts(traits);
    }
  }

  /// Whether no target is doubted or hoped for.
  bool exact() const { return hoped_for_by_royal_.empty(); }
  /// Each of these three holds the one before.
  const Set& doubted() const { return doubted_; }
  const Set& hoped_for() const { return hoped_for_; }
  const Set& hoped_for_by_royal() const { return hoped_for_by_royal_; }
  /// Whether the sets know of every threat, so that only bans and effects are behind the doubts.
  bool sees_every_threat() const { return sees_every_threat_; }
  /// Unless `exact`, the threat may be none.
  bool in_check() const { return in_check_; }

  /// Where any piece may go that is neither restricted nor royal; drops too.
  const Set& open() const { return open_; }
  const Set& restricted() const { return restricted_; }
  const Set& royals() const { return royals_; }
  /// Whether the side has one royal piece, and `allowed_for_royal` is as exact as the rest.
  bool royal_by_sets() const { return royal_by_sets_; }

  /// For a piece that is not royal.
  const Set& allowed(Square from) const { return restricted_.has(from) ? allowed_.sets[index(from)] : open_; }

  /// For a castling of the one royal piece that `is_ready`: whether it meets no attack after it sets out.
  [[gnu::always_inline]] bool clears(const tables::Castle& castle) const {
    const Set without_king = position_.occupied() - royals_;
    const Set after = (without_king - Set::of(castle.partner_from)) | Set::of(castle.partner_to);
    return !attacks(without_king).meets(Set(castle.crossed)) && !attacks(after).has(castle.to);
  }

  /// Those of `targets` on which the one royal piece would be safe.
  [[gnu::always_inline]] Set allowed_for_royal(Set targets) const {
    if (targets.empty()) return targets;
    targets -= attacks(position_.occupied() - royals_);
    if (position_.traits().sides[us_].royals_may_not_face) [[unlikely]] {
      targets -= facing_squares(targets);
    }
    return targets;
  }

  /// With the board filled like this, all that is attacked among the squares where the royal piece might go.
  [[gnu::always_inline]] Set attacks(const Set& occupied) const {
    Set attacked;
    for (const Square from : near_) {
      const Piece piece = position_.at(from);
      if constexpr (Words == 1) {
        if (const tables::Glance& glance = position_.tables().glances.attacks(piece, from); glance.exists()) {
          attacked |= glance(occupied);
          continue;
        }
      }
      attacked |= position_.tables().pieces[piece].capture[index(from)](
          occupied, hurdles_for(position_, piece, occupied));
    }
    return attacked;
  }

 private:
  [[gnu::always_inline]] void guard(Square royal) {
    const tables::Tables<Words>& tables = position_.tables();
    const std::vector<Piece>& attackers = tables.sides[opponent(us_)].attackers;
    const tables::Watch<Words>* watch =
        tables.pieces[position_.at(royal)].watches + (index(royal) * attackers.size());
    Set direct;
    Set near;
    for (const Piece piece : attackers) {
      direct |= watch->direct & position_.of(piece);
      near |= watch->near & position_.of(piece);
      ++watch;
    }
    near_ = near;
    for (const Square from : direct) {
      tables.pieces[position_.at(from)].threats->any_path(from, royal, [&](const tables::Path<Words>& path) {
        const Set blockers = path.empties & position_.occupied();
        if (!blockers.several() && (blockers - position_.of(us_)).empty()) shut(from, path, blockers);
        return false;
      });
    }
  }

  /// Keeps one threat shut, given that at most one piece, ours, stands in its way.
  void shut(Square attacker, const tables::Path<Words>& path, const Set& blockers) {
    Set safe = path.empties | Set::of(attacker);
    if (path.hurdles.any()) [[unlikely]] {
      const Piece piece = position_.at(attacker);
      const Set missing = path.hurdles - hurdles_for(position_, piece, position_.occupied());
      if (missing.several()) return;
      // Whether a piece that steps into the line makes a hurdle then depends on its kind.
      if (position_.tables().pieces[piece].picky_hopper) hope_for(Set::all());
      if (missing.any()) safe = ~missing;
      if (blockers.empty()) {
        in_check_ = in_check_ || missing.empty();
        limit_all_but((path.hurdles - missing) & position_.of(us_), safe);
        return;
      }
    }
    in_check_ = in_check_ || blockers.empty();
    limit(blockers, safe);
  }

  /// Limits the one blocker, or every piece if there is none.
  void limit(const Set& blockers, const Set& safe) {
    if (blockers.empty()) {
      limit_all_but({}, safe);
    } else {
      single_out(blockers.first()) &= safe;
    }
  }

  Set& single_out(Square square) {
    Set& allowed = allowed_.sets[index(square)];
    if (!restricted_.has(square)) allowed = open_;
    restricted_.add(square);
    return allowed;
  }

  void limit_all_but(const Set& exempt, const Set& safe) {
    for (const Square square : exempt) single_out(square);
    for (const Square square : restricted_ - exempt) allowed_.sets[index(square)] &= safe;
    open_ &= safe;
  }

  void hope_for(const Set& targets) {
    hoped_for_ |= targets;
    hoped_for_by_royal_ |= targets;
  }

  void doubt(const Set& targets) {
    hope_for(targets);
    doubted_ |= targets;
  }

  void give_up() {
    doubt(Set::all());
    sees_every_threat_ = false;
  }

  void guard_several();
  void guard_facing(Square royal);
  Set facing_squares(const Set& targets) const;
  void guard_against_loans(Square royal);
  void doubt_defections(const core::Acts& acts);
  void doubt_blasts(const tables::SideTraits& traits);
  void add_rare_doubts(const tables::SideTraits& traits);
  void add_doubts(const tables::SideTraits& traits);

  /// Only the entries of restricted pieces are ever read, so the rest are not worth clearing.
  union Allowed {
    // NOLINTNEXTLINE(modernize-use-equals-default): the default would be deleted.
    Allowed() {}
    std::array<Set, Set::capacity> sets;
  };

  Position<Words>& position_;
  Side us_;
  bool sees_every_threat_ = true;
  bool in_check_ = false;
  bool royal_by_sets_ = false;
  Set royals_;
  Set open_ = Set::all();
  Set doubted_;
  Set hoped_for_;
  Set hoped_for_by_royal_;
  Set restricted_;
  /// The enemies that could attack some square where the royal piece might go.
  Set near_;
  Allowed allowed_;
};

}  // namespace aanca::engine
