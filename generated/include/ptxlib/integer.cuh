// Written by `catalog gen` as include/ptxlib/integer.cuh. Do not edit.
// Integer arithmetic, on whole registers and on packed 16- and 8-bit lanes.
#ifndef PTXLIB_FAMILY_INTEGER_CUH
#define PTXLIB_FAMILY_INTEGER_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_accef6
#define PTXLIB_NEEDS_sm_107a_accef6 "sm_107a, sm_107f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_accef6,
    unprobed | sm_107a | sm_107f | from_ptx<92, sm_120a | sm_120f | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_91b8aa
#define PTXLIB_NEEDS_sm_80_91b8aa "sm_80 and later, PTX 9.3"
PTXLIB_GATE(sm_80_91b8aa,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a |
    sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a |
    sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

// ----------------------------------------------------------------------------------------------------
// The magnitude of `a`. That of the most negative value doesn't fit the type.

// abs.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t abs_s16(arg::s16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(abs_s16, sm_75_348112)
  asm("abs.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// abs.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t abs_s32(arg::s32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(abs_s32, sm_75_348112)
  asm("abs.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// abs.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t abs_s64(arg::s64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(abs_s64, sm_75_348112)
  asm("abs.s64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The two's complement of `a`, lane by lane if packed.

// neg.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t neg_s16(arg::s16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(neg_s16, sm_75_348112)
  asm("neg.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// neg.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t neg_s32(arg::s32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(neg_s32, sm_75_348112)
  asm("neg.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// neg.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t neg_s64(arg::s64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(neg_s64, sm_75_348112)
  asm("neg.s64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// neg.s8x4 d, a;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t neg_s8x4(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(neg_s8x4, sm_107a_accef6)
  asm("neg.s8x4 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds `a` and `b`, lane by lane if packed. Overflow wraps, or with `.sat` clamps to the type's range.

// add.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_u16, sm_75_348112)
  asm("add.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_u32, sm_75_348112)
  asm("add.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t add_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_u64, sm_75_348112)
  asm("add.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t add_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(add_s16, sm_75_348112)
  asm("add.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t add_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(add_s32, sm_75_348112)
  asm("add.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t add_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(add_s64, sm_75_348112)
  asm("add.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.u16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t add_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_u16x2, sm_90_6fd3d0)
  asm("add.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_u8x4, sm_107a_accef6)
  asm("add.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.s16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t add_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_s16x2, sm_90_6fd3d0)
  asm("add.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_s8x4, sm_107a_accef6)
  asm("add.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.u32 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_u32, sm_107a_accef6)
  asm("add.sat.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.u16x2 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_u16x2, sm_107a_accef6)
  asm("add.sat.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_u8x4, sm_107a_accef6)
  asm("add.sat.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t add_sat_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(add_sat_s32, sm_75_348112)
  asm("add.sat.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.s16x2 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_s16x2, sm_107a_accef6)
  asm("add.sat.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_s8x4, sm_107a_accef6)
  asm("add.sat.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, lane by lane if packed. Overflow wraps, or with `.sat` clamps to the type's range.

// sub.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_u16, sm_75_348112)
  asm("sub.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_u32, sm_75_348112)
  asm("sub.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sub_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_u64, sm_75_348112)
  asm("sub.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t sub_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(sub_s16, sm_75_348112)
  asm("sub.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t sub_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(sub_s32, sm_75_348112)
  asm("sub.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t sub_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(sub_s64, sm_75_348112)
  asm("sub.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t sub_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_u8x4, sm_107a_accef6)
  asm("sub.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t sub_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_s8x4, sm_107a_accef6)
  asm("sub.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.sat.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t sub_sat_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(sub_sat_s32, sm_75_348112)
  asm("sub.sat.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.sat.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t sub_sat_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_sat_u8x4, sm_107a_accef6)
  asm("sub.sat.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.sat.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t sub_sat_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_sat_s8x4, sm_107a_accef6)
  asm("sub.sat.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The integer quotient of `a` and `b`. A zero `b` doesn't trap, and gives an arbitrary value.

// div.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t div_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(div_u16, sm_75_348112)
  asm("div.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// div.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t div_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(div_u32, sm_75_348112)
  asm("div.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// div.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t div_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(div_u64, sm_75_348112)
  asm("div.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// div.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t div_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(div_s16, sm_75_348112)
  asm("div.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// div.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t div_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(div_s32, sm_75_348112)
  asm("div.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// div.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t div_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(div_s64, sm_75_348112)
  asm("div.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// What is left of `a` after dividing by `b`. PTX leaves the sign open for negative operands. A zero `b` doesn't
// trap, and gives an arbitrary value.

// rem.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t rem_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(rem_u16, sm_75_348112)
  asm("rem.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// rem.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t rem_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(rem_u32, sm_75_348112)
  asm("rem.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// rem.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t rem_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(rem_u64, sm_75_348112)
  asm("rem.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// rem.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t rem_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(rem_s16, sm_75_348112)
  asm("rem.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// rem.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t rem_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(rem_s32, sm_75_348112)
  asm("rem.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// rem.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t rem_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(rem_s64, sm_75_348112)
  asm("rem.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds `c` to the upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width `a * b`. The sum
// wraps, or with `.sat` clamps.

// mad.hi.u16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mad_hi_u16(arg::u16 a, arg::u16 b, arg::u16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(mad_hi_u16, sm_75_348112)
  asm("mad.hi.u16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// mad.hi.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mad_hi_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mad_hi_u32, sm_75_348112)
  asm("mad.hi.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad.hi.u64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mad_hi_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(mad_hi_u64, sm_75_348112)
  asm("mad.hi.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// mad.hi.s16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t mad_hi_s16(arg::s16 a, arg::s16 b, arg::s16 c) {
  int16_t d{};
  PTXLIB_REQUIRE(mad_hi_s16, sm_75_348112)
  asm("mad.hi.s16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// mad.hi.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad_hi_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad_hi_s32, sm_75_348112)
  asm("mad.hi.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad.hi.s64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mad_hi_s64(arg::s64 a, arg::s64 b, arg::s64 c) {
  int64_t d{};
  PTXLIB_REQUIRE(mad_hi_s64, sm_75_348112)
  asm("mad.hi.s64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// mad.lo.u16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mad_lo_u16(arg::u16 a, arg::u16 b, arg::u16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(mad_lo_u16, sm_75_348112)
  asm("mad.lo.u16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// mad.lo.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mad_lo_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mad_lo_u32, sm_75_348112)
  asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad.lo.u64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mad_lo_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(mad_lo_u64, sm_75_348112)
  asm("mad.lo.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// mad.lo.s16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t mad_lo_s16(arg::s16 a, arg::s16 b, arg::s16 c) {
  int16_t d{};
  PTXLIB_REQUIRE(mad_lo_s16, sm_75_348112)
  asm("mad.lo.s16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// mad.lo.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad_lo_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad_lo_s32, sm_75_348112)
  asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad.lo.s64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mad_lo_s64(arg::s64 a, arg::s64 b, arg::s64 c) {
  int64_t d{};
  PTXLIB_REQUIRE(mad_lo_s64, sm_75_348112)
  asm("mad.lo.s64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// mad.wide.u16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mad_wide_u16(arg::u16 a, arg::u16 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mad_wide_u16, sm_75_348112)
  asm("mad.wide.u16 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return d;
}

// mad.wide.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mad_wide_u32(arg::u32 a, arg::u32 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(mad_wide_u32, sm_75_348112)
  asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "r"(b.bits), "l"(c.bits));
  return d;
}

// mad.wide.s16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad_wide_s16(arg::s16 a, arg::s16 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad_wide_s16, sm_75_348112)
  asm("mad.wide.s16 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return d;
}

// mad.wide.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mad_wide_s32(arg::s32 a, arg::s32 b, arg::s64 c) {
  int64_t d{};
  PTXLIB_REQUIRE(mad_wide_s32, sm_75_348112)
  asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "r"(b.bits), "l"(c.bits));
  return d;
}

// mad.hi.sat.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad_hi_sat_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad_hi_sat_s32, sm_75_348112)
  asm("mad.hi.sat.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Carry-less multiply-add, as in CRCs and GHASH. Multiplies `a` and `b` as polynomials over GF(2), and XORs `c`
// into the upper (`.hi`) or lower (`.lo`) 64 bits.

// clmad.hi.u64 d, a, b, c;  [sm_80 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint64_t clmad_hi_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(clmad_hi_u64, sm_80_91b8aa)
  asm("clmad.hi.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// clmad.lo.u64 d, a, b, c;  [sm_80 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint64_t clmad_lo_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(clmad_lo_u64, sm_80_91b8aa)
  asm("clmad.lo.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies two 24-bit values and adds `c`. Of the 48-bit product, `.hi` takes bits 16 to 47 and `.lo` bits 0 to
// 31. The sum wraps, or with `.sat` clamps.

// mad24.hi.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mad24_hi_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mad24_hi_u32, sm_75_348112)
  asm("mad24.hi.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad24.hi.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad24_hi_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad24_hi_s32, sm_75_348112)
  asm("mad24.hi.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad24.lo.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mad24_lo_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mad24_lo_u32, sm_75_348112)
  asm("mad24.lo.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad24.lo.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad24_lo_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad24_lo_s32, sm_75_348112)
  asm("mad24.lo.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// mad24.hi.sat.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mad24_hi_sat_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(mad24_hi_sat_s32, sm_75_348112)
  asm("mad24.hi.sat.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds the distance between `a` and `b` to `c`.

// sad.u16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sad_u16(arg::u16 a, arg::u16 b, arg::u16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(sad_u16, sm_75_348112)
  asm("sad.u16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// sad.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sad_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sad_u32, sm_75_348112)
  asm("sad.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// sad.u64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sad_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sad_u64, sm_75_348112)
  asm("sad.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// sad.s16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t sad_s16(arg::s16 a, arg::s16 b, arg::s16 c) {
  int16_t d{};
  PTXLIB_REQUIRE(sad_s16, sm_75_348112)
  asm("sad.s16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// sad.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t sad_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(sad_s32, sm_75_348112)
  asm("sad.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// sad.s64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t sad_s64(arg::s64 a, arg::s64 b, arg::s64 c) {
  int64_t d{};
  PTXLIB_REQUIRE(sad_s64, sm_75_348112)
  asm("sad.s64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, lane by lane if packed. `.relu` turns a negative result into 0.

// min.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t min_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_u16, sm_75_348112)
  asm("min.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t min_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_u32, sm_75_348112)
  asm("min.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t min_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(min_u64, sm_75_348112)
  asm("min.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// min.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t min_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(min_s16, sm_75_348112)
  asm("min.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t min_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(min_s32, sm_75_348112)
  asm("min.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t min_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(min_s64, sm_75_348112)
  asm("min.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// min.u16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t min_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_u16x2, sm_90_6fd3d0)
  asm("min.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t min_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_u8x4, sm_107a_accef6)
  asm("min.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.s16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t min_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_s16x2, sm_90_6fd3d0)
  asm("min.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t min_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_s8x4, sm_107a_accef6)
  asm("min.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.relu.s32 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN int32_t min_relu_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(min_relu_s32, sm_90_6fd3d0)
  asm("min.relu.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.relu.s16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t min_relu_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_relu_s16x2, sm_90_6fd3d0)
  asm("min.relu.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.relu.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t min_relu_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_relu_s8x4, sm_107a_accef6)
  asm("min.relu.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, lane by lane if packed. `.relu` turns a negative result into 0.

// max.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t max_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_u16, sm_75_348112)
  asm("max.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t max_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_u32, sm_75_348112)
  asm("max.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t max_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(max_u64, sm_75_348112)
  asm("max.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// max.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t max_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(max_s16, sm_75_348112)
  asm("max.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t max_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(max_s32, sm_75_348112)
  asm("max.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t max_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(max_s64, sm_75_348112)
  asm("max.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// max.u16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t max_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_u16x2, sm_90_6fd3d0)
  asm("max.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.u8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t max_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_u8x4, sm_107a_accef6)
  asm("max.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.s16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t max_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_s16x2, sm_90_6fd3d0)
  asm("max.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t max_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_s8x4, sm_107a_accef6)
  asm("max.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.relu.s32 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN int32_t max_relu_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(max_relu_s32, sm_90_6fd3d0)
  asm("max.relu.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.relu.s16x2 d, a, b;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint32_t max_relu_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_relu_s16x2, sm_90_6fd3d0)
  asm("max.relu.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.relu.s8x4 d, a, b;  [sm_107a and 5 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t max_relu_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_relu_s8x4, sm_107a_accef6)
  asm("max.relu.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.

// mul.hi.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_hi_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_hi_u16, sm_75_348112)
  asm("mul.hi.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.hi.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_hi_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_hi_u32, sm_75_348112)
  asm("mul.hi.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.hi.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mul_hi_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_hi_u64, sm_75_348112)
  asm("mul.hi.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.hi.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t mul_hi_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(mul_hi_s16, sm_75_348112)
  asm("mul.hi.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.hi.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mul_hi_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(mul_hi_s32, sm_75_348112)
  asm("mul.hi.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.hi.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mul_hi_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(mul_hi_s64, sm_75_348112)
  asm("mul.hi.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.lo.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_lo_u16(arg::u16 a, arg::u16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_lo_u16, sm_75_348112)
  asm("mul.lo.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.lo.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_lo_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_lo_u32, sm_75_348112)
  asm("mul.lo.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.lo.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mul_lo_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_lo_u64, sm_75_348112)
  asm("mul.lo.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.lo.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t mul_lo_s16(arg::s16 a, arg::s16 b) {
  int16_t d{};
  PTXLIB_REQUIRE(mul_lo_s16, sm_75_348112)
  asm("mul.lo.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.lo.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mul_lo_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(mul_lo_s32, sm_75_348112)
  asm("mul.lo.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.lo.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mul_lo_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  PTXLIB_REQUIRE(mul_lo_s64, sm_75_348112)
  asm("mul.lo.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.wide.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_wide_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_wide_u16, sm_75_348112)
  asm("mul.wide.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.wide.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mul_wide_u32(arg::u32 a, arg::u32 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_wide_u32, sm_75_348112)
  asm("mul.wide.u32 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.wide.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mul_wide_s16(arg::s16 a, arg::s16 b) {
  int32_t d{};
  PTXLIB_REQUIRE(mul_wide_s16, sm_75_348112)
  asm("mul.wide.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.wide.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t mul_wide_s32(arg::s32 a, arg::s32 b) {
  int64_t d{};
  PTXLIB_REQUIRE(mul_wide_s32, sm_75_348112)
  asm("mul.wide.s32 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies two 24-bit values. Of the 48-bit product, `.hi` gives bits 16 to 47 and `.lo` bits 0 to 31.

// mul24.hi.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul24_hi_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul24_hi_u32, sm_75_348112)
  asm("mul24.hi.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul24.hi.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mul24_hi_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(mul24_hi_s32, sm_75_348112)
  asm("mul24.hi.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul24.lo.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul24_lo_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul24_lo_u32, sm_75_348112)
  asm("mul24.lo.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul24.lo.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t mul24_lo_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(mul24_lo_s32, sm_75_348112)
  asm("mul24.lo.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(abs_s16, sm_75_348112)
PTXLIB_HAS(abs_s32, sm_75_348112)
PTXLIB_HAS(abs_s64, sm_75_348112)
PTXLIB_HAS(neg_s16, sm_75_348112)
PTXLIB_HAS(neg_s32, sm_75_348112)
PTXLIB_HAS(neg_s64, sm_75_348112)
PTXLIB_HAS(neg_s8x4, sm_107a_accef6)
PTXLIB_HAS(add_u16, sm_75_348112)
PTXLIB_HAS(add_u32, sm_75_348112)
PTXLIB_HAS(add_u64, sm_75_348112)
PTXLIB_HAS(add_s16, sm_75_348112)
PTXLIB_HAS(add_s32, sm_75_348112)
PTXLIB_HAS(add_s64, sm_75_348112)
PTXLIB_HAS(add_u16x2, sm_90_6fd3d0)
PTXLIB_HAS(add_u8x4, sm_107a_accef6)
PTXLIB_HAS(add_s16x2, sm_90_6fd3d0)
PTXLIB_HAS(add_s8x4, sm_107a_accef6)
PTXLIB_HAS(add_sat_u32, sm_107a_accef6)
PTXLIB_HAS(add_sat_u16x2, sm_107a_accef6)
PTXLIB_HAS(add_sat_u8x4, sm_107a_accef6)
PTXLIB_HAS(add_sat_s32, sm_75_348112)
PTXLIB_HAS(add_sat_s16x2, sm_107a_accef6)
PTXLIB_HAS(add_sat_s8x4, sm_107a_accef6)
PTXLIB_HAS(sub_u16, sm_75_348112)
PTXLIB_HAS(sub_u32, sm_75_348112)
PTXLIB_HAS(sub_u64, sm_75_348112)
PTXLIB_HAS(sub_s16, sm_75_348112)
PTXLIB_HAS(sub_s32, sm_75_348112)
PTXLIB_HAS(sub_s64, sm_75_348112)
PTXLIB_HAS(sub_u8x4, sm_107a_accef6)
PTXLIB_HAS(sub_s8x4, sm_107a_accef6)
PTXLIB_HAS(sub_sat_s32, sm_75_348112)
PTXLIB_HAS(sub_sat_u8x4, sm_107a_accef6)
PTXLIB_HAS(sub_sat_s8x4, sm_107a_accef6)
PTXLIB_HAS(div_u16, sm_75_348112)
PTXLIB_HAS(div_u32, sm_75_348112)
PTXLIB_HAS(div_u64, sm_75_348112)
PTXLIB_HAS(div_s16, sm_75_348112)
PTXLIB_HAS(div_s32, sm_75_348112)
PTXLIB_HAS(div_s64, sm_75_348112)
PTXLIB_HAS(rem_u16, sm_75_348112)
PTXLIB_HAS(rem_u32, sm_75_348112)
PTXLIB_HAS(rem_u64, sm_75_348112)
PTXLIB_HAS(rem_s16, sm_75_348112)
PTXLIB_HAS(rem_s32, sm_75_348112)
PTXLIB_HAS(rem_s64, sm_75_348112)
PTXLIB_HAS(mad_hi_u16, sm_75_348112)
PTXLIB_HAS(mad_hi_u32, sm_75_348112)
PTXLIB_HAS(mad_hi_u64, sm_75_348112)
PTXLIB_HAS(mad_hi_s16, sm_75_348112)
PTXLIB_HAS(mad_hi_s32, sm_75_348112)
PTXLIB_HAS(mad_hi_s64, sm_75_348112)
PTXLIB_HAS(mad_lo_u16, sm_75_348112)
PTXLIB_HAS(mad_lo_u32, sm_75_348112)
PTXLIB_HAS(mad_lo_u64, sm_75_348112)
PTXLIB_HAS(mad_lo_s16, sm_75_348112)
PTXLIB_HAS(mad_lo_s32, sm_75_348112)
PTXLIB_HAS(mad_lo_s64, sm_75_348112)
PTXLIB_HAS(mad_wide_u16, sm_75_348112)
PTXLIB_HAS(mad_wide_u32, sm_75_348112)
PTXLIB_HAS(mad_wide_s16, sm_75_348112)
PTXLIB_HAS(mad_wide_s32, sm_75_348112)
PTXLIB_HAS(mad_hi_sat_s32, sm_75_348112)
PTXLIB_HAS(clmad_hi_u64, sm_80_91b8aa)
PTXLIB_HAS(clmad_lo_u64, sm_80_91b8aa)
PTXLIB_HAS(mad24_hi_u32, sm_75_348112)
PTXLIB_HAS(mad24_hi_s32, sm_75_348112)
PTXLIB_HAS(mad24_lo_u32, sm_75_348112)
PTXLIB_HAS(mad24_lo_s32, sm_75_348112)
PTXLIB_HAS(mad24_hi_sat_s32, sm_75_348112)
PTXLIB_HAS(sad_u16, sm_75_348112)
PTXLIB_HAS(sad_u32, sm_75_348112)
PTXLIB_HAS(sad_u64, sm_75_348112)
PTXLIB_HAS(sad_s16, sm_75_348112)
PTXLIB_HAS(sad_s32, sm_75_348112)
PTXLIB_HAS(sad_s64, sm_75_348112)
PTXLIB_HAS(min_u16, sm_75_348112)
PTXLIB_HAS(min_u32, sm_75_348112)
PTXLIB_HAS(min_u64, sm_75_348112)
PTXLIB_HAS(min_s16, sm_75_348112)
PTXLIB_HAS(min_s32, sm_75_348112)
PTXLIB_HAS(min_s64, sm_75_348112)
PTXLIB_HAS(min_u16x2, sm_90_6fd3d0)
PTXLIB_HAS(min_u8x4, sm_107a_accef6)
PTXLIB_HAS(min_s16x2, sm_90_6fd3d0)
PTXLIB_HAS(min_s8x4, sm_107a_accef6)
PTXLIB_HAS(min_relu_s32, sm_90_6fd3d0)
PTXLIB_HAS(min_relu_s16x2, sm_90_6fd3d0)
PTXLIB_HAS(min_relu_s8x4, sm_107a_accef6)
PTXLIB_HAS(max_u16, sm_75_348112)
PTXLIB_HAS(max_u32, sm_75_348112)
PTXLIB_HAS(max_u64, sm_75_348112)
PTXLIB_HAS(max_s16, sm_75_348112)
PTXLIB_HAS(max_s32, sm_75_348112)
PTXLIB_HAS(max_s64, sm_75_348112)
PTXLIB_HAS(max_u16x2, sm_90_6fd3d0)
PTXLIB_HAS(max_u8x4, sm_107a_accef6)
PTXLIB_HAS(max_s16x2, sm_90_6fd3d0)
PTXLIB_HAS(max_s8x4, sm_107a_accef6)
PTXLIB_HAS(max_relu_s32, sm_90_6fd3d0)
PTXLIB_HAS(max_relu_s16x2, sm_90_6fd3d0)
PTXLIB_HAS(max_relu_s8x4, sm_107a_accef6)
PTXLIB_HAS(mul_hi_u16, sm_75_348112)
PTXLIB_HAS(mul_hi_u32, sm_75_348112)
PTXLIB_HAS(mul_hi_u64, sm_75_348112)
PTXLIB_HAS(mul_hi_s16, sm_75_348112)
PTXLIB_HAS(mul_hi_s32, sm_75_348112)
PTXLIB_HAS(mul_hi_s64, sm_75_348112)
PTXLIB_HAS(mul_lo_u16, sm_75_348112)
PTXLIB_HAS(mul_lo_u32, sm_75_348112)
PTXLIB_HAS(mul_lo_u64, sm_75_348112)
PTXLIB_HAS(mul_lo_s16, sm_75_348112)
PTXLIB_HAS(mul_lo_s32, sm_75_348112)
PTXLIB_HAS(mul_lo_s64, sm_75_348112)
PTXLIB_HAS(mul_wide_u16, sm_75_348112)
PTXLIB_HAS(mul_wide_u32, sm_75_348112)
PTXLIB_HAS(mul_wide_s16, sm_75_348112)
PTXLIB_HAS(mul_wide_s32, sm_75_348112)
PTXLIB_HAS(mul24_hi_u32, sm_75_348112)
PTXLIB_HAS(mul24_hi_s32, sm_75_348112)
PTXLIB_HAS(mul24_lo_u32, sm_75_348112)
PTXLIB_HAS(mul24_lo_s32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
