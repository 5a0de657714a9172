#include "exchange/diagram_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "rules/betza.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace aanca::exchange::diagram {
namespace {

constexpr std::size_t longest_entry = 4000;

[[noreturn]] void refuse(const PieceLine& line, const std::string& why) {
  throw Refusal(line.line, fmt::format("the piece {} (line {}): {}", text::quote(line.name), line.line, why));
}

void check_lengths(const Definition& definition) {
  const std::string why = fmt::format("this can be at most {} bytes long", longest_entry);
  for (const Parameter& parameter : definition.parameters) {
    if (parameter.key.size() + parameter.value.size() > longest_entry) diagram::refuse(parameter, why);
  }
  for (const PieceLine& line : definition.pieces) {
    if (line.name.size() + line.id.size() + line.move.size() + line.squares.size() > longest_entry) {
      refuse(line, why);
    }
  }
}

std::string capitalised(const std::string& name) {
  Words words = text::split(name);
  for (std::string& word : words) word = text::ascii_upper(word.substr(0, 1)) + word.substr(1);
  return text::join(words, " ");
}

std::string letters_of(std::string text) {
  text = text::ascii_upper(text);
  std::erase_if(text, [](char letter) { return letter < 'A' || letter > 'Z'; });
  return text.substr(0, limits::symbol_letters);
}

}  // namespace

void refuse(const Parameter& parameter, const std::string& why) {
  throw Refusal(parameter.line,
                fmt::format("{} (line {}): {}", text::quote(parameter.key + "=" + parameter.value),
                            parameter.line, why));
}

Game::Game(const Definition& its_definition) : definition(its_definition) {
  check_lengths(definition);
  grid = {number("files", 8, 1, limits::board_side), number("ranks", 8, 1, limits::board_side)};
  if (const std::string symmetry = word("symmetry", "mirror");
      symmetry != "mirror" && symmetry != "rotate" && symmetry != "none") {
    refuse(*find("symmetry"), "this should be mirror, rotate or none");
  }
  for (const PieceLine& line : definition.pieces) {
    if (text::fold(line.name) != "hole") continue;
    PerSide<Region> holes{};
    place(line, holes);
    grid.holes |= holes[Side::White] | holes[Side::Black];
  }
  for (const PieceLine& line : definition.pieces) {
    if (text::fold(line.name) != "hole") read_man(line);
  }
  if (men.empty()) refuse(definition.pieces.front(), "the board has holes, but no pieces");
  choose_symbols();
  crown();
}

const Parameter* Game::find(const std::string& key) const {
  const Parameter* last = nullptr;
  for (const Parameter& each : definition.parameters) {
    if (each.key == key && !each.value.empty()) last = &each;
  }
  return last;
}

std::string Game::word(const std::string& key, const std::string& otherwise) const {
  return find(key) == nullptr ? otherwise : find(key)->value;
}

int Game::number(const std::string& key, int otherwise, int least, int most) const {
  const Parameter* parameter = find(key);
  if (parameter == nullptr) return otherwise;
  const bool is_negative = parameter->value.starts_with('-');
  const auto size = text::whole_number(parameter->value.substr(is_negative ? 1 : 0), limits::number);
  const int value = static_cast<int>(size.value_or(0)) * (is_negative ? -1 : 1);
  if (!size || value < least || value > most) {
    refuse(*parameter, fmt::format("this should be a number from {} to {}", least, most));
  }
  return value;
}

const Man& Game::promoted_form(std::size_t place) const {
  const auto offset = static_cast<std::size_t>(number("promoOffset", 0, 0, limits::number));
  if (offset >= men.size()) refuse(*find("promoOffset"), "this goes past the last piece");
  return men[place + offset < men.size() ? place + offset : offset];
}

const Man* Game::man_with(const std::string& id) const {
  const auto found = std::ranges::find(men, id, &Man::id);
  return found == men.end() ? nullptr : &*found;
}

const Man* Game::man_on(Side side, int file, int rank) const {
  const auto found =
      std::ranges::find_if(men, [&](const Man& man) { return man.squares[side].has(Grid::at(file, rank)); });
  return found == men.end() ? nullptr : &*found;
}

std::pair<const Man*, int> Game::partner_of(const Man& king, Side side, int way, int inset) const {
  if (king.squares[side].empty()) return {};
  const Square from = king.squares[side].first();
  for (int file = way > 0 ? grid.files - 1 : 0; file != Grid::file_of(from); file -= way) {
    const Man* man = man_on(side, file, Grid::rank_of(from));
    if (man != nullptr && inset-- == 0) return {man, file};
  }
  return {};
}

