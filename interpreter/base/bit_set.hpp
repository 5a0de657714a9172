#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace aanca {

/// A set of small enum values, held in a fixed number of machine words.
template <class Element, std::size_t Words>
class BitSet {
 public:
  static constexpr std::size_t capacity = 64 * Words;

  constexpr BitSet() = default;

  /// Converts between widths, dropping whatever does not fit.
  template <std::size_t Other>
  constexpr explicit BitSet(const BitSet<Element, Other>& other) {
    for (std::size_t i = 0; i < std::min(Words, Other); ++i) words_[i] = other.word(i);
  }

  static constexpr BitSet of(Element element) {
    BitSet set;
    set.add(element);
    return set;
  }

  static constexpr BitSet all() { return ~BitSet(); }

  /// Every value less than `element`.
  static constexpr BitSet below(Element element) {
    BitSet set;
    for (std::size_t i = 0; i < word_of(element); ++i) set.words_[i] = ~std::uint64_t{0};
    set.words_[word_of(element)] = bit_of(element) - 1;
    return set;
  }

  constexpr const std::uint64_t& word(std::size_t i) const { return words_[i]; }
  constexpr bool has(Element element) const {
    if constexpr (Words == 2) return ((word_of(element) == 0 ? words_[0] : words_[1]) & bit_of(element)) != 0;
    return (words_[word_of(element)] & bit_of(element)) != 0;
  }
  constexpr void add(Element element) { add_if(true, element); }
  constexpr void add_if(bool wanted, Element element) {
    change(element, wanted, [](std::uint64_t& word, std::uint64_t bit) { word |= bit; });
  }
  constexpr void remove(Element element) {
    change(element, true, [](std::uint64_t& word, std::uint64_t bit) { word &= ~bit; });
  }
  constexpr void flip(Element element) {
    change(element, true, [](std::uint64_t& word, std::uint64_t bit) { word ^= bit; });
  }

  constexpr bool any() const {
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words_) bits |= word;
    return bits != 0;
  }
  constexpr bool empty() const { return !any(); }
  constexpr bool meets(const BitSet& other) const { return (*this & other).any(); }

  /// This set or the empty one, with no branch.
  constexpr BitSet only_if(bool wanted) const {
    BitSet set;
    for (std::size_t i = 0; i < Words; ++i) set.words_[i] = words_[i] & (0 - std::uint64_t{wanted});
    return set;
  }

  constexpr bool several() const {
    bool seen = false;
    for (const std::uint64_t word : words_) {
      if ((word & (word - 1)) != 0 || (seen && word != 0)) return true;
      seen = seen || word != 0;
    }
    return false;
  }

  constexpr int size() const {
    int total = 0;
    for (const std::uint64_t word : words_) total += ones_in(word);
    return total;
  }

  /// The least member. The set must not be empty.
  constexpr Element first() const { return *begin(); }

  /// Adds `distance`, less than 64 either way, to every member. No member may leave the set's range.
  constexpr BitSet shifted(int distance) const {
    BitSet set;
    if constexpr (Words == 1) {
      set.words_[0] = std::rotl(words_[0], distance);
    } else if (distance > 0) {
      for (std::size_t i = 0; i < Words; ++i) {
        set.words_[i] = (words_[i] << distance) | (i > 0 ? words_[i - 1] >> (64 - distance) : 0);
      }
    } else if (distance < 0) {
      for (std::size_t i = 0; i < Words; ++i) {
        set.words_[i] = (words_[i] >> -distance) | (i + 1 < Words ? words_[i + 1] << (64 + distance) : 0);
      }
    } else {
      set = *this;
    }
    return set;
  }

  constexpr BitSet& operator&=(const BitSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator|=(const BitSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator^=(const BitSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] ^= other.words_[i];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) { return *this &= ~other; }

  constexpr BitSet operator~() const {
    BitSet set;
    for (std::size_t i = 0; i < Words; ++i) set.words_[i] = ~words_[i];
    return set;
  }
  friend constexpr BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  friend constexpr BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend constexpr BitSet operator^(BitSet a, const BitSet& b) { return a ^= b; }
  friend constexpr BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }
  friend constexpr bool operator==(const BitSet& a, const BitSet& b) { return (a ^ b).empty(); }

  struct End {};

  /// Walks the members upward. A set wider than two words must outlive the walk, unchanged.
  class Iterator {
   public:
    constexpr explicit Iterator(const BitSet& set) : bits_(set.words_[0]) {
      if constexpr (Words == 2) high_ = set.words_[1];
      if constexpr (Words > 2) set_ = &set;
      skip_empty_words();
    }
    constexpr Element operator*() const {
      return static_cast<Element>(base_ + static_cast<unsigned>(std::countr_zero(bits_)));
    }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      skip_empty_words();
      return *this;
    }
    constexpr bool operator==(End /*end*/) const { return bits_ == 0; }

   private:
    constexpr void skip_empty_words() {
      if constexpr (Words == 2) {
        if (bits_ == 0) {
          bits_ = high_;
          high_ = 0;
          base_ = 64;
        }
      } else if constexpr (Words > 2) {
        while (bits_ == 0 && base_ + 64 < capacity) {
          base_ += 64;
          bits_ = set_->words_[base_ / 64];
        }
      }
    }

    std::uint64_t bits_;
    std::uint64_t high_ = 0;
    const BitSet* set_ = nullptr;
    unsigned base_ = 0;
  };

  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr End end() const { return {}; }

 private:
  static constexpr int ones_in(std::uint64_t word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    // GCC would call a function for it. Where POPCNT is allowed, compilers know these lines for what they
    // are.
    word -= (word >> 1U) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
#else
    return std::popcount(word);
#endif
  }

  static constexpr std::size_t word_of(Element element) {
    return Words == 1 ? 0 : static_cast<std::size_t>(element) / 64;
  }
  static constexpr std::uint64_t bit_of(Element element) {
    return std::uint64_t{1} << (static_cast<std::size_t>(element) % 64);
  }

  template <class Operation>
  constexpr void change(Element element, bool wanted, Operation operation) {
    const std::uint64_t bit = std::uint64_t{wanted} << (static_cast<std::size_t>(element) % 64);
    if constexpr (Words == 2) {
      // Indexing by a variable would force a set that fits in two registers out to memory.
      const std::uint64_t high = 0 - std::uint64_t{word_of(element)};
      operation(words_[0], bit & ~high);
      operation(words_[1], bit & high);
    } else {
      operation(words_[word_of(element)], bit);
    }
  }

  std::array<std::uint64_t, Words> words_{};
};

}  // namespace aanca
