// Looks for an arrangement of given pieces that is check, checkmate or stalemate.
//
// The victim's royal piece is put on each square that it could reach, and the other pieces are then placed
// one by one, each on every square of its own or off the board. The engine judges each full arrangement, so
// any rule is honoured. What makes that affordable is a covering argument: in a mate, the royal piece's
// square and each flight that it could jump to are attacked or blocked, and no piece attacks more than it
// would with nothing in its way. So a partial arrangement is dropped once the pieces still to be placed could
// not cover what is left even then.
//
// Every shortcut errs toward "it could arise": flights count only where no other rule could shut one, and a
// search that runs too long, or rules that ask about the past, answer yes.

#include "engine/mate_search.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "engine/any_position.hpp"

namespace aanca::engine {
namespace {

constexpr int most_trials = 300'000;
/// Only this many of the royal piece's flights are tracked, which can only let more arrangements through.
constexpr std::size_t most_flights = 10;

/// A bit for the royal piece's square, and one for each square that it could flee to.
using Cover = unsigned;

struct Post {
  Piece piece = Piece::None;
  Square square{};
  /// What it would attack on an otherwise empty board, or block by standing there.
  Cover cover = 0;
};

/// Tries arrangements round one placing of the victim's royal piece at a time.
class ArrangementSearch {
 public:
  ArrangementSearch(const tables::Compiled& compiled, const Outlook& outlook, Plight plight, Side victim)
      : compiled_(compiled),
        plight_(plight),
        victim_(victim),
        setup_{.board = outlook.obstacles, .to_move = victim, .unmoved = {}, .passed = {}},
        position_(AnyPosition::create(compiled, setup_)),
        attacks_(compiled.movements.size()) {}

  bool finds_one(Piece royal, Square square, const std::vector<const Soldier*>& others) {
    if (setup_.board[index(square)].piece != Piece::None) return false;
    choose_squares_to_cover(royal, square);
    posts_.clear();
    for (const Soldier* soldier : others) posts_.push_back(posts_of(*soldier, royal, square));
    coverable_.assign(others.size() + 1, {0});
    for (std::size_t i = others.size(); i-- > 0;) {
      std::set<Cover> covers;
      for (const Post& post : posts_[i]) covers.insert(post.cover);
      coverable_[i].clear();
      for (const Cover later : coverable_[i + 1]) {
        for (const Cover cover : covers) coverable_[i].insert(later | cover);
      }
    }
    setup_.board[index(square)].piece = royal;
    const bool found = place(0, 0);
    setup_.board[index(square)].piece = Piece::None;
    return found;
  }

 private:
  const Region& attacks(Piece piece, Square from) {
    std::vector<Region>& known = attacks_[index(piece)];
    for (const Square square : known.empty() ? compiled_.model->board.frame() : Region()) {
      known.push_back(compiled_.movement(piece).attacks(square));
    }
    return known[index(from)];
  }

  /// The squares that a piece reaches whatever stands in between.
  static Region jumps(const tables::RouteTree& tree, Square from) {
    Region squares;
    for (const tables::RouteNode& node : tree.from(from)) {
      squares.add_if(node.stop && node.up == 0, node.square);
    }
    return squares;
  }

  void choose_squares_to_cover(Piece royal, Square square) {
    const tables::Movement& movement = compiled_.movement(royal);
    const tables::SideTraits& traits = compiled_.traits.sides[victim_];
    // Other rules can shut a flight that no piece covers, so under them only the check is insisted on.
    const bool flights_count = plight_ != Plight::Check && !traits.has_quiet_bans && !traits.has_restraints &&
                               traits.guarded_victims.empty() && traits.blasts.empty() &&
                               movement.immune.empty() && !movement.promotion_origins.has(square) &&
                               !movement.has_trails;
    to_cover_.clear();
    if (plight_ != Plight::Stalemate) to_cover_.push_back(square);
    for (const Square flight :
         flights_count ? jumps(*movement.quiet, square) & jumps(*movement.capture, square) : Region()) {
      if (to_cover_.size() < most_flights && setup_.board[index(flight)].piece == Piece::None) {
        to_cover_.push_back(flight);
      }
    }
  }

  std::vector<Post> posts_of(const Soldier& soldier, Piece royal, Square royal_square) {
    const tables::Movement& movement = compiled_.movement(royal);
    std::vector<Post> posts;
    if (!soldier.immortal) posts.emplace_back();
    for (const auto& [piece, squares] : soldier.prospects) {
      Region allowed = squares - Region::of(royal_square);
      if (soldier.immortal && soldier.side != victim_ && !movement.immune.has(piece)) {
        allowed -= jumps(*movement.capture, royal_square);
      }
      for (const Square square : allowed) {
        const Region covered = soldier.side == victim_ ? Region::of(square) : attacks(piece, square);
        Post& post = posts.emplace_back(Post{piece, square, 0});
        for (std::size_t i = 0; i < to_cover_.size(); ++i) {
          post.cover |= covered.has(to_cover_[i]) ? 1U << i : 0;
        }
      }
    }
    std::ranges::stable_sort(posts, std::greater(),
                             [](const Post& post) { return std::popcount(post.cover); });
    return posts;
  }

