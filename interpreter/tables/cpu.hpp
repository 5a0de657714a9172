#pragma once

#include <bit>
#include <cstdint>

#include "base/types.hpp"

/// Optional instructions, chosen at run time, so that one binary runs on any processor.
namespace aanca::tables {

#ifdef __x86_64__
inline constexpr bool may_have_pext = true;
#else
inline constexpr bool may_have_pext = false;
#endif

struct Cpu {
  /// POPCNT, BMI1 and BMI2.
  bool bmi = false;
  /// Present and fast. Some processors take hundreds of cycles over it.
  bool pext = false;

  static Cpu detect();
};

/// Packs the bits of `value` that `mask` picks. Only for a processor whose `Cpu::pext` is set.
inline std::uint64_t extract_bits([[maybe_unused]] std::uint64_t value,
                                  [[maybe_unused]] const std::uint64_t& mask) {
  std::uint64_t result = 0;
#ifdef __x86_64__
  asm volatile("pextq %2, %1, %0" : "=r"(result) : "r"(value), "rm"(mask));
#endif
  return result;
}

/// The size of a set, for code that is not worth compiling `Twice`.
template <std::size_t Words>
std::size_t count([[maybe_unused]] const Cpu& cpu, const SquareSet<Words>& set) {
#ifdef __x86_64__
  if (cpu.bmi) {
    std::size_t total = 0;
    for (std::size_t i = 0; i < Words; ++i) {
      std::uint64_t bits = set.word(i);
      asm volatile("popcntq %0, %0" : "+r"(bits) : : "cc");
      total += bits;
    }
    return total;
  }
#endif
  return static_cast<std::size_t>(set.size());
}

/// Compiles a function for any processor, and again with all that it calls for one that has `Cpu::bmi`.
/// `Pays` is false for an instance whose gain is not worth its compile time.
template <auto Work, bool Pays = true>
struct Twice;

template <class Result, class... Arguments, Result (*Work)(Arguments...), bool Pays>
struct Twice<Work, Pays> {
  [[gnu::always_inline]] static Result call([[maybe_unused]] const Cpu& cpu, Arguments... arguments) {
#ifdef __x86_64__
    if constexpr (Pays) {
      if (cpu.bmi) [[likely]] {
        return with_bmi(arguments...);
      }
    }
#endif
    return portably(arguments...);
  }

 private:
  [[gnu::noinline]] static Result portably(Arguments... arguments) { return Work(arguments...); }
#ifdef __x86_64__
  [[gnu::noinline, gnu::flatten, gnu::target("popcnt,bmi,bmi2")]] static Result with_bmi(
      Arguments... arguments) {
    return Work(arguments...);
  }
#endif
};

}  // namespace aanca::tables