std::vector<Game::Mention> Game::mentions(const Parameter& parameter, const std::string& list) {
  std::vector<Mention> found;
  const bool has_commas = list.find(',') != std::string::npos;
  for (std::string_view rest = list; !rest.empty();) {
    const auto take = [&](std::size_t length) {
      const std::string taken(rest.substr(0, length));
      rest.remove_prefix(taken.size());
      return taken;
    };
    Mention mention{nullptr, take(rest.find_first_not_of("*!:,"))};
    const std::size_t word_length = rest.find_first_of(",0123456789");
    const bool is_whole = has_commas || (man_with(std::string(rest.substr(0, word_length))) != nullptr &&
                                         man_with(std::string(rest.substr(0, 1))) == nullptr);
    const std::string id = take(is_whole ? word_length : 1);
    const std::string digits = take(rest.find_first_not_of("0123456789"));
    const auto count = text::whole_number(digits.empty() ? "0" : digits, limits::board_side);
    if (!count) {
      refuse(parameter,
             fmt::format("{} should be a number from 0 to {}", text::quote(digits), limits::board_side));
    }
    mention.number = static_cast<int>(*count);
    mention.man = man_with(id);
    if (mention.man != nullptr) {
      found.push_back(mention);
    } else if (!id.empty() && parameter.line > 0 && unknown_ids_.emplace(parameter.line, id).second) {
      warnings.push_back({parameter.line, fmt::format("{}: no piece has the id {}, which is passed over",
                                                      parameter.key, text::quote(id))});
    }
  }
  return found;
}

/// A list that is given, but empty, stands for every piece that is not the first or royal.
std::vector<Game::Mention> Game::promotion_choices() {
  if (const Parameter* given = find("promoChoice")) return mentions(*given, given->value);
  if (std::ranges::count(definition.parameters, "promoChoice", &Parameter::key) == 0) {
    return mentions({}, "QRBN");
  }
  std::string ids;
  for (const Man& man : men) {
    if (&man != &men.front() && man.piece.royalty.empty()) ids += man.id + ",";
  }
  return mentions({}, ids);
}

Region Game::read_squares(const PieceLine& line, const std::string& list) const {
  const int first_rank = number("firstRank", 1, 0, limits::number);
  const auto corner = [&](const std::string& name) {
    const auto rank = text::whole_number(name.substr(1), limits::number);
    const rules::Offset place{name[0] - 'a', static_cast<int>(rank.value_or(0)) - first_rank};
    if (!rank || place.x < 0 || place.x >= grid.files || place.y < 0 || place.y >= grid.ranks) {
      refuse(line, fmt::format("{} is not a square of a board of {}×{}", text::quote(name), grid.files,
                               grid.ranks));
    }
    return place;
  };
  Region squares;
  for (const std::string& item : text::split(list, ",")) {
    const Words ends = text::split(item, "-");
    if (ends.empty()) continue;
    const rules::Offset a = corner(ends.front());
    const rules::Offset b = corner(ends.back());
    squares |=
        Grid::rectangle(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y));
  }
  return squares;
}

/// Two commas part White's squares from Black's; and so does one at the very start.
void Game::place(const PieceLine& line, PerSide<Region>& squares) const {
  const std::size_t parting = line.squares.starts_with(',') ? 0 : line.squares.find(",,");
  squares[Side::White] = read_squares(line, line.squares.substr(0, parting));
  const std::string symmetry = word("symmetry", "mirror");
  if (parting != std::string::npos) {
    squares[Side::Black] = read_squares(line, line.squares.substr(parting));
  }
  if (symmetry != "none") {
    for (const Square square : squares[Side::White]) {
      squares[Side::Black].add(symmetry == "rotate" ? grid.rotated(square) : grid.mirrored(square));
    }
  }
}

void Game::read_man(const PieceLine& line) {
  if (men.size() == limits::kinds) {
    refuse(line, fmt::format("a game can have at most {} kinds of piece", limits::kinds));
  }
  Man man{&line, line.id.empty() ? text::ascii_upper(line.name.substr(0, 1)) : line.id};
  std::string name = capitalised(line.name);
  for (int n = 2; !folded_names_.insert(text::fold(as_name(name))).second; ++n) {
    name = fmt::format("{} {}", capitalised(line.name), n);
  }
  const auto [notation, is_a_guess] =
      line.move.empty() ? default_move(text::fold(line.name), grid.files) : DefaultMove{line.move};
  if (notation.empty()) refuse(line, "it has no move, and its name is not one whose move Aanca knows");
  if (is_a_guess) {
    warnings.push_back(
        {line.line, fmt::format("the {}'s move is not given, and is taken to be {}", line.name, notation)});
  }
  try {
    man.moves = read_moves(notation);
  } catch (const rules::BetzaError& error) {
    refuse(line, fmt::format("in {}, {}", text::quote(notation), error.what()));
  }
  if (man.moves.imitates) {
    warnings.push_back({line.line, fmt::format("here the {} has nothing to imitate after another imitator's "
                                               "move, where the diagram's goes back to the move before",
                                               line.name)});
  }
  man.piece = {as_name(name), "", man.moves.usual};
  place(line, man.squares);
  Region taken = grid.holes | (man.squares[Side::White] & man.squares[Side::Black]);
  for (const Man& other : men) taken |= other.squares[Side::White] | other.squares[Side::Black];
  taken &= man.squares[Side::White] | man.squares[Side::Black];
  if (taken.any()) refuse(line, Grid::name(taken.first()) + " is a hole, or has another piece on it");
  const auto held = text::whole_number(line.hand.empty() ? "0" : line.hand, limits::number);
  if (!held) refuse(line, text::quote(line.hand) + " should be the number in each hand");
  man.in_hand = static_cast<int>(*held);
  men.push_back(std::move(man));
}

