#pragma once

#include <vector>

#include "engine/aftermath.hpp"
#include "engine/chains.hpp"
#include "engine/clock.hpp"
#include "engine/move.hpp"
#include "engine/setup.hpp"
#include "tables/tables.hpp"

namespace aanca::engine {

template <std::size_t Words>
class Performer;

/// The pieces and rights at one moment, and enough of the past to take moves back.
template <std::size_t Words>
class Position {
 public:
  using Set = SquareSet<Words>;

  /// The setup must fit the board. The tables must outlive the position.
  Position(const tables::Tables<Words>& tables, const Setup& setup);
  Position(const Position& other);
  Position& operator=(const Position&) = delete;
  ~Position() = default;

  /// Starts again from another setup.
  void reset(const Setup& setup);
  Setup setup() const;

  const tables::Tables<Words>& tables() const { return *tables_; }
  const rules::Model& model() const { return *tables_->model; }
  const tables::Traits& traits() const { return tables_->traits; }
  const tables::Movement& movement(Piece piece) const { return *tables_->pieces[piece].movement; }
  const tables::Extras& extras(Square from) const { return movement(at(from)).extras[index(from)]; }

  Piece at(Square square) const { return board_[index(square)].piece; }
  Token token(Square square) const { return board_[index(square)]; }
  const Set& occupied() const { return occupied_; }
  Set empty_squares() const { return tables_->squares - occupied_; }
  const Set& of(Side side) const { return by_side_[side]; }
  const Set& of(Piece piece) const { return by_piece_[piece]; }
  Set of(const PieceSet& pieces) const {
    Set squares;
    for (const Piece piece : pieces) squares |= by_piece_[piece];
    return squares;
  }
  /// A side's pieces that are in `pieces`, which are usually nearly all of them.
  Set among(Side side, const PieceSet& pieces) const {
    return of(side) - of(traits().sides[side].pieces - pieces);
  }
  Set royals(Side side) const {
    Set squares;
    for (const Piece piece : traits().sides[side].royals) squares |= by_piece_[piece];
    return squares;
  }
  int in_hand(Piece piece) const { return hand_[piece]; }
  /// The kinds of which a side holds any.
  const PieceSet& hand(Side side) const { return held_[side]; }

  Side to_move() const { return now_->to_move; }
  const Set& unmoved() const { return now_->unmoved; }
  const Set& passed() const { return now_->passed; }
  Square passer() const { return now_->passer; }
  int slot(Slot slot) const { return now_->slots[slot]; }
  int clock() const { return now_->clock; }
  MoveClock move_clock() const { return MoveClock::of(clock(), to_move(), now_->slots); }
  /// How many moves both sides have made.
  int whole_moves() const {
    const bool is_ahead = model().first_player == Side::Black && to_move() == Side::White;
    return now_->move_number - (is_ahead ? 2 : 1);
  }
  const Memory& memory() const { return memories_[traits().has_memory ? depth() : 0]; }
  /// A hash of all that makes two positions the same but the right to capture en passant, which `key_of` in
  /// position_key.hpp adds.
  std::uint64_t key_without_en_passant() const;
  /// Throws std::logic_error if the parts of the position disagree.
  void check_invariants() const;

  /// Plays a move that the generator gave.
  [[gnu::always_inline]] void play(Move move) {
    if (is_played_plainly(move, shortcut_)) [[likely]] {
      play_plain(move.from(), move.to());
    } else {
      play_slowly(move);
    }
  }

  Aftermath play_and_tell(Move move) {
    if (!is_played_plainly(move, shortcut_)) return play_slowly(move);
    play_plain(move.from(), move.to());
    return {.mover = {move.to(), at(move.to()), true}};
  }

  /// Hands the turn over whatever the rules say, to see what the opponent threatens. For `undo`.
  void skip_turn();
  /// Makes a move's changes to the pieces, whoever's it is, and leaves the turn alone. For `undo`.
  Aftermath probe(Move move, Purpose purpose = Purpose::Play, Story* story = nullptr);
  /// Puts a piece on another square with no effects, whatever stands there. For `undo`.
  void probe_standing(Square from, Square to);

