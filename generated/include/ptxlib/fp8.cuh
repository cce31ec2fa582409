// Written by `catalog gen` as include/ptxlib/fp8.cuh. Do not edit.
// Arithmetic on four packed FP8, FP6 or FP4 values or power-of-two scales, with FP8 results.
#ifndef PTXLIB_FAMILY_FP8_CUH
#define PTXLIB_FAMILY_FP8_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_9e824d
#define PTXLIB_NEEDS_sm_100a_9e824d "sm_100a, sm_103a, PTX 9.4. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_9e824d,
    unprobed | from_ptx<94, sm_100a | sm_103a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Adds four small floats `a` to four FP8 values `c`, rounding to nearest. Without `.rn`, ptxas may fuse a
// multiplication with an addition. Overflow gives the largest finite value with `.satfinite`; without it, e4m3
// gives NaN. Each lane is the low bits of a byte, except in `e2m1x4`, which packs four nibbles into 16 bits.

// add.rn.e5m2x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e3m2x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e2m3x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e2m1x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_e2m1p4x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e5m2x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e5m2x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("add.rn.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e3m2x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e2m3x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e2m1x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_e2m1p4x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.e4m3x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_e4m3x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("add.rn.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e3m2x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e2m3x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e2m1x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_e2m1p4x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e5m2x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e5m2x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e3m2x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e2m3x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e2m1x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_e2m1p4x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// add.rn.satfinite.e4m3x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_satfinite_e4m3x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_satfinite_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("add.rn.satfinite.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest. Without `.rn`, ptxas may fuse a
// multiplication with an addition. Overflow gives the largest finite value with `.satfinite`; without it, e4m3
// gives NaN. Each lane is the low bits of a byte, except in `e2m1x4`, which packs four nibbles into 16 bits.

// sub.rn.e5m2x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e3m2x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e2m3x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e2m1x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_e2m1p4x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e5m2x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e5m2x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("sub.rn.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e3m2x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e2m3x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e2m1x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_e2m1p4x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.e4m3x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_e4m3x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("sub.rn.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e3m2x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e2m3x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e2m1x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_e2m1p4x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e5m2x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e5m2x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e5m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e4m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e3m2x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e3m2x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e3m2x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e3m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e2m3x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e2m3x4(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e2m3x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e2m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e2m1x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e2m1x4(arg::packed16 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e2m1x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e2m1x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.e2m1p4x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_e2m1p4x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_e2m1p4x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.e2m1p4x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// sub.rn.satfinite.e4m3x4.ue8m0x4 d, a, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_satfinite_e4m3x4_ue8m0x4(arg::b32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_satfinite_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("sub.rn.satfinite.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8. Overflow gives the largest
// finite value with `.satfinite`; without it, e4m3 gives NaN. Each lane is the low bits of a byte, except in
// `e2m1x4`, which packs four nibbles into 16 bits.

// fma.rn.e5m2x4.e5m2x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e5m2x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e5m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e5m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e5m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e5m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e4m3x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e4m3x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e4m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e4m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e4m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e4m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e5m2x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e5m2x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e5m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e5m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e5m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e5m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e4m3x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e4m3x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e4m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e4m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e4m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e4m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e5m2x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e5m2x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e5m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e5m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e5m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e5m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e4m3x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e4m3x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e4m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e4m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e4m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e4m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e5m2x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e5m2x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e5m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e5m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e5m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e5m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e4m3x4.e5m2x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e4m3x4.e5m2x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e4m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e4m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e4m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e4m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e3m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e3m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e3m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e3m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m1x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m1x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m1x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m1x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m1p4x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m1p4x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e5m2x4.e2m1p4x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e5m2x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e5m2x4.e2m1p4x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e3m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e3m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e3m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e3m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m1x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m1x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m1x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m1x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m1p4x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m1p4x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.e4m3x4.e2m1p4x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_e4m3x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.e4m3x4.e2m1p4x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e3m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e3m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e3m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e3m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m1x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m1x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m1x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m1x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m1p4x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m1p4x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e5m2x4.e2m1p4x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e5m2x4.e2m1p4x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e3m2x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e3m2x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e3m2x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e3m2x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m3x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m3x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m3x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m3x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m1x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m1x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m1x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m1x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "h"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m1p4x4.e4m3x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m1p4x4.e4m3x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.satfinite.e4m3x4.e2m1p4x4.ue8m0x4 d, a, b, c;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("fma.rn.satfinite.e4m3x4.e2m1p4x4.ue8m0x4 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies four pairs of small floats, rounding to the nearest FP8. Without `.rn`, ptxas may fuse a
// multiplication with an addition. Overflow gives the largest finite value with `.satfinite`; without it, e4m3
// gives NaN. Each lane is the low bits of a byte, except in `e2m1x4`, which packs four nibbles into 16 bits.

// mul.rn.e5m2x4.e5m2x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e5m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e5m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e4m3x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e4m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e4m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e5m2x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e5m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e5m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e4m3x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e4m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e4m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e5m2x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e5m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e5m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e4m3x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e4m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e4m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e5m2x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e5m2x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e5m2x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e5m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e5m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e5m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e5m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e5m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e4m3x4.e5m2x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e4m3x4_e5m2x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e4m3x4.e5m2x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e4m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e4m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e4m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e4m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e4m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e3m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e3m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e3m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e3m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m1x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m1x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m1x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m1x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m1p4x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m1p4x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e5m2x4.e2m1p4x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e5m2x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e5m2x4.e2m1p4x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e3m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e3m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e3m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e3m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m1x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m1x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m1x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m1x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m1p4x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m1p4x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.e4m3x4.e2m1p4x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_e4m3x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.e4m3x4.e2m1p4x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e3m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e3m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e3m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e3m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m1x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m1x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m1x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m1x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m1p4x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m1p4x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e5m2x4.e2m1p4x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e5m2x4.e2m1p4x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e3m2x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e3m2x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e3m2x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e3m2x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e3m2x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m3x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m3x4_e4m3x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m3x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m3x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4(arg::packed32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m3x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m1x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m1x4_e4m3x4(arg::packed16 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m1x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m1x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4(arg::packed16 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m1x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m1p4x4.e4m3x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4(arg::b32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m1p4x4.e4m3x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.satfinite.e4m3x4.e2m1p4x4.ue8m0x4 d, a, b;  [sm_100a, sm_103a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
  asm("mul.rn.satfinite.e4m3x4.e2m1p4x4.ue8m0x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(add_rn_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(add_rn_satfinite_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e3m2x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e2m3x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e2m1x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_e2m1p4x4, sm_100a_9e824d)
PTXLIB_HAS(sub_rn_satfinite_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(fma_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e5m2x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e5m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e5m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e4m3x4_e5m2x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e4m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e4m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e5m2x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e3m2x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e3m2x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m3x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m3x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m1x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m1x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m1p4x4_e4m3x4, sm_100a_9e824d)
PTXLIB_HAS(mul_rn_satfinite_e4m3x4_e2m1p4x4_ue8m0x4, sm_100a_9e824d)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
