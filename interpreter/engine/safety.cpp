// The parts of Safety that orthodox rules never reach. safety.hpp has the argument.

#include "engine/safety.hpp"

#include "engine/evaluator.hpp"
#include "engine/grants.hpp"

namespace aanca::engine {

template <std::size_t Words>
void Safety<Words>::guard_several() {
  using rules::Royalty;
  const Set alone = royals_of_sort(position_, us_, Royalty::Alone);
  const Set together = royals_of_sort(position_, us_, Royalty::Together);
  for (const Square royal : royals_of_sort(position_, us_, Royalty::Each)) guard(royal);
  if (alone.any() && !alone.several()) guard(alone.first());
  if (together.any()) {
    // Keeping one of them safe is enough, though it is not the only way.
    guard(together.first());
    hope_for(Set::all());
  }
  if (position_.traits().sides[us_].royals_may_not_face) give_up();
}

template <std::size_t Words>
void Safety<Words>::guard_facing(Square royal) {
  for (const Square enemy : position_.royals(opponent(us_)) & position_.tables().files[index(royal)]) {
    const Set between = between_on_file(position_, royal, enemy);
    const Set blockers = between - position_.empty_squares();
    if (!blockers.several() && (blockers - position_.of(us_)).empty()) {
      limit(blockers, between | Set::of(enemy));
    }
  }
}

template <std::size_t Words>
auto Safety<Words>::facing_squares(const Set& targets) const -> Set {
  const Set empty = position_.empty_squares() | royals_;
  Set facing;
  for (const Square enemy : position_.royals(opponent(us_))) {
    for (const Square target : (targets & position_.tables().files[index(enemy)]) - Set::of(enemy)) {
      facing.add_if((between_on_file(position_, target, enemy) - empty).empty(), target);
    }
  }
  return facing;
}

template <std::size_t Words>
void Safety<Words>::guard_against_loans(Square royal) {
  for (const Square from : posted_against(position_, royal, opponent(us_))) {
    const Piece piece = position_.at(from);
    const auto& loans = position_.tables().pieces[piece].loans;
    if (!loans) return give_up();
    for (const tables::Loan<Words>& loan : *loans) {
      const std::optional<Square> start =
          loan.starts_at_home ? position_.tables().geometry.homes[index(piece)][index(from)] : from;
      if (!start) continue;
      loan.threats->any_path(*start, royal, [&](const tables::Path<Words>& path) {
        const Set blockers = (path.empties & position_.occupied()) - Set::of(from);
        if (!blockers.several() && (blockers - position_.of(us_)).empty()) shut(from, path, blockers);
        return false;
      });
    }
  }
}

template <std::size_t Words>
void Safety<Words>::doubt_defections(const core::Acts& acts) {
  Set lookouts;
  for (const Piece piece : position_.tables().sides[opponent(us_)].attackers) {
    for (const Square royal : royals_) lookouts |= position_.tables().pieces[piece].threats->origins(royal);
  }
  doubt(lookouts & landings(position_, acts));
}

/// A blast does harm only if it takes a royal piece, or something that stands on a path to one.
template <std::size_t Words>
void Safety<Words>::doubt_blasts(const tables::SideTraits& traits) {
  const tables::Tables<Words>& tables = position_.tables();
  const Set& occupied = position_.occupied();
  Set needed = royals_;
  Set risky;
  for (const Square royal : royals_) {
    risky |= tables.pieces[position_.at(royal)].capture[index(royal)](occupied, occupied);
    any_path_to(position_, royal, opponent(us_), [&](const tables::Path<Words>& path) {
      needed |= path.empties & occupied;
      return false;
    });
  }
  for (const std::size_t map : traits.blasts) {
    for (const Square square : needed) risky |= Set(tables.geometry.maps[map][us_].sources[index(square)]);
  }
  doubt((risky | needed) & position_.of(opponent(us_)));
}

template <std::size_t Words>
void Safety<Words>::add_doubts(const tables::SideTraits& traits) {
  const tables::SideTraits& enemy = position_.traits().sides[opponent(us_)];
  if (traits.has_rare_doubts) add_rare_doubts(traits);
  // A threat may be none, or an effect may end it.
  const Set hopes = enemy.may_bluff ? Set::all() : landings(position_, traits.edited_acts);
  hoped_for_by_royal_ |= hopes;
  if (restricted_.any() || open_ != Set::all()) hope_for(hopes);
  if (traits.guarded_victims.any()) doubt(position_.among(opponent(us_), traits.guarded_victims));
  if (!traits.blasts.empty()) doubt_blasts(traits);
}

template <std::size_t Words>
void Safety<Words>::add_rare_doubts(const tables::SideTraits& traits) {
  const tables::SideTraits& enemy = position_.traits().sides[opponent(us_)];
  for (const Square royal : enemy.gains_attacks ? royals_ : Set()) guard_against_loans(royal);
  if (enemy.has_special_attacks) hope_for(Set::all());
  if (traits.defections.any()) doubt_defections(traits.defections);
  const auto binds = [&](const core::Ban* escape) { return holds(position_, escape->before, us_); };
  if (traits.tests_every_move || std::ranges::any_of(traits.escapes, binds)) doubt(Set::all());
  if (enemy.capture_by_effect.any()) sees_every_threat_ = false;
  for (const Piece piece : enemy.has_special_attacks ? enemy.pieces : PieceSet()) {
    const std::vector<Region>& origins = position_.movement(piece).special_attackers;
    for (const Square royal : origins.empty() ? Set() : royals_) {
      if (Set(origins[index(royal)]).meets(position_.of(piece))) give_up();
    }
  }
}

#define INSTANTIATE(Words)                                                                \
  template void Safety<Words>::guard_several();                                           \
  template void Safety<Words>::guard_facing(Square);                                      \
  template SquareSet<Words> Safety<Words>::facing_squares(const SquareSet<Words>&) const; \
  template void Safety<Words>::add_doubts(const tables::SideTraits&);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
