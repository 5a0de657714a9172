#include "tables/cpu.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace aanca::tables {

Cpu Cpu::detect() {
  Cpu cpu;
#ifdef __x86_64__
  unsigned signature = 0;
  unsigned unused = 0;
  __get_cpuid(1, &signature, &unused, &unused, &unused);
  // Only AMD and Hygon use these family numbers, and before Zen 3 (family 0x19) they run PEXT in microcode.
  const unsigned family = ((signature >> 8U) & 0xFU) + ((signature >> 20U) & 0xFFU);
  cpu.bmi =
      __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  cpu.pext = cpu.bmi && (family < 0x15 || family >= 0x19);
#endif
  return cpu;
}

}  // namespace aanca::tables