  /// Takes away the right to capture en passant. For `undo`.
  void probe_without_en_passant() { begin_edits(); }

  [[gnu::always_inline]] void undo() {
    const State& state = *now_--;
    if (state.first_edit == plain_move) [[likely]] {
      undo_plain(state);
    } else {
      undo_slowly(state);
    }
  }

  /// The piece that a move moves, drops or copies; none for a pass.
  Piece mover(Move move) const { return move.has_origin() ? at(move.from()) : move.piece(); }
  /// The squares whose pieces a move would capture.
  Set victims(Move move) const;

  /// The squares, if they are left empty, on which a move about to be made would leave its piece open to en
  /// passant.
  Set trail(const tables::Movement& movement, Square from, Square to, bool captures) const {
    Set passed;
    for (const tables::Trail& trail : movement.extras[index(from)].trails) {
      if (trail.to == to && (captures ? trail.captures : trail.moves) &&
          !Set(trail.empties).meets(occupied_) && (!trail.first_move_only || now_->unmoved.has(from))) {
        passed |= Set(trail.passed);
      }
    }
    return passed;
  }

  /// How many questions about mate are open, each waiting for the next.
  int mates_in_question = 0;
  mutable ChainCache chain_cache;
  /// Of the board and the hands alone.
  std::uint64_t piece_key() const { return now_->piece_key; }

 private:
  friend class Performer<Words>;

  static constexpr std::uint32_t plain_move = ~std::uint32_t{0};
  static constexpr std::uint32_t audited_plain_move = plain_move - 1;

  /// Which of the moves that only take a piece from one square to another can do without the journal.
  enum class Shortcut : std::uint8_t { All, Quiet, None };

  /// What a move changes besides the pieces. One is kept for each move made.
  struct State {
    std::uint64_t piece_key = 0;
    Set unmoved;
    Set passed;
    Slots slots{};
    int clock = 0;
    int move_number = 1;
    /// How to take back the move that led here: from this place in the journal, or as a plain move.
    std::uint32_t first_edit = 0;
    Square from{};
    Square to{};
    Token captured;
    Square passer{};
    Side to_move = Side::White;
  };

  /// One change, as it must be undone: what a square held, or else how a hand changed.
  struct Edit {
    Square square{};
    Token before;
    std::int16_t hand_change = 0;
  };

  std::uint64_t zobrist(Token token, Square square) const {
    return tables_->pieces[token.piece].keys[index(square)] * (index(token.origin) + 1);
  }

  std::uint64_t zobrist_of_hand(Piece piece) const {
    return std::rotl(tables_->pieces[piece].keys[0], 32) * static_cast<std::uint64_t>(hand_[piece]);
  }

  void toggle(Piece piece, const Set& squares) {
    by_piece_[piece] ^= squares;
    by_side_[side_of(piece)] ^= squares;
  }

  [[gnu::always_inline]] void make_room_for_a_state() {
    if (now_ == last_) [[unlikely]] {
      grow_states();
    }
  }

  static Shortcut shortcut_for(const tables::Compiled& compiled);
  [[gnu::always_inline]] bool is_played_plainly(Move move, Shortcut shortcut) const {
    return move.is_plain() &&
           (shortcut == Shortcut::All || (shortcut == Shortcut::Quiet && at(move.to()) == Piece::None));
  }

