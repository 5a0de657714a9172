#pragma once

#include <memory>
#include <vector>

#include "tables/movement.hpp"
#include "tables/tripwires.hpp"

namespace aanca::tables {

/// A ban, for those sorts of move that it is not folded into.
struct LiveBan {
  const core::Ban* ban = nullptr;
  core::Acts acts;
};

/// What a script could do to the safety of the side that moves.
struct Hazard {
  /// Of those about the mover and the victim, the script's first edit tells the rest. A blast follows a
  /// capture, and only removes the mover and pieces that some `maps` lead to from its destination.
  enum class Type : std::uint8_t {
    None,
    MoverChanges,
    MoverDefects,
    MoverLeaves,
    VictimReturns,
    Blast,
    Unknown
  };

  const core::Script* script = nullptr;
  Type type = Type::Unknown;
  std::vector<std::size_t> maps = {};
};

/// A ban on ending a move near, or else away from, any of `pieces` but the mover itself.
struct ContactBan {
  const core::Ban* ban = nullptr;
  const core::Set* pieces = nullptr;
  /// Which of the core's maps says what is near.
  std::size_t map = 0;
  bool forbids_contact = false;
};

/// What one side's rules ask of the engine.
struct SideTraits {
  std::vector<Piece> royals;
  std::vector<Piece> en_passant_capturers;
  PieceSet pieces;
  /// Where an unmoved piece may let another in.
  Region gate_squares;
  bool starts_with_royal = false;

  /// All that a move may have to be tested against; and those of them that mask squares, or stop check.
  std::vector<LiveBan> bans;
  std::vector<const core::Ban*> origin_masks;
  /// Those that are the same for every piece, and those that have to be worked out for each.
  std::vector<const core::Ban*> shared_target_masks;
  std::optional<ContactBan> contact_ban;
  std::vector<const core::Ban*> target_masks;
  /// Holds the masks that stand for a ban with an exception for castling, which no mask is applied to.
  std::vector<std::shared_ptr<const core::Ban>> made_masks;
  std::vector<const core::Ban*> check_bans;
  /// Enemy pieces whose capture has to be tested.
  PieceSet guarded_victims;
  std::vector<const core::Grant*> grants;
  /// Pieces whose effects capture, and so may give check.
  PieceSet capture_by_effect;

  /// Some capture of this side's passes over a piece; some capture is a special route.
  bool has_hoppers = false;
  bool has_special_attacks = false;
  /// Some hopper of this side's cannot jump every piece.
  bool has_picky_hoppers = false;
  /// Some piece can move once it is on the board.
  bool has_board_moves = false;
  bool has_drops = false;
  bool has_copies = false;
  /// Some piece can go and come back; that, or a rule, may let it pass; and only check or an escape stops it.
  bool has_passes = false;
  bool can_pass = false;
  bool passes_freely = false;
  /// Its pieces' routes show more attacks than they really have; or, by grants or effects, not all of them.
  bool loses_attacks = false;
  bool gains_attacks = false;
  /// For any of those reasons or for the sake of an effect, what looks like a threat of its own may be none.
  bool may_bluff = false;
  /// The pieces that its grants are for.
  PieceSet grantees;
  /// One for each script that can follow its moves, but for those that follow only castling.
  std::vector<Hazard> hazards;
  /// The moves after which the mover may have changed sides, with no other harm done.
  core::Acts defections;
  /// The moves that an effect follows which can change the board; and those of them that it can make illegal.
  core::Acts edited_acts;
  core::Acts hazardous_acts;
  /// The maps of its blasts, if nothing else that follows a capture can make it illegal.
  std::vector<std::size_t> blasts;
  /// It has masks or grants.
  bool has_restraints = false;

  /// Some move of this side's could be illegal for what it leaves behind.
  bool has_illegal_moves = false;
  /// Sets of squares settle all of that while the side has one royal piece, or none.
  bool sets_settle_legality = true;
  /// There is more to doubt than bluffs and guarded victims.
  bool has_rare_doubts = false;
  /// Not even its quiet moves can be trusted without playing them.
  bool tests_every_move = false;
  bool tests_royal_moves = false;
  bool tests_promotions = false;
  /// Sets may say which moves keep the royal piece safe, but these have more to them than that.
  bool all_need_care = false;
  bool castles_need_care = false;
  bool castling_has_effects = false;
  /// A legal move stays so with a piece gated in, which could do harm only as a hurdle, by being royal, or by
  /// being what some rule looks at.
  bool gates_harmlessly = false;
  /// No rule limits where the neutral piece goes after a move: on the square left, or on any empty one.
  bool places_behind = false;
  bool places_anywhere = false;
  /// Bans that have sets of their own: on facing, on some checks, on all of them, and on all other moves.
  bool royals_may_not_face = false;
  bool tests_checks = false;
  bool may_not_check = false;
  bool must_check = false;
  bool has_facing_bans = false;
  /// Bans that bind every move or none, as the position before it says.
  std::vector<const core::Ban*> escapes;
  /// Some ban can shut a move that captures nothing.
  bool has_quiet_bans = false;
};

/// What the rules as a whole ask of the engine. A game pays only for the flags that it sets.
struct Traits {
  PerSide<SideTraits> sides;
  /// Something besides the pieces and the side to move can change on a move that is plain.
  bool eventful = false;
  /// Only if it captures.
  bool quiet_moves_are_plain = true;
  /// Endings, precedence or passes come between the generator and the list of legal moves.
  bool has_turn_rules = false;
  bool has_board_effects = false;
  bool has_choices = false;
  /// A capture gives check only once its effects are known to be possible, and perhaps only with some
  /// promotion.
  bool effects_bear_on_check = false;
  bool checks_need_whole_moves = false;
  bool has_hands = false;
  bool has_gating = false;
  bool has_placement = false;
  bool has_long_turns = false;
  bool counts_passes = false;
  /// The two precedences that need no list to be sifted, if there are no others.
  bool drops_come_first = false;
  bool captures_come_first = false;
  bool sifts_moves = false;
  /// Pieces that stay unmoved on these squares with nobody to castle with, since an edit may bring somebody.
  PieceSet await_a_partner;
  Region castling_posts;
  /// What the position keeps of the last moves.
  core::Roles remembered;
  bool has_memory = false;
  /// The move-count rule, if more starts it again than captures and the moves of certain pieces.
  const core::Clock* intricate_clock = nullptr;
  /// The fewest checks that end the game; 0 if checks are not counted.
  int check_limit = 0;
  /// How many of the model's endings, from the first, depend on the position alone.
  std::size_t position_endings = 0;
  Tripwires tripwires;
};

Traits find_traits(const rules::Model& model, const std::vector<Movement>& movements);

/// Whether a ban binds every move of the side's, and asks only about the position that it leaves.
bool forbids_positions(const rules::Model& model, const core::Ban& ban, Side side);
/// Whether a ban says just "the royal pieces never face".
bool forbids_facing(const rules::Model& model, const core::Ban& ban);

}  // namespace aanca::tables