/// Each has its id if that is free and can be a symbol. The royal piece, which comes last, chooses first.
void Game::choose_symbols() {
  const auto offset = static_cast<std::size_t>(number("promoOffset", 0, 0, limits::number));
  const auto promoting = static_cast<std::size_t>(number("maxPromote", 1, 0, limits::number));
  const auto is_promoted = [&](std::size_t i) {
    return offset >= promoting && offset > 0 && i >= offset && i - offset < promoting &&
           men[i].squares[Side::White].empty() && men[i].squares[Side::Black].empty();
  };
  std::set<std::string> taken;
  const auto offer = [&](std::size_t i, const std::string& symbol) {
    if (!is_promoted(i) && men[i].piece.symbol.empty() && !symbol.empty() && taken.insert(symbol).second) {
      men[i].piece.symbol = symbol;
    }
  };
  offer(men.size() - 1, letters_of(men.back().id));
  for (std::size_t i = 0; i < men.size(); ++i) offer(i, letters_of(men[i].id));
  for (std::size_t i = 0; i < men.size(); ++i) {
    for (const char letter : text::ascii_upper(men[i].line->name)) offer(i, letters_of({letter}));
    for (int n = 0; men[i].piece.symbol.empty() && n < 26 * 26; ++n) {
      offer(i, {static_cast<char>('A' + (n / 26)), static_cast<char>('A' + (n % 26))});
    }
    if (is_promoted(i)) men[i].piece.symbol = "+" + men[i - offset].piece.symbol;
  }
}

bool Game::can_have_spare_royals(Side side) const {
  const auto promoting =
      std::min(static_cast<std::size_t>(number("maxPromote", 1, 0, limits::number)), men.size());
  const bool by_offset = number("promoOffset", 0, 0, limits::number) > 0;
  int count = 0;
  for (const Man& man : men) {
    if (man.piece.royalty.empty()) continue;
    count += man.squares[side].size() + man.in_hand;
    for (std::size_t i = 0; i < promoting; ++i) {
      const bool becomes_it =
          by_offset ? &promoted_form(i) == &man : word("promoChoice").find(man.id) != std::string::npos;
      count += becomes_it && men[i].piece.royalty.empty() ? 1 : 0;
    }
  }
  return count > 1;
}

/// By a place in the list, an id, or several ids of one letter.
void Game::crown_named(const Parameter& parameter) {
  const auto place = text::whole_number(parameter.value, men.size());
  const auto is_an_id = [&](char letter) { return man_with({letter}) != nullptr; };
  if (place ? *place == 0
            : man_with(parameter.value) == nullptr && !std::ranges::all_of(parameter.value, is_an_id)) {
    refuse(parameter, "this should be a piece's place in the list, or the ids of pieces");
  }
  const Man* only = place ? &men[static_cast<std::size_t>(*place - 1)] : man_with(parameter.value);
  for (Man& man : men) {
    const bool is_listed = man.id.size() == 1 && parameter.value.find(man.id) != std::string::npos;
    if (only != nullptr ? &man == only : is_listed) man.piece.royalty = "royal";
  }
}

/// `extinction` has a bit for each side, which says that it can afford to lose all royal pieces but one.
void Game::crown() {
  const std::string royalty = "royal";
  if (find("royal") == nullptr) men.back().piece.royalty = royalty;
  for (const Parameter& parameter : definition.parameters) {
    if (parameter.key == "royal" && !parameter.value.empty() && parameter.value != "0") {
      crown_named(parameter);
    }
  }
  const int extinction = number("extinction", 3, -1, 3);
  const PerSide<bool> has_spares{can_have_spare_royals(Side::White), can_have_spare_royals(Side::Black)};
  if (!has_spares[Side::White] && !has_spares[Side::Black]) return;
  const auto sort_of = [&](Side side) -> std::string {
    if (extinction < 0) return "royal together";
    return (static_cast<unsigned>(extinction) >> index(side)) % 2 == 1 ? "royal when alone" : royalty;
  };
  const std::string sort = sort_of(has_spares[Side::White] ? Side::White : Side::Black);
  for (Man& man : men) man.piece.royalty = man.piece.royalty.empty() ? "" : sort;
  if (has_spares[Side::Black] && sort_of(Side::Black) != sort) black_royalty = sort_of(Side::Black);
  if (has_spares[Side::Black] && extinction == 1) {
    warnings.push_back(
        {find("extinction")->line,
         "extinction=1 lets White alone lose a spare royal piece; extinction=3 lets both sides"});
  }
}

}  // namespace aanca::exchange::diagram
