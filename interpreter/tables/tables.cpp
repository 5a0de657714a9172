#include "tables/tables.hpp"

#include "base/random.hpp"
#include "platform/system.hpp"
#include "tables/compile_movements.hpp"
#include "tables/forecast.hpp"

#include "rules/term_builders.hpp"

namespace aanca::tables {
namespace {

bool starts_at_home(const core::Way& way) {
  return way.start == core::home(core::Role::It, core::Role::It);
}

/// The pieces of the borrower's side whose moves a way could give it.
PieceSet lenders(const rules::Model& model, const core::Way& way, Piece borrower) {
  PieceSet found;
  for (const Piece lender :
       core::could_hold(way.from_set, side_of(borrower), PieceSet::of(borrower)) & model.owned_pieces()) {
    found.add(piece_of(kind_of(lender), side_of(borrower)));
  }
  return found;
}

/// Where a special route moves the piece itself.
Region origins_of_special_moves(const Movement& moves) {
  Region origins;
  for (const Square from : moves.special_origins) {
    origins.add_if(!std::ranges::all_of(moves.extras[index(from)].specials, &SpecialRoute::leaves_copy),
                   from);
  }
  return origins;
}

template <std::size_t Words>
std::vector<SquareSet<Words>> plain_copies(const Movement& moves) {
  std::vector<SquareSet<Words>> copies;
  for (const Extras& extras : moves.extras) {
    SquareSet<Words>& squares = copies.emplace_back();
    for (const SpecialRoute& route : extras.specials) {
      if (route.leaves_copy && (route.first_move_only || !route.checks.empty())) return {};
      squares.add_if(route.leaves_copy, route.to);
    }
  }
  return copies;
}

}  // namespace

template <std::size_t Words>
Tables<Words>::Tables(Compiled base, Budget& budget)
    : Compiled(std::move(base)),
      glances(Words == 1 ? movements.size() : 0),
      squares(model->board.squares),
      lookup_maker_(cpu) {
  words = Words;
  const rules::Board& board = model->board;
  for (const Square square : board.frame()) {
    files.emplace_back(board.file_through(square));
    neighbours.emplace_back(board.neighbours(square));
  }
  keys_.resize(movements.size() * board.cells());
  Random random(1);
  for (std::uint64_t& key : keys_) key = random.next();
  for (const Piece piece : model->owned_pieces() | model->neutral_pieces()) add_piece(piece, budget);
  for (const Movement& moves : gaits) add_reach(moves, gait_tables.emplace_back(), budget);
  for (const Side side : both_sides) {
    for (const Piece royal : traits.sides[side].royals) add_watches(royal, budget);
    for (const Piece piece : traits.sides[side].grantees) add_posts(piece);
  }
  bytes = budget.bytes();
}

template <std::size_t Words>
const Reach<Words>* Tables<Words>::reach_of(const RouteTree& tree, bool picky_hopper, Budget& budget) {
  const auto known = std::ranges::find(reach_sources_, std::pair(&tree, picky_hopper));
  if (known != reach_sources_.end()) {
    return reach_tables_[static_cast<std::size_t>(known - reach_sources_.begin())].data();
  }
  reach_sources_.emplace_back(&tree, picky_hopper);
  return reach_tables_.emplace_back(tree, lookup_maker_, picky_hopper, budget).data();
}

template <std::size_t Words>
void Tables<Words>::add_reach(const Movement& moves, PieceTables<Words>& entry, Budget& budget) {
  entry.movement = &moves;
  entry.picky_hopper = moves.unjumpable.any() && (moves.quiet->has_hurdles() || moves.capture->has_hurdles());
  entry.quiet = reach_of(*moves.quiet, entry.picky_hopper, budget);
  entry.capture = reach_of(*moves.capture, entry.picky_hopper, budget);
}

template <std::size_t Words>
void Tables<Words>::add_piece(Piece piece, Budget& budget) {
  const Movement& moves = movement(piece);
  PieceTables<Words>& entry = pieces[piece];
  budget.culprit = model->kind(piece).span;
  entry.keys = &keys_[index(piece) * model->board.cells()];
  entry.neutral = moves.neutral;
  entry.has_immune_prey = moves.immune.any();
  entry.resets_clock = moves.resets_clock;
  entry.has_trails = moves.has_trails;
  add_reach(moves, entry, budget);
  for (const PieceTables<Words>& other : pieces) {
    if (other.threats != nullptr && other.movement->capture == moves.capture) entry.threats = other.threats;
  }
  if (entry.threats == nullptr) entry.threats = &threat_tables_.emplace_back(*moves.capture, budget);
  entry.promotion_ends.resize(model->board.cells());
  for (const rules::Promotion& rule : model->promotions) {
    if (!rule.who.has(piece)) continue;
    for (const Square from : rule.from[side_of(piece)] & moves.promotion_origins) {
      entry.promotion_ends[index(from)] |= Set(rule.to[side_of(piece)]);
    }
  }
  first_move_origins |= Set(moves.first_move_origins);
  if (moves.neutral) return;

  if (moves.has_copies) entry.copies = plain_copies<Words>(moves);
  entry.ordinary_origins = squares - Set(origins_of_special_moves(moves));
  if (moves.immune.empty() && !entry.picky_hopper) {
    entry.plain_origins = entry.ordinary_origins - Set(moves.promotion_origins);
  }
  if constexpr (Words == 1) {
    for (const Square from : entry.picky_hopper ? Set() : squares) {
      glances.add_attacks(piece, from, entry.capture[index(from)], lookup_maker_);
      if (entry.plain_origins.has(from)) {
        glances.add_moves(piece, from, moves.quiet->from(from), moves.capture->from(from), lookup_maker_);
      }
    }
  }
  SideTables<Words>& side = sides[side_of(piece)];
  if (!moves.capture->nodes.empty()) side.attackers.push_back(piece);
  for (const Square square : squares) {
    side.castlers.add_if(!moves.extras[index(square)].castles.empty(), square);
  }
  if (auto herd = find_herd(piece, moves, entry.plain_origins, model->starting_count(piece))) {
    side.herds.push_back(std::move(*herd));
  }
}

template <std::size_t Words>
void Tables<Words>::add_posts(Piece piece) {
  std::vector<Set>& posts = pieces[piece].posts;
  posts.resize(model->board.cells());
  pieces[piece].loans.emplace();
  for (const core::Grant* grant : traits.sides[side_of(piece)].grants) {
    for (const core::Way& way : grant->ways) {
      if (!grant->who.has(piece) || !way.can_capture()) continue;
      add_loans(way, piece);
      for (const Square from : squares) {
        for (const Square target : could_capture(way, piece, from)) posts[index(target)].add(from);
      }
    }
  }
}

template <std::size_t Words>
void Tables<Words>::add_loans(const core::Way& way, Piece piece) {
  auto& loans = pieces[piece].loans;
  const SideTraits& side = traits.sides[side_of(piece)];
  if (way.route != core::Way::Route::Borrowed || way.landing != core::Way::Landing::Usual ||
      (way.start && !starts_at_home(way)) || side.has_hoppers || side.has_special_attacks) {
    loans.reset();
    return;
  }
  for (const Piece lender : lenders(*model, way, piece)) {
    const Loan<Words> loan{pieces[lender].threats, way.start.has_value()};
    if (loans && std::ranges::count(*loans, loan) == 0) loans->push_back(loan);
  }
}

template <std::size_t Words>
Region Tables<Words>::could_capture(const core::Way& way, Piece piece, Square from) const {
  if (way.route == core::Way::Route::Anywhere || (way.start && !starts_at_home(way))) {
    return model->board.squares;
  }
  const std::optional<Square> start = way.start ? geometry.homes[index(piece)][index(from)] : from;
  if (!start) return {};
  const auto reach = [&](const Movement& moves) {
    return moves.attacks(*start) |
           (way.landing == core::Way::Landing::Usual ? Region() : moves.quiet->targets(*start));
  };
  if (way.route == core::Way::Route::Gait) return reach(*gait(way.gait, piece).movement);
  Region targets;
  for (const Piece lender : lenders(*model, way, piece)) targets |= reach(movement(lender));
  return targets;
}

template <std::size_t Words>
void Tables<Words>::add_watches(Piece royal, Budget& budget) {
  const std::vector<Piece>& attackers = sides[opponent(side_of(royal))].attackers;
  budget.culprit = model->kind(royal).span;
  budget.spend_bytes(model->board.cells() * attackers.size() * sizeof(Watch<Words>));
  std::vector<Watch<Words>>& watches = watches_.emplace_back();
  watches.reserve(model->board.cells() * attackers.size());
  for (const Square square : model->board.frame()) {
    Region around = movement(royal).targets(square);
    for (const Castle& castle : movement(royal).extras[index(square)].castles) {
      around |= castle.crossed | Region::of(castle.to);
    }
    for (const SpecialRoute& route : movement(royal).extras[index(square)].specials) {
      for (const Check& check : route.checks) around.add_if(check.need == Need::Safe, check.square);
    }
    budget.spend_steps(attackers.size() * static_cast<std::size_t>(around.size()) / 8);
    for (const Piece attacker : attackers) {
      Watch<Words>& watch = watches.emplace_back();
      if (movement(attacker).immune.has(royal)) continue;
      watch.direct = pieces[attacker].threats->origins(square);
      for (const Square target : around) watch.near |= pieces[attacker].threats->origins(target);
    }
  }
  pieces[royal].watches = watches.data();
}

std::shared_ptr<const Compiled> compile(std::shared_ptr<const rules::Model> model, Cpu cpu) {
  forecast(*model);
  Budget budget;
  budget.culprit = model->header;
  Compiled base;
  base.geometry = compile_geometry(*model);
  base.model = std::move(model);
  compile_movements(base, budget);
  base.traits = find_traits(*base.model, base.movements);
  base.cpu = cpu;
  base.audits = !platform::environment("AANCA_AUDIT").empty();
#define USE_IF_WIDE_ENOUGH(Words)                                          \
  if (base.model->board.cells() <= SquareSet<Words>::capacity) {           \
    return std::make_shared<const Tables<Words>>(std::move(base), budget); \
  }
  AANCA_FOR_EACH_WIDTH(USE_IF_WIDE_ENOUGH)
  budget.refuse(Excess::Memory);
}

}  // namespace aanca::tables
