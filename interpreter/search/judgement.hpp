#pragma once

#include <algorithm>

#include "engine/attacks.hpp"
#include "search/evaluation.hpp"
#include "search/static_exchange.hpp"

namespace aanca::search {

/// One look at one position, which finds the terms that hold in it. `Scales` are as in terms.hpp.
template <std::size_t Words, class Scales>
class Judgement {
  using Set = SquareSet<Words>;
  using Checks = typename Evaluator<Words>::Checks;
  using Officer = KindTables<Words>;

 public:
  Judgement(Evaluator<Words>& evaluator, const engine::Position<Words>& position,
            const PawnStructure<Words>& pawns, const Vitals& vitals, const Scales& scales)
      : evaluator_(evaluator),
        weights_(evaluator.weights_),
        scenery_(evaluator.scenery_),
        position_(position),
        tables_(position.tables()),
        pawns_(pawns),
        vitals_(vitals),
        scales_(scales) {}

  /// For White. The rest may be asked only after this.
  [[gnu::always_inline]] Tapered sum() {
    Tapered score = pawns_.score + pawns_.nearness + pieces(Side::White) - pieces(Side::Black);
    return score + pressure(Side::White) - pressure(Side::Black);
  }

  /// The share of the starting force that is left, stretched so that the first trades and the last make no
  /// difference.
  int phase() const {
    constexpr int stretch = 170;
    constexpr int offset = 25;
    const int force = camps_[Side::White].force + camps_[Side::Black].force;
    return std::clamp(((force * stretch) / std::max(weights_.starting_force, 1)) - offset, 0, opening_phase);
  }

  /// For White.
  Score progress() const { return progress(Side::White) - progress(Side::Black); }

  Threats<Words> threats() const {
    const Camp& enemy = camps_[opponent(position_.to_move())];
    return Threats<Words>::of(enemy.attacks, enemy.up_to[Class::Light], enemy.up_to[Class::Minor],
                              enemy.up_to[Class::Major]);
  }

  Conversion conversion(Side side) const {
    const Camp& camp = camps_[side];
    const Camp& enemy = camps_[opponent(side)];
    if (!vitals_[side] || !vitals_[opponent(side)] || weights_.aims.sheds_pieces[side] ||
        tables_.model->captures_to_hand) {
      return {};
    }
    const int share =
        weights_.aims.only_mates_win && !tables_.traits.has_hands ? winning_chances(side) : Conversion::whole;
    if (share < Conversion::whole || enemy.force > most_force_to_mop_up ||
        camp.force < enemy.force + least_lead_to_mop_up) {
      return {share};
    }
    // Mating takes the vital piece's help, and a quarry with no room.
    const Square quarry = *vitals_[opponent(side)];
    const int room = (tables_.neighbours[index(quarry)] - camp.attacks).size();
    return {share, (100 - weights_.centrality[index(quarry)]) + (4 * (8 - room)) +
                       (14 * (weights_.width - weights_.distance(*vitals_[side], quarry)))};
  }

 private:
  /// For the endings that count something, each divided by how many are still to go.
  static constexpr int last_check = 720;
  static constexpr int last_of_a_stock = 360;
  static constexpr int last_of_a_tally = 600;
  /// With no soldiers, a lead of less than a minor piece is seldom enough.
  static constexpr int winning_lead = 380;
  static constexpr int most_force_to_mop_up = 600;
  static constexpr int least_lead_to_mop_up = 250;

  struct Camp {
    Set attacks;
    Set attacks_twice;
    /// By the pieces of a class or a cheaper one. The last has all but the vital pieces.
    EnumArray<Class, Set, 4> up_to{};
    Set moves;
    Set vital_moves;
    /// To the enemy's vital piece.
    Tapered danger;
    Checks* checks_end = nullptr;
    int force = 0;
    int attackers = 0;
  };

