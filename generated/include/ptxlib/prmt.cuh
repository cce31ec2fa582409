// Written by `catalog gen` as include/ptxlib/prmt.cuh. Do not edit.
// Byte permutations of a pair of registers.
#ifndef PTXLIB_FAMILY_PRMT_CUH
#define PTXLIB_FAMILY_PRMT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Builds a word from any four of the eight bytes of `a` (0 to 3) and `b` (4 to 7). Nibble i of `selector` names the
// source of byte i, so 0x3210 gives `a`. Adding 8 to a nibble fills the byte with its source's top bit.

// prmt.b32 d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32, sm_75_348112)
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Four bytes of `a` (0 to 3) and `b` (4 to 7) in a row, as for an unaligned read. With s the low two bits of
// `selector`, byte i of the result is byte s + i.

// prmt.b32.f4e d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_f4e(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_f4e, sm_75_348112)
  asm("prmt.b32.f4e %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Four bytes of `a` (0 to 3) and `b` (4 to 7) in a row, as for an unaligned read. With s the low two bits of
// `selector`, byte i of the result is byte s - i modulo 8.

// prmt.b32.b4e d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_b4e(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_b4e, sm_75_348112)
  asm("prmt.b32.b4e %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Repeats one byte of `a` across the word. The low two bits of `selector` name the byte. `b` is not used.

// prmt.b32.rc8 d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_rc8(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_rc8, sm_75_348112)
  asm("prmt.b32.rc8 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Repeats one half of `a` across the word. The lowest bit of `selector` names the half. `b` is not used.

// prmt.b32.rc16 d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_rc16(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_rc16, sm_75_348112)
  asm("prmt.b32.rc16 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Copies one byte of `a` over the bytes below it. The low two bits of `selector` name the byte. `b` is not used.

// prmt.b32.ecl d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_ecl(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_ecl, sm_75_348112)
  asm("prmt.b32.ecl %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Copies one byte of `a` over the bytes above it. The low two bits of `selector` name the byte. `b` is not used.

// prmt.b32.ecr d, a, b, selector;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t prmt_b32_ecr(arg::b32 a, arg::b32 b, arg::b32 selector) {
  uint32_t d{};
  PTXLIB_REQUIRE(prmt_b32_ecr, sm_75_348112)
  asm("prmt.b32.ecr %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(selector.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(prmt_b32, sm_75_348112)
PTXLIB_HAS(prmt_b32_f4e, sm_75_348112)
PTXLIB_HAS(prmt_b32_b4e, sm_75_348112)
PTXLIB_HAS(prmt_b32_rc8, sm_75_348112)
PTXLIB_HAS(prmt_b32_rc16, sm_75_348112)
PTXLIB_HAS(prmt_b32_ecl, sm_75_348112)
PTXLIB_HAS(prmt_b32_ecr, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
