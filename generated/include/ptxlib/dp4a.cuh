// Written by `catalog gen` as include/ptxlib/dp4a.cuh. Do not edit.
// Dot products of packed 8- and 16-bit integers, accumulated in 32 bits.
#ifndef PTXLIB_FAMILY_DP4A_CUH
#define PTXLIB_FAMILY_DP4A_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_a8e890
#define PTXLIB_NEEDS_sm_75_a8e890 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_a8e890,
    unprobed | since_sm_61 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Adds the dot product of the four bytes of `a` and of `b` to `c`. The types say whose bytes are signed.

// dp4a.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t dp4a_u32_u32(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(dp4a_u32_u32, sm_75_a8e890)
  asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp4a.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp4a_u32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp4a_u32_s32, sm_75_a8e890)
  asm("dp4a.u32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp4a.s32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp4a_s32_u32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp4a_s32_u32, sm_75_a8e890)
  asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp4a.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp4a_s32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp4a_s32_s32, sm_75_a8e890)
  asm("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds the dot product of the two halves of `a` and two bytes of `b` to `c`. `.lo` takes bytes 0 and 1 of `b`, and
// `.hi` bytes 2 and 3. The types say whose lanes are signed.

// dp2a.lo.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t dp2a_lo_u32_u32(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(dp2a_lo_u32_u32, sm_75_a8e890)
  asm("dp2a.lo.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.lo.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_lo_u32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_lo_u32_s32, sm_75_a8e890)
  asm("dp2a.lo.u32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.lo.s32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_lo_s32_u32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_lo_s32_u32, sm_75_a8e890)
  asm("dp2a.lo.s32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.lo.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_lo_s32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_lo_s32_s32, sm_75_a8e890)
  asm("dp2a.lo.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.hi.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t dp2a_hi_u32_u32(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(dp2a_hi_u32_u32, sm_75_a8e890)
  asm("dp2a.hi.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.hi.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_hi_u32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_hi_u32_s32, sm_75_a8e890)
  asm("dp2a.hi.u32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.hi.s32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_hi_s32_u32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_hi_s32_u32, sm_75_a8e890)
  asm("dp2a.hi.s32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// dp2a.hi.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t dp2a_hi_s32_s32(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(dp2a_hi_s32_s32, sm_75_a8e890)
  asm("dp2a.hi.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(dp4a_u32_u32, sm_75_a8e890)
PTXLIB_HAS(dp4a_u32_s32, sm_75_a8e890)
PTXLIB_HAS(dp4a_s32_u32, sm_75_a8e890)
PTXLIB_HAS(dp4a_s32_s32, sm_75_a8e890)
PTXLIB_HAS(dp2a_lo_u32_u32, sm_75_a8e890)
PTXLIB_HAS(dp2a_lo_u32_s32, sm_75_a8e890)
PTXLIB_HAS(dp2a_lo_s32_u32, sm_75_a8e890)
PTXLIB_HAS(dp2a_lo_s32_s32, sm_75_a8e890)
PTXLIB_HAS(dp2a_hi_u32_u32, sm_75_a8e890)
PTXLIB_HAS(dp2a_hi_u32_s32, sm_75_a8e890)
PTXLIB_HAS(dp2a_hi_s32_u32, sm_75_a8e890)
PTXLIB_HAS(dp2a_hi_s32_s32, sm_75_a8e890)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