  Scales scales_of(Piece owner) const { return scales_.of(weights_.layout, owner); }
  Scales scales_of(Side side) const { return scales_of(TermLayout::owner(side)); }
  Set ring_of(Side side) const { return vitals_[side] ? tables_.neighbours[index(*vitals_[side])] : Set(); }
  Set shield_of(Side side) const {
    return vitals_[side] ? scenery_.shields[side][index(*vitals_[side])] : Set();
  }

  /// For a piece that does not capture as it moves.
  [[gnu::noinline]] Set moves_of(Piece piece, Square from, Set attacks) const {
    const Set& occupied = position_.occupied();
    return (attacks & occupied) | (tables_.pieces[piece].quiet[index(from)](occupied, occupied) - occupied);
  }

  /// Looking back along the other side's routes is exact for all but bent ones, and near enough for those.
  [[gnu::always_inline]] Set checking_squares(Piece piece, Square vital) const {
    const Piece twin = piece_of(kind_of(piece), opponent(side_of(piece)));
    return scenery_.kinds[twin].attacks(position_, vital) & scenery_.kinds[piece].origins[index(vital)];
  }

  /// What the pieces of one kind have in their reach.
  struct Range {
    Set attacks;
    Set moves;
    /// How many of them bear on the enemy's vital piece.
    int attackers = 0;
  };

  Tapered pieces(Side side) {
    const auto& wing = pawns_.sides[side];
    const Set room = ~(pawns_.sides[opponent(side)].attacks | wing.soldiers);
    const Set ring = ring_of(opponent(side));
    const Set zone = ring | shield_of(opponent(side));
    const std::uint8_t* const from_own = weights_.offsets_from(vitals_[side], side);
    const std::uint8_t* const from_enemy = weights_.offsets_from(vitals_[opponent(side)], side);
    Camp& camp = camps_[side];
    camp.up_to[Class::Light] = wing.attacks;
    camp.moves = wing.steps;
    camp.checks_end = evaluator_.checks_[side].data();
    Set once = wing.attacks;
    Set twice = wing.attacks_twice;
    Tapered score;
    for (const Officer& officer : scenery_.officers[side]) {
      const Set members = position_.of(officer.piece);
      if (members.empty()) continue;
      const Scales weigh = scales_.from(officer.block);
      Range range;
      for (const Square square : members) {
        const Set attacks = officer.attacks(position_, square);
        Set moves = attacks;
        if (!officer.captures_as_it_moves) [[unlikely]] {
          moves = moves_of(officer.piece, square, attacks);
        }
        score +=
            weigh.at(Term::Square, index(square)) +
            weigh.at(Term::Mobility, static_cast<unsigned>(std::min((moves & room).size(), most_mobility))) +
            weigh.at(Term::NearOwn, from_own[index(square)]) +
            weigh.at(Term::NearEnemy, from_enemy[index(square)]);
        twice |= once & attacks;
        once |= attacks;
        range.attacks |= attacks;
        range.moves |= moves;
        range.attackers += attacks.meets(zone) ? 1 : 0;
      }
      if (officer.rank == Class::Vital) {
        camp.vital_moves = range.moves;
        continue;
      }
      camp.up_to[officer.rank] |= range.attacks;
      camp.moves |= range.moves;
      camp.force += officer.force * members.size();
      score += placement(side, officer, members);
      if (vitals_[opponent(side)]) aim(side, officer, range, ring);
    }
    camp.up_to[Class::Minor] |= camp.up_to[Class::Light];
    camp.up_to[Class::Major] |= camp.up_to[Class::Minor];
    camp.up_to[Class::Heavy] |= camp.up_to[Class::Major];
    camp.attacks = once;
    camp.attacks_twice = twice;
    return position_.traits().has_hands ? score + hand(side) : score;
  }

