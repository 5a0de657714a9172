#include "analysis/slow_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tables/tables.hpp"
#include "tables/tiers.hpp"

namespace aanca::analysis {
namespace {

class Survey {
 public:
  explicit Survey(const tables::Compiled& compiled) : compiled_(compiled), model_(*compiled.model) {}

  std::vector<SlowRule> run() && {
    if (compiled_.words > 1) {
      add(model_.board_span,
          fmt::format("a frame of {} cells needs {} machine words for each set of squares{}",
                      model_.board.cells(), compiled_.words,
                      compiled_.words > 2 ? ", and slides are walked square by square" : ""));
    }
    for (const Piece piece : model_.owned_pieces()) survey_piece(piece);
    survey_guards();
    survey_turns();
    return std::move(found_);
  }

 private:
  void add(text::Span span, const std::string& cost) {
    const auto same = [&](const SlowRule& rule) { return rule.span == span && rule.cost == cost; };
    if (std::ranges::none_of(found_, same)) found_.push_back({span, cost});
  }

  bool is_walked(Piece piece) const {
    return compiled_.words <= 2 && with_tables(compiled_, [&](const auto& tables) {
             const auto walks = [](const auto& reach) { return !reach.walked.empty(); };
             return std::ranges::any_of(std::span(tables.pieces[piece].quiet, model_.board.cells()), walks) ||
                    std::ranges::any_of(std::span(tables.pieces[piece].capture, model_.board.cells()), walks);
           });
  }

  void survey_piece(Piece piece) {
    const rules::PieceKind& kind = model_.kind(piece);
    text::Span last;
    for (const tables::Extras& extras : compiled_.movement(piece).extras) {
      for (const tables::SpecialRoute& route : extras.specials) {
        if (std::exchange(last, route.span) != route.span) {
          add(route.span, "each route of this move is tried one by one");
        }
      }
    }
    if (is_walked(piece) && compiled_.movement(piece).unjumpable.empty()) {
      add(kind.span,
          fmt::format("too many squares can block the {} for a look-up, so its paths are walked", kind.name));
    }
    if (model_.royalty(piece) == rules::Royalty::None) return;
    if (std::ranges::count_if(
            model_.setup, [&](Piece other) { return model_.royal_pieces(side_of(piece)).has(other); }) > 1) {
      add(kind.span, "while a side has several royal pieces, their moves are played to test them");
    }
    if (compiled_.movement(piece).has_trails) {
      add(kind.span, "a royal piece that is open to en passant has its moves played to test them");
    }
  }

  void survey_guards() {
    const tables::Tiers tiers(model_);
    for (const core::Ban& ban : model_.core.bans) survey_ban(ban, tiers);
    for (const core::Grant& grant : model_.core.grants) {
      add(grant.span, grant.bears_on_check() ? "every move is played to test it"
                                             : "these moves are worked out piece by piece");
    }
    for (const rules::JumpBan& ban : model_.jump_bans) {
      add(ban.span, "these pieces' hops are looked up twice, or walked square by square");
    }
  }

  void survey_ban(const core::Ban& ban, const tables::Tiers& tiers) {
    using enum tables::Tier;
    const bool is_on_drops = !ban.acts.meets(core::board_moves);
    const auto is_escape = [&](const tables::SideTraits& side) {
      return std::ranges::count(side.escapes, &ban) > 0;
    };
    if (tables::forbids_facing(model_, ban)) return;
    switch (tiers.of(ban, is_on_drops)) {
      case Folded:
        if (core::is_immunity(ban)) add(ban.span, "these pieces have their captures sifted");
        break;
      case OriginMask: add(ban.span, "the pieces that this holds are worked out in every position"); break;
      case TargetMask:
        if (!is_on_drops) add(ban.span, "the squares that this bars are worked out for every piece");
        break;
      case OddMovesTested: break;
      case CapturesTested: add(ban.span, "these captures are played to test them"); break;
      case ChecksTested:
        add(ban.span, is_on_drops ? "drops that give check are played to test them"
                                  : "moves that might give check are played to test them");
        break;
      case AllTested:
        add(ban.span, std::ranges::any_of(compiled_.traits.sides, is_escape)
                          ? "while this is true, every move is played to test it"
                          : "every move is played to test it");
    }
  }

  void survey_turns() {
    const bool tests = std::ranges::any_of(compiled_.traits.sides, &tables::SideTraits::has_illegal_moves);
    const bool has_blasts = std::ranges::none_of(
        compiled_.traits.sides, [](const tables::SideTraits& side) { return side.blasts.empty(); });
    for (const core::Script& trigger : model_.core.scripts) {
      if (has_blasts && core::changes_board(trigger)) {
        add(trigger.span, "captures near a royal piece, or near a path to one, are played to test them");
      } else if (tests && core::changes_board(trigger)) {
        add(trigger.span, trigger.acts == core::Acts::of(core::Act::Capture)
                              ? "every capture is played to test it"
                              : "every move is played to test it");
      } else {
        add(trigger.span, "every move is made as a list of edits");
      }
    }
    if (model_.placement) {
      add(model_.placement->span, "every move is played to see where the piece can be put");
    }
    for (const rules::Gating& gating : model_.gatings) {
      add(gating.span, "unmoved pieces have their moves listed once for each choice");
    }
    for (const core::Precedence& rule : model_.core.precedences) {
      if (compiled_.traits.sifts_moves) add(rule.span, "all moves are listed, and then sifted");
      if (compiled_.traits.captures_come_first && rule.test.op == core::Test::Op::Within) {
        add(rule.span, "moves are generated twice where there is no capture");
      }
    }
    for (const rules::PassRule& rule : model_.pass_rules) {
      add(rule.span, "a pass is considered in every position");
    }
    for (const rules::Ending& ending : model_.endings) {
      if (ending.tier == rules::Ending::Tier::Position) add(ending.span, "this is tested in every position");
    }
    if (compiled_.traits.has_long_turns) {
      add(model_.turn_span, "every move is made as a list of edits, and tested for check");
    }
  }

  const tables::Compiled& compiled_;
  const rules::Model& model_;
  std::vector<SlowRule> found_;
};

}  // namespace

std::vector<SlowRule> slow_rules(const tables::Compiled& compiled) {
  return Survey(compiled).run();
}

}  // namespace aanca::analysis
