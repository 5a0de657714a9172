#include "engine/foresight.hpp"

#include "engine/evaluator.hpp"

namespace aanca::engine {
namespace {

using tables::Hazard;

template <std::size_t Words>
class Foresight {
  using Set = SquareSet<Words>;

 public:
  Foresight(Position<Words>& position, const Safety<Words>& safety, Move move)
      : position_(position),
        safety_(safety),
        move_(move),
        us_(position.to_move()),
        form_(move.piece() == Piece::None ? position.at(move.from()) : move.piece()),
        met_(position.at(move.to())) {}

  Foreseen run() {
    if (is_royal(position_.at(move_.from())) || is_royal(form_) || (met_ != Piece::None && is_royal(met_))) {
      return Foreseen::Unknown;
    }
    const bool swaps = move_.type() == Move::Type::Swap;
    if (!swaps && (!safety_.allowed(move_.from()).has(move_.to()) || position_.of(us_).has(move_.to()))) {
      return Foreseen::Unknown;
    }
    const core::Act act = swaps || met_ == Piece::None ? core::Act::Quiet : core::Act::Capture;
    const Hazard* hazard = nullptr;
    for (const Hazard& each : position_.traits().sides[us_].hazards) {
      if (!each.script->acts.has(act) || !each.script->who.has(position_.at(move_.from()))) continue;
      if (hazard != nullptr || swaps) return Foreseen::Unknown;
      hazard = &each;
    }
    Foreseen outlook = hazard != nullptr ? after(*hazard) : Foreseen::Legal;
    if (swaps) outlook = after_swap();
    return outlook == Foreseen::Legal ? foresee_bans(position_, move_, act) : outlook;
  }

 private:
  static Foreseen legal_unless(bool is_risky) { return is_risky ? Foreseen::Unknown : Foreseen::Legal; }

  bool is_royal(Piece piece) const { return position_.movement(piece).royalty != rules::Royalty::None; }

  bool could_check(Piece piece, Square from, const Set& occupied) const {
    const tables::ThreatTable<Words>& threats = *position_.tables().pieces[piece].threats;
    const auto is_clear = [&](const tables::Path<Words>& path) { return !path.empties.meets(occupied); };
    for (const Square royal : safety_.royals()) {
      if (threats.origins(royal).has(from) && threats.any_path(from, royal, is_clear)) return true;
    }
    return false;
  }

  /// Whether some enemy's path to a royal piece crosses the destination, however else it is blocked.
  bool destination_is_on_a_path() const {
    const auto crosses = [&](const tables::Path<Words>& path) { return path.empties.has(move_.to()); };
    for (const Square royal : safety_.royals()) {
      if (any_path_to(position_, royal, opponent(us_), crosses)) return true;
    }
    return false;
  }

  Set occupied_afterwards() const {
    return (position_.occupied() - Set::of(move_.from())) | Set::of(move_.to());
  }

  /// Where an edit would put the mover or the victim, if it can.
  Set target_of(const core::Edit& edit, Piece piece, const Set& occupied) {
    Evaluator<Words> judge(position_, move_);
    judge.follow({move_.to(), form_, true});
    judge[core::Role::It].piece = piece;
    return judge.squares(edit.targets, Set(position_.movement(piece).allowed) - occupied);
  }

  static Foreseen after_failure(const core::Script& script) {
    if (script.edits.front().need == core::Edit::Need::None) return Foreseen::Legal;
    return script.when.is_always() ? Foreseen::Illegal : Foreseen::Unknown;
  }

  Foreseen after_swap() const {
    const tables::SideTraits& enemy = position_.traits().sides[opponent(us_)];
    if (safety_.in_check() || enemy.has_hoppers || enemy.has_special_attacks || enemy.gains_attacks ||
        position_.traits().sides[us_].has_facing_bans) {
      return Foreseen::Unknown;
    }
    return legal_unless(side_of(met_) != us_ && could_check(met_, move_.from(), position_.occupied()));
  }

  Foreseen after_leaving(const core::Script& script) {
    const core::Edit& edit = script.edits.front();
    if (edit.op == core::Edit::Op::Move &&
        target_of(edit, form_, occupied_afterwards() - Set::of(move_.to())).empty()) {
      return after_failure(script);
    }
    return legal_unless(destination_is_on_a_path());
  }

  Foreseen after_return(const core::Script& script) {
    if (met_ == Piece::None) return Foreseen::Unknown;
    const Set target = target_of(script.edits.front(), met_, occupied_afterwards());
    if (target.empty()) return after_failure(script);
    const bool may_promote =
        script.edits.size() > 1 && position_.movement(met_).promotion_ends.has(target.first());
    return legal_unless(may_promote || could_check(met_, target.first(), occupied_afterwards()));
  }

  Foreseen after(const Hazard& hazard) {
    switch (hazard.type) {
      case Hazard::Type::None: return Foreseen::Legal;
      case Hazard::Type::MoverChanges:
        return legal_unless(met_ != Piece::None && is_royal(position_.model().piece(kind_of(met_), us_)));
      case Hazard::Type::MoverDefects:
        return legal_unless(could_check(position_.model().piece(kind_of(form_), opponent(us_)), move_.to(),
                                        occupied_afterwards()));
      case Hazard::Type::MoverLeaves: return after_leaving(*hazard.script);
      case Hazard::Type::VictimReturns: return after_return(*hazard.script);
      case Hazard::Type::Blast:
      case Hazard::Type::Unknown: break;
    }
    return Foreseen::Unknown;
  }

  Position<Words>& position_;
  const Safety<Words>& safety_;
  Move move_;
  Side us_;
  /// What the mover is on its destination, and what it finds there.
  Piece form_;
  Piece met_;
};

}  // namespace

template <std::size_t Words>
Foreseen foresee(Position<Words>& position, const Safety<Words>& safety, Move move) {
  const bool is_simple = (move.type() == Move::Type::Normal || move.type() == Move::Type::Swap) &&
                         move.detail() == 0 && move.gated() == Piece::None && move.from() != move.to();
  return is_simple && safety.sees_every_threat() ? Foresight<Words>(position, safety, move).run()
                                                 : Foreseen::Unknown;
}

template <std::size_t Words>
Foreseen foresee_bans(Position<Words>& position, Move move, core::Act act) {
  std::optional<Evaluator<Words>> judge;
  for (const auto& [ban, acts] : position.traits().sides[position.to_move()].bans) {
    if (!acts.has(act) || !ban->who.has(position.at(move.from()))) continue;
    if (ban->after && ban->before.is_always()) return Foreseen::Unknown;
    if (!judge) judge.emplace(position, move);
    if (judge->holds(ban->before)) return ban->after ? Foreseen::Unknown : Foreseen::Illegal;
  }
  return Foreseen::Legal;
}

#define INSTANTIATE(Words)                                                 \
  template Foreseen foresee(Position<Words>&, const Safety<Words>&, Move); \
  template Foreseen foresee_bans(Position<Words>&, Move, core::Act);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