  /// What the pieces of one kind that is not vital are worth together.
  [[gnu::always_inline]] Tapered placement(Side side, const Officer& officer, const Set& members) const {
    const Scales weigh = scales_.from(officer.block);
    const auto& own = pawns_.sides[side];
    const auto& enemy = pawns_.sides[opponent(side)];
    const Tapered score = weigh(Term::Several, members.size() > 1) +
                          weigh(Term::HalfOpenFile, (members - own.files).size()) +
                          weigh(Term::OpenFile, (members - own.files - enemy.files).size()) +
                          weigh(Term::Outpost, ((members & own.attacks) - enemy.span).size());
    const Set& half = officer.half;
    if (half.empty()) return score;
    const bool is_on = members.meets(half);
    const bool is_off = (members - half).any();
    const Set reach = half.only_if(is_on) | (~half).only_if(is_off);
    return score + weigh(Term::Pair, is_on && is_off) + weigh(Term::Hemmed, (own.soldiers & reach).size());
  }

  /// What they add to the danger.
  [[gnu::always_inline]] void aim(Side side, const Officer& officer, const Range& range, const Set& ring) {
    const Square vital = *vitals_[opponent(side)];
    const Scales weigh = scales_.from(officer.block);
    Camp& camp = camps_[side];
    camp.attackers += range.attackers;
    camp.danger += weigh(Term::Present) + weigh(Term::Attacker, range.attackers) +
                   weigh(Term::RingAttack, (range.attacks & ring).size());
    const Set stops = range.moves - position_.of(side);
    if (!stops.meets(officer.origins[index(vital)]) && !weights_.aims.blast) return;
    Set checks = checking_squares(officer.piece, vital);
    if (weights_.aims.blast) [[unlikely]] {
      for (const Square fuse : ring& position_.of(opponent(side))) {
        if (stops.meets(officer.origins[index(fuse)])) checks |= checking_squares(officer.piece, fuse);
      }
    }
    checks &= stops;
    *camp.checks_end = {checks, officer.piece, false};
    camp.checks_end += checks.any() ? 1 : 0;
  }

  Tapered hand(Side side) {
    Camp& camp = camps_[side];
    const std::optional<Square> target = vitals_[opponent(side)];
    Tapered score;
    for (const Piece piece : position_.hand(side)) {
      const Scales weigh = scales_of(piece);
      const int held = position_.in_hand(piece);
      score += weigh.at(Term::InHand, 0) + weigh.at(Term::InHand, 1, held > 1) +
               weigh.at(Term::InHand, 2, std::max(held - 2, 0));
      camp.force += held * weights_.pieces[piece].force;
      if (!target || !scenery_.kinds[piece].can_be_dropped) continue;
      camp.danger += weigh(Term::Held, std::min(held, 2)) + weigh(Term::Present, position_.of(piece).empty());
      *camp.checks_end++ = {checking_squares(piece, *target) - position_.occupied(), piece, true};
    }
    return score;
  }

  /// All that needs both sides' attacks.
  Tapered pressure(Side side) const {
    const Camp& camp = camps_[side];
    const Camp& enemy = camps_[opponent(side)];
    const Scales weigh = scales_of(side);
    const bool is_to_move = position_.to_move() == side;
    const Set offers = (camp.moves & enemy.attacks) - position_.occupied();
    Tapered score = weigh(Term::Tempo, is_to_move) +
                    weigh(Term::Control, (camp.attacks - enemy.attacks).size()) +
                    weigh.at(Term::Offers, is_to_move, offers.size()) +
                    weigh.at(Term::Sacrifices, is_to_move, (offers - camp.attacks_twice).size()) +
                    weigh.at(Term::Contact, is_to_move, camp.attacks.meets(position_.of(opponent(side))));
    for (const Square square : position_.of(side) & enemy.attacks) {
      score +=
          scales_of(position_.at(square))
              .at(Term::Threat, threat_case(cheapest(enemy, square), camp.attacks.has(square), is_to_move));
    }
    for (const Square square : pawns_.passed & position_.of(side)) score += runner(side, square);
    if (weights_.aims.blast) score += blasts(side);
    if (vitals_[side]) {
      score += weigh(Term::BareFile, !pawns_.sides[side].files.has(*vitals_[side])) +
               weigh.at(Term::Flights, flights(side));
    }
    return vitals_[opponent(side)] && !tables_.traits.sides[side].may_not_check ? score + attack(side)
                                                                                : score;
  }