  /// The common case of `play_in_full`, with the same result and no journal.
  [[gnu::always_inline]] void play_plain(Square from, Square to) {
    const Token mover = board_[index(from)];
    const Token captured = board_[index(to)];
    const tables::PieceTables<Words>& piece = tables_->pieces[mover.piece];
    const Set touched = Set::of(from) | Set::of(to);
    const Set occupied = (occupied_ ^ touched) | Set::of(to);
    const Set passed =
        piece.has_trails ? trail(*piece.movement, from, to, captured.piece != Piece::None) - occupied : Set();
    make_room_for_a_state();
    // Each field is stored once, since changing a copy would have to wait for the copying.
    const State& last = *now_;
    State& state = *++now_;
    const bool ends_a_right = last.unmoved.meets(touched);
    state.piece_key = last.piece_key ^ zobrist(mover, from) ^ zobrist(mover, to);
    state.unmoved = last.unmoved - touched;
    state.passed = passed;
    state.slots = last.slots;
    state.slots[Slot::Passes] = 0;
    state.clock = piece.resets_clock ? 0 : last.clock + 1;
    state.move_number = last.move_number + static_cast<int>(last.to_move);
    state.to_move = opponent(last.to_move);
    state.first_edit = plain_move;
    state.from = from;
    state.to = to;
    state.passer = to;
    state.captured = captured;
    occupied_ = occupied;
    board_[index(to)] = mover;
    board_[index(from)] = {};
    toggle(mover.piece, touched);
    if (captured.piece != Piece::None) {
      toggle(captured.piece, Set::of(to));
      state.piece_key ^= zobrist(captured, to);
      state.clock = 0;
    }
    if (ends_a_right) settle_rights();
  }

  [[gnu::always_inline]] void undo_plain(const State& state) {
    const Token mover = board_[index(state.to)];
    const Token captured = state.captured;
    const Set to = Set::of(state.to);
    const Set touched = Set::of(state.from) | to;
    board_[index(state.from)] = mover;
    board_[index(state.to)] = captured;
    toggle(mover.piece, touched);
    occupied_ ^= touched;
    if (captured.piece != Piece::None) {
      occupied_ ^= to;
      toggle(captured.piece, to);
    }
  }

  std::size_t depth() const { return static_cast<std::size_t>(now_ - states_.data()); }
  void grow_states();
  /// Forgets that a piece is unmoved once no rule can ask again.
  void settle_rights();
  Aftermath play_slowly(Move move);
  void undo_slowly(const State& state);
  Aftermath play_audited(Move move);
  void undo_audited(const State& state);
  Aftermath play_in_full(Move move);
  Aftermath play_and_remember(Move move);
  Aftermath play_pieces(Move move, Story* story = nullptr);
  bool turn_goes_on(bool gave_check);
  void end_move(Side mover, bool moves_again);
  void add_a_move();

  /// Changes a square with no record and no hashing.
  [[gnu::always_inline]] void write(Square square, Token token) {
    const Set bit = Set::of(square);
    const auto flip = [&](Piece piece) {
      if (piece == Piece::None) return;
      occupied_ ^= bit;
      by_piece_[piece] ^= bit;
      if (!tables_->pieces[piece].neutral) by_side_[side_of(piece)] ^= bit;
    };
    flip(at(square));
    flip(token.piece);
    board_[index(square)] = token;
  }

  // These change pieces through the journal.
  void begin_edits();
  void undo_edits(std::uint32_t first);
  void put(Square square, Token token) {
    const Token before = board_[index(square)];
    journal_.push_back({square, before, 0});
    if (before.piece != Piece::None) now_->piece_key ^= zobrist(before, square);
    if (token.piece != Piece::None) now_->piece_key ^= zobrist(token, square);
    now_->unmoved.remove(square);
    write(square, token);
  }
  void change_hand(Piece piece, int change);
  void take_from_hand(Piece piece) {
    if (!model().endless.has(piece)) change_hand(piece, -1);
  }
  void write_hand(Piece piece, int change);
  /// All of a move but its effects and its placement.
  void make(Move move, const Set& victims);
  void move_piece(Move move, const Set& victims);
  void drop(Piece piece, Square to);
  bool restarts_clock(Move move, Piece mover) const;
  Piece in_hand_form(Token victim, Side side) const;
  Token promoted(Token token, Piece to) const;

  const tables::Tables<Words>* tables_;
  /// None if the game is audited, so that audits cost the quick path nothing.
  Shortcut shortcut_;
  State* now_ = nullptr;
  State* last_ = nullptr;
  Set occupied_;
  PerSide<Set> by_side_{};
  std::array<Token, Set::capacity> board_{};
  PerPiece<Set> by_piece_{};
  PerPiece<int> hand_{};
  PerSide<PieceSet> held_{};
  std::vector<State> states_;
  std::vector<Edit> journal_;
  /// One for each state, in a game that has a memory.
  std::vector<Memory> memories_ = {Memory()};
};

}  // namespace aanca::engine