  bool place(std::size_t soldier, Cover covered) {
    const Cover all = (1U << to_cover_.size()) - 1;
    if (std::ranges::none_of(coverable_[soldier], [&](Cover more) { return (covered | more) == all; })) {
      return false;
    }
    if (++trials_ > most_trials) return true;
    if (soldier == posts_.size()) return is_in_plight();
    return std::ranges::any_of(posts_[soldier], [&](const Post& post) {
      if (post.piece == Piece::None) return place(soldier + 1, covered);
      Piece& there = setup_.board[index(post.square)].piece;
      if (there != Piece::None) return false;
      there = post.piece;
      const bool found = place(soldier + 1, covered | post.cover);
      there = Piece::None;
      return found;
    });
  }

  bool is_in_plight() {
    position_->reset(setup_);
    if (position_->in_check(victim_) == (plight_ == Plight::Stalemate) ||
        position_->in_check(opponent(victim_))) {
      return false;
    }
    return plight_ == Plight::Check || !position_->has_legal_move();
  }

  const tables::Compiled& compiled_;
  Plight plight_;
  Side victim_;
  Setup setup_;
  std::unique_ptr<AnyPosition> position_;
  std::vector<std::vector<Region>> attacks_;
  std::vector<Square> to_cover_;
  std::vector<std::vector<Post>> posts_;
  /// For each soldier, the covers that it and those after it could make together.
  std::vector<std::set<Cover>> coverable_;
  int trials_ = 0;
};

/// Whether some rule turns on the past, which a bare arrangement of pieces does not show.
bool depends_on_the_past(const tables::Compiled& compiled, const Outlook& outlook) {
  PerSide<bool> passes{};
  PerSide<bool> takes_en_passant{};
  for (const Soldier& soldier : outlook.soldiers) {
    for (const auto& [piece, squares] : soldier.prospects) {
      const tables::Movement& movement = compiled.movement(piece);
      passes[soldier.side] = passes[soldier.side] || movement.has_trails;
      takes_en_passant[soldier.side] = takes_en_passant[soldier.side] || movement.en_passant_origins.any();
    }
  }
  const bool has_conditions =
      std::ranges::any_of(compiled.traits.sides, &tables::SideTraits::has_quiet_bans) ||
      !compiled.model->pass_rules.empty();
  return outlook.has_first_moves || compiled.model->core.reply || compiled.traits.has_memory ||
         (compiled.traits.eventful && has_conditions) || std::ranges::any_of(both_sides, [&](Side side) {
           return passes[side] && takes_en_passant[opponent(side)];
         });
}

bool finds_any(ArrangementSearch search, const Soldier& royal, const std::vector<const Soldier*>& company) {
  for (const auto& [piece, squares] : royal.prospects) {
    for (const Square square : squares) {
      if (search.finds_one(piece, square, company)) return true;
    }
  }
  return false;
}

/// Leaves out every other piece that could be captured.
std::vector<const Soldier*> with_only(std::vector<const Soldier*> company, const Soldier* hero) {
  std::erase_if(company, [&](const Soldier* other) { return other != hero && !other->immortal; });
  return company;
}

}  // namespace

bool could_arise(const tables::Compiled& compiled, const Outlook& outlook, Plight plight, Side victim,
                 Effort effort, Verdicts& searched) {
  const Soldier* royal = nullptr;
  std::vector<const Soldier*> others;
  for (const Soldier& soldier : outlook.soldiers) {
    const bool could_be_royal =
        soldier.side == victim && std::ranges::any_of(soldier.prospects, [&](const auto& prospect) {
          return compiled.movement(prospect.first).royalty != rules::Royalty::None;
        });
    if (could_be_royal && (royal != nullptr || !soldier.immortal)) return true;
    if (could_be_royal) {
      royal = &soldier;
    } else {
      others.push_back(&soldier);
    }
  }
  if (royal == nullptr) {
    // With no royal piece there is only stalemate, in which any piece that must still be there has no move.
    const auto lasting = std::ranges::find_if(
        others, [&](const Soldier* own) { return own->side == victim && own->immortal; });
    if (plight != Plight::Stalemate || lasting == others.end()) return plight == Plight::Stalemate;
    royal = *lasting;
    others.erase(lasting);
  }
  if (depends_on_the_past(compiled, outlook)) return true;
  std::ranges::stable_partition(others, [&](const Soldier* soldier) { return soldier->side != victim; });
  const auto can_do_it = [&](const std::vector<const Soldier*>& company) {
    std::uint64_t key =
        scramble(outlook.surroundings + (2 * index(plight)) + index(victim)) + royal->signature;
    for (const Soldier* soldier : company) {
      key = scramble(key) + soldier->signature + (soldier->immortal ? 1 : 0);
    }
    const auto known = searched.find(key);
    if (known != searched.end()) return known->second;
    return searched[key] = finds_any(ArrangementSearch(compiled, outlook, plight, victim), *royal, company);
  };
  // One piece is usually enough, and with the rest left off the board that is found far sooner.
  const bool are_several = std::ranges::count(others, false, &Soldier::immortal) > 1;
  for (const Soldier* hero : others) {
    if (are_several && !hero->immortal && hero->side != victim && can_do_it(with_only(others, hero))) {
      return true;
    }
  }
  return (effort == Effort::Full || !are_several) && can_do_it(others);
}

}  // namespace aanca::engine