  /// The class of the cheapest piece that attacks a square, if any does.
  static std::size_t cheapest(const Camp& camp, Square square) {
    const auto lacks = [&](Class rank) { return static_cast<std::size_t>(!camp.up_to[rank].has(square)); };
    return lacks(Class::Light) + lacks(Class::Minor) + lacks(Class::Major);
  }

  std::size_t flights(Side side) const {
    const Set safe = camps_[side].vital_moves - position_.of(side) - camps_[opponent(side)].attacks;
    return static_cast<std::size_t>(std::min(safe.size(), most_flights));
  }

  [[gnu::noinline]] Tapered blasts(Side side) const {
    constexpr std::array typical = {100, 320, 500, 900};
    const Camp& camp = camps_[side];
    const Set victims = camp.up_to[Class::Heavy] & position_.of(opponent(side));
    const StaticExchange<Words> see(position_, weights_);
    int best = 0;
    for (const Square square : victims - ring_of(opponent(side))) {
      const int cost = weights_.aims.blast->takes_capturer ? typical[cheapest(camp, square)] : 0;
      best = std::max(best, weights_.pieces[position_.at(square)].trade - cost +
                                see.blast_gain(side, square, position_.occupied()));
    }
    const bool is_to_move = position_.to_move() == side;
    const Scales weigh = scales_of(side);
    return weigh.at(Term::BlastThreat, is_to_move, std::min(best / 100, 9)) +
           weigh.at(Term::VitalThreat, is_to_move, (victims - ring_of(side)).meets(ring_of(opponent(side))));
  }

  Tapered attack(Side side) const {
    const Side other = opponent(side);
    const Camp& camp = camps_[side];
    const Camp& enemy = camps_[other];
    const Scales weigh = scales_of(side);
    const Set ring = ring_of(other);
    const Set weak = camp.attacks - enemy.up_to[Class::Major] - enemy.attacks_twice;
    Tapered danger =
        camp.danger + weigh(Term::Danger) + weigh(Term::Attackers, camp.attackers * camp.attackers) +
        weigh(Term::WeakSquares, (weak & ring).size()) + weigh.at(Term::Trapped, flights(other)) +
        weigh(Term::Defenders, (ring & enemy.up_to[Class::Heavy]).size()) +
        weigh(Term::Shield, std::min((shield_of(other) & pawns_.sides[other].soldiers).size(), 3)) +
        weigh(Term::ExposedFile, !pawns_.sides[other].files.has(*vitals_[other]));
    if (weights_.aims.wants_checks[side] > 0) {
      danger += weigh(Term::ChecksGiven, position_.slot(engine::checks_slot(side)));
    }
    const Set safe_to_move = ~enemy.attacks | (weak & camp.attacks_twice);
    const Set safe_to_drop = ~enemy.attacks | weak;
    for (const Checks* checks = evaluator_.checks_[side].data(); checks != camp.checks_end; ++checks) {
      const Scales of_piece = scales_of(checks->piece);
      const int safe =
          std::min((checks->squares & (checks->by_drop ? safe_to_drop : safe_to_move)).size(), 2);
      danger += checks->by_drop ? of_piece(Term::DropCheck, safe)
                                : of_piece(Term::SafeCheck, safe) + of_piece(Term::UnsafeCheck, safe == 0);
    }
    const auto cost = [](int total) {
      total = std::clamp(total, 0, most_danger);
      return total * total / danger_scale;
    };
    return {cost(danger.early()), cost(danger.late())};
  }

