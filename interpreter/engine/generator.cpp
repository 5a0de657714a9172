#include "engine/generator.hpp"

#include "engine/drops.hpp"
#include "engine/fast_moves.hpp"
#include "engine/has_ended.hpp"
#include "engine/passing.hpp"
#include "engine/precedence.hpp"

namespace aanca::engine {
namespace {

template <std::size_t Words, Output Mode>
[[gnu::always_inline]] inline std::size_t run_warily(Position<Words>& position, const Safety<Words>& safety,
                                                     Wanted wanted, MoveList* list) {
  return FastMoves<Words, Mode, true>(position, safety, wanted, list).run();
}

/// Wide boards do without the wary form, which would double the time that this file takes to compile.
template <std::size_t Words, Output Mode>
[[gnu::noinline]] std::size_t generate_warily(Position<Words>& position, const Safety<Words>& safety,
                                              Wanted wanted, MoveList* list) {
  if constexpr (Words > 2) {
    const Side us = position.to_move();
    const Restraints<Words> restraints =
        position.traits().sides[us].has_restraints ? restraints_on(position, us) : Restraints<Words>();
    const SquareSet<Words> own = position.of(us) - restraints.frozen();
    const SquareSet<Words> castlers = position.tables().sides[us].castlers & position.unmoved() & own;
    return careful_moves(position, safety, wanted, own,
                         wants_quiet_moves(wanted) ? castlers : SquareSet<Words>(), list,
                         position.traits().sides[us].has_restraints ? &restraints : nullptr);
  } else {
    return tables::Twice < run_warily<Words, Mode>,
           Mode == Output::Count > ::call(position.tables().cpu, position, safety, wanted, list);
  }
}

/// Adds the pass, if it is legal, to `count` moves. `is_at_ease` says that no check or escape is in its way.
template <std::size_t Words>
[[gnu::noinline]] std::size_t add_pass(Position<Words>& position, std::size_t count, bool is_at_ease,
                                       MoveList* list) {
  const tables::SideTraits& traits = position.traits().sides[position.to_move()];
  if (!traits.can_pass || (!(is_at_ease && traits.passes_freely) && pass_violation(position, count == 0))) {
    return count;
  }
  if (list != nullptr) list->add(Move::pass());
  return count + 1;
}

template <std::size_t Words, Output Mode>
[[gnu::always_inline]] inline std::size_t run(Position<Words>& position, Wanted wanted, MoveList* list) {
  const Safety<Words> safety(position);
  const tables::SideTraits& traits = position.traits().sides[position.to_move()];
  std::size_t count = safety.hoped_for().empty() && !traits.has_restraints
                          ? FastMoves<Words, Mode, false>(position, safety, wanted, list).run()
                          : generate_warily<Words, Mode>(position, safety, wanted, list);
  if constexpr (Mode == Output::List) count = list->size();
  if (traits.can_pass && wanted == Wanted::All) [[unlikely]] {
    return add_pass(position, count, safety.exact() && !safety.in_check(), list);
  }
  return count;
}

template <std::size_t Words>
[[gnu::always_inline]] inline std::size_t generate(Position<Words>& position, Wanted wanted, MoveList* list) {
  const tables::Cpu& cpu = position.tables().cpu;
  if (list == nullptr) return tables::Twice<run<Words, Output::Count>>::call(cpu, position, wanted, list);
  return tables::Twice<run<Words, Output::List>, Words <= 2>::call(cpu, position, wanted, list);
}

/// Whether masks alone say which drops of these pieces are legal.
template <std::size_t Words>
bool masks_settle_drops(const Position<Words>& position, const PieceSet& pieces) {
  const tables::SideTraits& traits = position.traits().sides[position.to_move()];
  if (!traits.royals.empty() || !traits.sets_settle_legality || position.traits().has_placement) return false;
  for (const Piece piece : pieces) {
    if (position.movement(piece).tests_drops || position.movement(piece).tests_checking_drops) return false;
  }
  return true;
}

template <std::size_t Words>
[[gnu::noinline]] std::size_t generate_drops(Position<Words>& position, MoveList* list) {
  const PieceSet pieces = droppable(position);
  if (!masks_settle_drops(position, pieces)) {
    return careful_moves(position, Safety<Words>(position), Wanted::Drops, {}, {}, list);
  }
  Sink sink{list, position.tables().cpu};
  for (const Piece piece : pieces) {
    sink.add(Move::arrival(Move::Type::Drop, piece), drop_squares(position, piece));
  }
  return sink.count;
}

/// Applies the rules about a turn as a whole that need no list: compulsory drops and captures, and passing.
template <std::size_t Words>
std::size_t generate_unsifted(Position<Words>& position, MoveList* list) {
  std::size_t count = 0;
  if (position.traits().drops_come_first) count = generate_drops(position, list);
  if (count == 0 && position.traits().captures_come_first) count = generate(position, Wanted::Captures, list);
  if (count > 0) return count;
  return position.traits().sides[position.to_move()].has_board_moves
             ? generate(position, Wanted::All, list)
             : add_pass(position, generate_drops(position, list), false, list);
}

template <std::size_t Words>
[[gnu::noinline]] std::size_t generate_sifted(Position<Words>& position, MoveList* list) {
  MoveList own;
  MoveList& moves = list != nullptr ? *list : own;
  generate_unsifted(position, &moves);
  sift(position, moves);
  return moves.size();
}

template <std::size_t Words>
std::size_t generate_turn(Position<Words>& position, MoveList* list) {
  return position.traits().sifts_moves ? generate_sifted(position, list) : generate_unsifted(position, list);
}

template <std::size_t Words>
std::size_t generate_legal(Position<Words>& position, MoveList* list) {
  if (!position.traits().has_turn_rules) return generate(position, Wanted::All, list);
  return has_ended(position) ? 0 : generate_turn(position, list);
}

}  // namespace

template <std::size_t Words>
void list_moves(Position<Words>& position, MoveList& moves) {
  moves.clear();
  generate_legal(position, &moves);
}

template <std::size_t Words>
std::size_t count_moves(Position<Words>& position) {
  return generate_legal(position, nullptr);
}

template <std::size_t Words>
void list_captures(Position<Words>& position, MoveList& moves) {
  moves.clear();
  if (!position.traits().sifts_moves) {
    generate(position, Wanted::Captures, &moves);
    return;
  }
  generate_sifted(position, &moves);
  moves.keep_best([&](Move move) { return position.victims(move).any() ? 1 : 0; }, 1);
}

template <std::size_t Words>
void list_moves_regardless(Position<Words>& position, MoveList& moves) {
  moves.clear();
  generate_turn(position, &moves);
}

template <std::size_t Words>
bool has_move_regardless(Position<Words>& position) {
  // Drops come last, since each one that may not mate would ask this again of the other side.
  return generate(position, Wanted::AnyButDrops, nullptr) > 0 ||
         (position.traits().has_hands && generate_drops(position, nullptr) > 0) ||
         add_pass(position, 0, false, nullptr) > 0;
}

#define INSTANTIATE(Words)                                          \
  template void list_moves(Position<Words>&, MoveList&);            \
  template std::size_t count_moves(Position<Words>&);               \
  template void list_moves_regardless(Position<Words>&, MoveList&); \
  template void list_captures(Position<Words>&, MoveList&);         \
  template bool has_move_regardless(Position<Words>&);
AANCA_FOR_EACH_WIDTH(INSTANTIATE)
#undef INSTANTIATE

}  // namespace aanca::engine
