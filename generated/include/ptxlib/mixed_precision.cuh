// Written by `catalog gen` as include/ptxlib/mixed_precision.cuh. Do not edit.
// Arithmetic that mixes f16 or bf16 with f32, converting as part of the operation.
#ifndef PTXLIB_FAMILY_MIXED_PRECISION_CUH
#define PTXLIB_FAMILY_MIXED_PRECISION_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Widens the 16-bit float `a` and adds the float `c`. It rounds to nearest even (`.rn`), towards zero (`.rz`), down
// (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication
// with an addition. `.sat` clamps the result to [0, 1], and turns NaN into +0.

// add.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_f32_f16, sm_100_0354ec)
  asm("add.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_f32_bf16, sm_100_0354ec)
  asm("add.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_sat_f32_f16, sm_100_0354ec)
  asm("add.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_sat_f32_bf16, sm_100_0354ec)
  asm("add.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rn.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rn_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rn_f32_f16, sm_100_0354ec)
  asm("add.rn.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rn.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rn_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rn_f32_bf16, sm_100_0354ec)
  asm("add.rn.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rn.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rn_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rn_sat_f32_f16, sm_100_0354ec)
  asm("add.rn.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rn.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rn_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rn_sat_f32_bf16, sm_100_0354ec)
  asm("add.rn.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rz.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rz_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rz_f32_f16, sm_100_0354ec)
  asm("add.rz.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rz.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rz_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rz_f32_bf16, sm_100_0354ec)
  asm("add.rz.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rz.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rz_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rz_sat_f32_f16, sm_100_0354ec)
  asm("add.rz.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rz.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rz_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rz_sat_f32_bf16, sm_100_0354ec)
  asm("add.rz.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rm.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rm_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rm_f32_f16, sm_100_0354ec)
  asm("add.rm.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rm.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rm_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rm_f32_bf16, sm_100_0354ec)
  asm("add.rm.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rm.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rm_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rm_sat_f32_f16, sm_100_0354ec)
  asm("add.rm.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rm.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rm_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rm_sat_f32_bf16, sm_100_0354ec)
  asm("add.rm.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rp.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rp_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rp_f32_f16, sm_100_0354ec)
  asm("add.rp.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rp.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rp_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rp_f32_bf16, sm_100_0354ec)
  asm("add.rp.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rp.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rp_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rp_sat_f32_f16, sm_100_0354ec)
  asm("add.rp.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// add.rp.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float add_rp_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(add_rp_sat_f32_bf16, sm_100_0354ec)
  asm("add.rp.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens the 16-bit float `a` and subtracts the float `c`. It rounds to nearest even (`.rn`), towards zero (`.rz`),
// down (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a
// multiplication with an addition. `.sat` clamps the result to [0, 1], and turns NaN into +0.

// sub.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_f32_f16, sm_100_0354ec)
  asm("sub.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_f32_bf16, sm_100_0354ec)
  asm("sub.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_sat_f32_f16, sm_100_0354ec)
  asm("sub.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_sat_f32_bf16, sm_100_0354ec)
  asm("sub.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rn.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rn_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_f32_f16, sm_100_0354ec)
  asm("sub.rn.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rn.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rn_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_f32_bf16, sm_100_0354ec)
  asm("sub.rn.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rn.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rn_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_sat_f32_f16, sm_100_0354ec)
  asm("sub.rn.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rn.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rn_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_sat_f32_bf16, sm_100_0354ec)
  asm("sub.rn.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rz.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rz_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_f32_f16, sm_100_0354ec)
  asm("sub.rz.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rz.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rz_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_f32_bf16, sm_100_0354ec)
  asm("sub.rz.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rz.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rz_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_sat_f32_f16, sm_100_0354ec)
  asm("sub.rz.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rz.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rz_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_sat_f32_bf16, sm_100_0354ec)
  asm("sub.rz.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rm.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rm_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_f32_f16, sm_100_0354ec)
  asm("sub.rm.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rm.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rm_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_f32_bf16, sm_100_0354ec)
  asm("sub.rm.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rm.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rm_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_sat_f32_f16, sm_100_0354ec)
  asm("sub.rm.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rm.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rm_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_sat_f32_bf16, sm_100_0354ec)
  asm("sub.rm.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rp.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rp_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_f32_f16, sm_100_0354ec)
  asm("sub.rp.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rp.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rp_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_f32_bf16, sm_100_0354ec)
  asm("sub.rp.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rp.sat.f32.f16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rp_sat_f32_f16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_sat_f32_f16, sm_100_0354ec)
  asm("sub.rp.sat.f32.f16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// sub.rp.sat.f32.bf16 d, a, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float sub_rp_sat_f32_bf16(arg::packed16 a, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_sat_f32_bf16, sm_100_0354ec)
  asm("sub.rp.sat.f32.bf16 %0, %1, %2;" : "=f"(d) : "h"(a.bits), "f"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane. It rounds to nearest even (`.rn`),
// towards zero (`.rz`), down (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas
// may fuse a multiplication with an addition.

// add.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("add.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("add.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rn.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rn_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rn_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("add.rn.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rn.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rn_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rn_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("add.rn.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rz.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rz_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rz_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("add.rz.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rz.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rz_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rz_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("add.rz.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rm.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rm_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rm_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("add.rm.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rm.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rm_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rm_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("add.rm.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rp.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rp_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rp_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("add.rp.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// add.rp.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t add_rp_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rp_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("add.rp.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane. It rounds to nearest even (`.rn`),
// towards zero (`.rz`), down (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas
// may fuse a multiplication with an addition.

// sub.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("sub.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("sub.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rn.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rn_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rn_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("sub.rn.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rn.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rn_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rn_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("sub.rn.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rz.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rz_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rz_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("sub.rz.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rz.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rz_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rz_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("sub.rz.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rm.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rm_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rm_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("sub.rm.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rm.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rm_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rm_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("sub.rm.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rp.f32x2.f16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rp_f32x2_f16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rp_f32x2_f16x2_f32x2, sm_107a_1b7479)
  asm("sub.rp.f32x2.f16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// sub.rp.f32x2.bf16x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sub_rp_f32x2_bf16x2_f32x2(arg::packed32 a, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rp_f32x2_bf16x2_f32x2, sm_107a_1b7479)
  asm("sub.rp.f32x2.bf16x2.f32x2 %0, %1, %2;" : "=l"(d) : "r"(a.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds two pairs of floats, and narrows the sums to 16 bits towards zero. `.ftz` treats subnormal inputs and
// results as zeros of the same sign.

// add.rz.ftz.f16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rz_ftz_f16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rz_ftz_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("add.rz.ftz.f16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// add.rz.bf16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t add_rz_bf16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("add.rz.bf16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a - c` on pairs of floats, and narrows the results to 16 bits towards zero. `.ftz` treats subnormal
// inputs and results as zeros of the same sign.

// sub.rz.ftz.f16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rz_ftz_f16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rz_ftz_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("sub.rz.ftz.f16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// sub.rz.bf16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sub_rz_bf16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("sub.rz.bf16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds the exact product of two 16-bit floats to the float `c`, rounding once. It rounds to nearest even (`.rn`),
// towards zero (`.rz`), down (`.rm`) or up (`.rp`). `.sat` clamps the result to [0, 1], and turns NaN into +0.

// fma.rn.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rn_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_f32_f16, sm_100_0354ec)
  asm("fma.rn.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rn_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_f32_bf16, sm_100_0354ec)
  asm("fma.rn.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.sat.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rn_sat_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_sat_f32_f16, sm_100_0354ec)
  asm("fma.rn.sat.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.sat.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rn_sat_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_sat_f32_bf16, sm_100_0354ec)
  asm("fma.rn.sat.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rz_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_f32_f16, sm_100_0354ec)
  asm("fma.rz.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rz_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_f32_bf16, sm_100_0354ec)
  asm("fma.rz.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.sat.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rz_sat_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_sat_f32_f16, sm_100_0354ec)
  asm("fma.rz.sat.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.sat.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rz_sat_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_sat_f32_bf16, sm_100_0354ec)
  asm("fma.rz.sat.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rm_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_f32_f16, sm_100_0354ec)
  asm("fma.rm.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rm_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_f32_bf16, sm_100_0354ec)
  asm("fma.rm.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.sat.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rm_sat_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_sat_f32_f16, sm_100_0354ec)
  asm("fma.rm.sat.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.sat.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rm_sat_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_sat_f32_bf16, sm_100_0354ec)
  asm("fma.rm.sat.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rp_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_f32_f16, sm_100_0354ec)
  asm("fma.rp.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rp_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_f32_bf16, sm_100_0354ec)
  asm("fma.rp.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.sat.f32.f16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rp_sat_f32_f16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_sat_f32_f16, sm_100_0354ec)
  asm("fma.rp.sat.f32.f16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.sat.f32.bf16 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN float fma_rp_sat_f32_bf16(arg::packed16 a, arg::packed16 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_sat_f32_bf16, sm_100_0354ec)
  asm("fma.rp.sat.f32.bf16 %0, %1, %2, %3;" : "=f"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane. It rounds to nearest
// even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`).

// fma.rn.f32x2.f16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rn_f32x2_f16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rn_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rn.f32x2.f16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rn.f32x2.bf16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rn_f32x2_bf16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rn_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rn.f32x2.bf16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rz.f32x2.f16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rz_f32x2_f16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rz_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rz.f32x2.f16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rz.f32x2.bf16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rz_f32x2_bf16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rz_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rz.f32x2.bf16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rm.f32x2.f16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rm_f32x2_f16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rm_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rm.f32x2.f16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rm.f32x2.bf16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rm_f32x2_bf16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rm_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rm.f32x2.bf16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rp.f32x2.f16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rp_f32x2_f16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rp_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rp.f32x2.f16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rp.f32x2.bf16x2.f32x2.f32x2 d, a, b, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t fma_rp_f32x2_bf16x2_f32x2_f32x2(arg::packed32 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rp_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("fma.rp.f32x2.bf16x2.f32x2.f32x2 %0, %1, %2, %3;" : "=l"(d) : "r"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies two pairs of floats, and narrows the products to 16 bits towards zero. `.ftz` treats subnormal inputs
// and results as zeros of the same sign.

// mul.ftz.rz.f16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_ftz_rz_f16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_ftz_rz_f16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("mul.ftz.rz.f16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// mul.rz.bf16x2.f32x2.f32x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_rz_bf16x2_f32x2_f32x2(arg::packed64 a, arg::packed64 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
  asm("mul.rz.bf16x2.f32x2.f32x2 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Converts the pair `c` to the 16-bit format of `a`, and multiplies them lane by lane.

// mul.bf16x2.bf16x2.f16x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_bf16x2_bf16x2_f16x2(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_bf16x2_bf16x2_f16x2, sm_107a_1b7479)
  asm("mul.bf16x2.bf16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

// mul.f16x2.f16x2.bf16x2 d, a, c;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t mul_f16x2_f16x2_bf16x2(arg::packed32 a, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_f16x2_f16x2_bf16x2, sm_107a_1b7479)
  asm("mul.f16x2.f16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(add_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rn_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rn_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rn_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rn_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rz_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rz_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rz_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rz_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rm_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rm_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rm_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rm_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rp_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rp_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_rp_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(add_rp_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rn_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rn_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rn_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rn_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rz_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rz_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rz_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rz_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rm_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rm_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rm_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rm_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rp_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rp_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(sub_rp_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(sub_rp_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(add_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rn_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rn_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rz_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rz_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rm_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rm_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rp_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rp_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rn_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rn_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rz_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rz_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rm_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rm_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rp_f32x2_f16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rp_f32x2_bf16x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rz_ftz_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(add_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rz_ftz_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(sub_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rn_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rn_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rn_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rn_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rz_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rz_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rz_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rz_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rm_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rm_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rm_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rm_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rp_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rp_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rp_sat_f32_f16, sm_100_0354ec)
PTXLIB_HAS(fma_rp_sat_f32_bf16, sm_100_0354ec)
PTXLIB_HAS(fma_rn_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rn_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rz_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rz_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rm_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rm_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rp_f32x2_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(fma_rp_f32x2_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(mul_ftz_rz_f16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(mul_rz_bf16x2_f32x2_f32x2, sm_107a_1b7479)
PTXLIB_HAS(mul_bf16x2_bf16x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(mul_f16x2_f16x2_bf16x2, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