  /// A passed soldier is worth more with a clear road, and with the right vital piece near it.
  Tapered runner(Side side, Square square) const {
    const Piece piece = position_.at(square);
    const auto& outlook = scenery_.outlooks[piece][index(square)];
    if (outlook.next.empty()) return {};
    const Scales weigh = scales_of(piece);
    const std::size_t to_go = weights_.pieces[piece].to_go[index(square)];
    const Camp& enemy = camps_[opponent(side)];
    const Set open = outlook.next - position_.occupied();
    const Tapered score =
        weigh.at(Term::Blocked, to_go, open.empty()) +
        weigh.at(Term::FreeStep, to_go, (open - enemy.attacks).any()) +
        weigh.at(Term::FreePath, to_go, !outlook.ahead.meets(enemy.attacks | position_.occupied()));
    if (!vitals_[side] || !vitals_[opponent(side)]) return score;
    const auto steps = [&](Side whose) {
      return std::min(weights_.distance(*vitals_[whose], outlook.next.first()), 5) - 3;
    };
    const int start = position_.to_move() == side ? 0 : 1;
    const bool outruns =
        enemy.force == 0 &&
        weights_.distance(*vitals_[opponent(side)], outlook.goal) - start > static_cast<int>(to_go);
    return score + weigh.at(Term::Escort, to_go, steps(side)) +
           weigh.at(Term::Chase, to_go, steps(opponent(side))) + weigh(Term::Unstoppable, outruns);
  }

  /// Toward the endings that count something.
  Score progress(Side side) const {
    const Aims& aims = weights_.aims;
    int score = 0;
    if (aims.wants_checks[side] != 0) {
      const int left = std::max(tables_.traits.check_limit - position_.slot(engine::checks_slot(side)), 1);
      score += aims.wants_checks[side] * last_check / left;
    }
    for (const Aims::Stock& stock : aims.stocks) {
      if (stock.side == side) score -= last_of_a_stock / std::max(position_.of(stock.who).size(), 1);
    }
    for (const Aims::Tally& tally : aims.tallies) {
      if (tally.side != side) continue;
      const int left = std::abs(tally.target - position_.slot(engine::counter_slot(tally.counter, side)));
      score += static_cast<int>(tally.weight * last_of_a_tally / (left + 1));
    }
    return score;
  }

  /// The share of a lead that counts, where only a mate wins.
  int winning_chances(Side side) const {
    const Camp& camp = camps_[side];
    const Camp& enemy = camps_[opponent(side)];
    const Set& soldiers = pawns_.sides[side].soldiers;
    const Set officers = position_.of(side) - soldiers - Set::of(*vitals_[side]);
    if (soldiers.empty() && !officers.several() &&
        (officers.empty() || !evaluator_.wins_alone(tables_, position_.at(officers.first())))) {
      return 0;
    }
    if (!weights_.soldiers_promote || enemy.force == 0 || camp.force - enemy.force >= winning_lead) {
      return Conversion::whole;
    }
    if (soldiers.empty()) return Conversion::whole / 4;
    if (camp.force == enemy.force && officers.any() && !officers.several()) {
      // Two pieces that keep to different halves of the board never meet.
      const Piece piece = position_.at(officers.first());
      const Set& half = scenery_.kinds[piece].half;
      const Set both = officers | position_.of(piece_of(kind_of(piece), opponent(side)));
      if (both.meets(half) && (both - half).any()) return Conversion::whole * 7 / 16;
    }
    return Conversion::whole -
           (std::max(24 - (6 * soldiers.size()), 0) * (opening_phase - phase()) / opening_phase);
  }

  Evaluator<Words>& evaluator_;
  const Weights& weights_;
  const Scenery<Words>& scenery_;
  const engine::Position<Words>& position_;
  const tables::Tables<Words>& tables_;
  const PawnStructure<Words>& pawns_;
  const Vitals& vitals_;
  Scales scales_;
  PerSide<Camp> camps_{};
};

}  // namespace aanca::search
