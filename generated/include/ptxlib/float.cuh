// Written by `catalog gen` as include/ptxlib/float.cuh. Do not edit.
// Single- and double-precision arithmetic with a chosen rounding.
#ifndef PTXLIB_FAMILY_FLOAT_CUH
#define PTXLIB_FAMILY_FLOAT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_b71ddc
#define PTXLIB_NEEDS_sm_100_b71ddc "sm_100 and later, PTX 8.8"
PTXLIB_GATE(sm_100_b71ddc,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<88, sm_100 | sm_100a | sm_120 | sm_120a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_86_6d412f
#define PTXLIB_NEEDS_sm_86_6d412f "sm_86 and later, PTX 7.2"
PTXLIB_GATE(sm_86_6d412f,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<72, sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Returns `magnitude` with the sign bit of `sign`. The operands are in the opposite order to C's `copysign`.

// copysign.f32 d, sign, magnitude;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float copysign_f32(arg::f32 sign, arg::f32 magnitude) {
  float d{};
  PTXLIB_REQUIRE(copysign_f32, sm_75_348112)
  asm("copysign.f32 %0, %1, %2;" : "=f"(d) : "f"(sign.bits), "f"(magnitude.bits));
  return d;
}

// copysign.f64 d, sign, magnitude;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double copysign_f64(arg::f64 sign, arg::f64 magnitude) {
  double d{};
  PTXLIB_REQUIRE(copysign_f64, sm_75_348112)
  asm("copysign.f64 %0, %1, %2;" : "=d"(d) : "d"(sign.bits), "d"(magnitude.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The magnitude of `a`. Don't rely on the sign or payload of a NaN. `.ftz` treats subnormal inputs and results as
// zeros of the same sign. The manual has `abs.f64` pass a NaN through unchanged; on Hopper it keeps the sign, but
// makes a signalling NaN quiet.

// abs.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float abs_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(abs_f32, sm_75_348112)
  asm("abs.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// abs.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float abs_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(abs_ftz_f32, sm_75_348112)
  asm("abs.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// abs.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double abs_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(abs_f64, sm_75_348112)
  asm("abs.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Flips the sign of `a`. Don't rely on the sign or payload of a NaN. `.ftz` treats subnormal inputs and results as
// zeros of the same sign.

// neg.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float neg_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(neg_f32, sm_75_348112)
  asm("neg.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// neg.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float neg_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(neg_ftz_f32, sm_75_348112)
  asm("neg.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// neg.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double neg_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(neg_f64, sm_75_348112)
  asm("neg.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds `a` and `b`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`)
// or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication with an
// addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result to [0,
// 1], and turns NaN into +0.

// add.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_f32, sm_75_348112)
  asm("add.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_sat_f32, sm_75_348112)
  asm("add.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_ftz_f32, sm_75_348112)
  asm("add.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_ftz_sat_f32, sm_75_348112)
  asm("add.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double add_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(add_f64, sm_75_348112)
  asm("add.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// add.rn.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rn_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rn_f32, sm_75_348112)
  asm("add.rn.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rn.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rn_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rn_sat_f32, sm_75_348112)
  asm("add.rn.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rn.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rn_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rn_ftz_f32, sm_75_348112)
  asm("add.rn.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rn.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rn_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rn_ftz_sat_f32, sm_75_348112)
  asm("add.rn.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rn.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double add_rn_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(add_rn_f64, sm_75_348112)
  asm("add.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// add.rz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rz_f32, sm_75_348112)
  asm("add.rz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rz_sat_f32, sm_75_348112)
  asm("add.rz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rz.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rz_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rz_ftz_f32, sm_75_348112)
  asm("add.rz.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rz.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rz_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rz_ftz_sat_f32, sm_75_348112)
  asm("add.rz.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rz.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double add_rz_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(add_rz_f64, sm_75_348112)
  asm("add.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// add.rm.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rm_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rm_f32, sm_75_348112)
  asm("add.rm.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rm.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rm_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rm_sat_f32, sm_75_348112)
  asm("add.rm.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rm.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rm_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rm_ftz_f32, sm_75_348112)
  asm("add.rm.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rm.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rm_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rm_ftz_sat_f32, sm_75_348112)
  asm("add.rm.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rm.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double add_rm_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(add_rm_f64, sm_75_348112)
  asm("add.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// add.rp.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rp_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rp_f32, sm_75_348112)
  asm("add.rp.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rp.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rp_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rp_sat_f32, sm_75_348112)
  asm("add.rp.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rp.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rp_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rp_ftz_f32, sm_75_348112)
  asm("add.rp.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rp.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float add_rp_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(add_rp_ftz_sat_f32, sm_75_348112)
  asm("add.rp.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// add.rp.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double add_rp_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(add_rp_f64, sm_75_348112)
  asm("add.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down
// (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication
// with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result
// to [0, 1], and turns NaN into +0.

// sub.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_f32, sm_75_348112)
  asm("sub.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_sat_f32, sm_75_348112)
  asm("sub.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_ftz_f32, sm_75_348112)
  asm("sub.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_ftz_sat_f32, sm_75_348112)
  asm("sub.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sub_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(sub_f64, sm_75_348112)
  asm("sub.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// sub.rn.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rn_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_f32, sm_75_348112)
  asm("sub.rn.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rn.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rn_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_sat_f32, sm_75_348112)
  asm("sub.rn.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rn.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rn_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_ftz_f32, sm_75_348112)
  asm("sub.rn.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rn.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rn_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rn_ftz_sat_f32, sm_75_348112)
  asm("sub.rn.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rn.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sub_rn_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(sub_rn_f64, sm_75_348112)
  asm("sub.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// sub.rz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_f32, sm_75_348112)
  asm("sub.rz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_sat_f32, sm_75_348112)
  asm("sub.rz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rz.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rz_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_ftz_f32, sm_75_348112)
  asm("sub.rz.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rz.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rz_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rz_ftz_sat_f32, sm_75_348112)
  asm("sub.rz.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rz.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sub_rz_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(sub_rz_f64, sm_75_348112)
  asm("sub.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// sub.rm.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rm_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_f32, sm_75_348112)
  asm("sub.rm.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rm.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rm_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_sat_f32, sm_75_348112)
  asm("sub.rm.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rm.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rm_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_ftz_f32, sm_75_348112)
  asm("sub.rm.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rm.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rm_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rm_ftz_sat_f32, sm_75_348112)
  asm("sub.rm.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rm.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sub_rm_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(sub_rm_f64, sm_75_348112)
  asm("sub.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// sub.rp.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rp_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_f32, sm_75_348112)
  asm("sub.rp.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rp.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rp_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_sat_f32, sm_75_348112)
  asm("sub.rp.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rp.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rp_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_ftz_f32, sm_75_348112)
  asm("sub.rp.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rp.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sub_rp_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(sub_rp_ftz_sat_f32, sm_75_348112)
  asm("sub.rp.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// sub.rp.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sub_rp_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(sub_rp_f64, sm_75_348112)
  asm("sub.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Divides `a` by `b`, correctly rounded. It rounds to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`) or
// up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same sign.

// div.rn.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rn_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rn_f32, sm_75_348112)
  asm("div.rn.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rn.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rn_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rn_ftz_f32, sm_75_348112)
  asm("div.rn.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rn.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double div_rn_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(div_rn_f64, sm_75_348112)
  asm("div.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// div.rz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rz_f32, sm_75_348112)
  asm("div.rz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rz.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rz_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rz_ftz_f32, sm_75_348112)
  asm("div.rz.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rz.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double div_rz_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(div_rz_f64, sm_75_348112)
  asm("div.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// div.rm.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rm_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rm_f32, sm_75_348112)
  asm("div.rm.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rm.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rm_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rm_ftz_f32, sm_75_348112)
  asm("div.rm.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rm.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double div_rm_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(div_rm_f64, sm_75_348112)
  asm("div.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// div.rp.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rp_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rp_f32, sm_75_348112)
  asm("div.rp.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rp.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_rp_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_rp_ftz_f32, sm_75_348112)
  asm("div.rp.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.rp.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double div_rp_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(div_rp_f64, sm_75_348112)
  asm("div.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` with a single rounding, lane by lane if packed. It rounds to nearest even (`.rn`), towards
// zero (`.rz`), down (`.rm`) or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same sign.
// `.sat` clamps the result to [0, 1], and turns NaN into +0.

// fma.rn.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rn_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_f32, sm_75_348112)
  asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rn_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_sat_f32, sm_75_348112)
  asm("fma.rn.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rn_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_ftz_f32, sm_75_348112)
  asm("fma.rn.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rn_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rn_ftz_sat_f32, sm_75_348112)
  asm("fma.rn.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rn.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double fma_rn_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(fma_rn_f64, sm_75_348112)
  asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// fma.rz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_f32, sm_75_348112)
  asm("fma.rz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_sat_f32, sm_75_348112)
  asm("fma.rz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rz_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_ftz_f32, sm_75_348112)
  asm("fma.rz.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rz_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rz_ftz_sat_f32, sm_75_348112)
  asm("fma.rz.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rz.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double fma_rz_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(fma_rz_f64, sm_75_348112)
  asm("fma.rz.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// fma.rm.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rm_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_f32, sm_75_348112)
  asm("fma.rm.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rm_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_sat_f32, sm_75_348112)
  asm("fma.rm.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rm_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_ftz_f32, sm_75_348112)
  asm("fma.rm.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rm_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rm_ftz_sat_f32, sm_75_348112)
  asm("fma.rm.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rm.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double fma_rm_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(fma_rm_f64, sm_75_348112)
  asm("fma.rm.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// fma.rp.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rp_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_f32, sm_75_348112)
  asm("fma.rp.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rp_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_sat_f32, sm_75_348112)
  asm("fma.rp.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rp_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_ftz_f32, sm_75_348112)
  asm("fma.rp.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float fma_rp_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(fma_rp_ftz_sat_f32, sm_75_348112)
  asm("fma.rp.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// fma.rp.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double fma_rp_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(fma_rp_f64, sm_75_348112)
  asm("fma.rp.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The older name of `fma`, which computes `a * b + c` with a single rounding. It rounds to nearest even (`.rn`),
// towards zero (`.rz`), down (`.rm`) or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same
// sign. `.sat` clamps the result to [0, 1], and turns NaN into +0.

// mad.rn.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rn_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rn_f32, sm_75_348112)
  asm("mad.rn.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rn.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rn_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rn_sat_f32, sm_75_348112)
  asm("mad.rn.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rn.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rn_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rn_ftz_f32, sm_75_348112)
  asm("mad.rn.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rn.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rn_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rn_ftz_sat_f32, sm_75_348112)
  asm("mad.rn.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rn.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mad_rn_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(mad_rn_f64, sm_75_348112)
  asm("mad.rn.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// mad.rz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rz_f32, sm_75_348112)
  asm("mad.rz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rz_sat_f32, sm_75_348112)
  asm("mad.rz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rz.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rz_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rz_ftz_f32, sm_75_348112)
  asm("mad.rz.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rz.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rz_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rz_ftz_sat_f32, sm_75_348112)
  asm("mad.rz.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rz.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mad_rz_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(mad_rz_f64, sm_75_348112)
  asm("mad.rz.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// mad.rm.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rm_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rm_f32, sm_75_348112)
  asm("mad.rm.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rm.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rm_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rm_sat_f32, sm_75_348112)
  asm("mad.rm.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rm.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rm_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rm_ftz_f32, sm_75_348112)
  asm("mad.rm.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rm.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rm_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rm_ftz_sat_f32, sm_75_348112)
  asm("mad.rm.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rm.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mad_rm_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(mad_rm_f64, sm_75_348112)
  asm("mad.rm.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// mad.rp.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rp_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rp_f32, sm_75_348112)
  asm("mad.rp.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rp.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rp_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rp_sat_f32, sm_75_348112)
  asm("mad.rp.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rp.ftz.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rp_ftz_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rp_ftz_f32, sm_75_348112)
  asm("mad.rp.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rp.ftz.sat.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mad_rp_ftz_sat_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(mad_rp_ftz_sat_f32, sm_75_348112)
  asm("mad.rp.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// mad.rp.f64 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mad_rp_f64(arg::f64 a, arg::f64 b, arg::f64 c) {
  double d{};
  PTXLIB_REQUIRE(mad_rp_f64, sm_75_348112)
  asm("mad.rp.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "d"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, with -0 below +0. A lone NaN is ignored, or with `.NaN` makes the result NaN.
// `.xorsign.abs` chooses among the magnitudes, and gives the result the sign of `a * b`. `.ftz` treats subnormal
// inputs and results as zeros of the same sign.

// min.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double min_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(min_f64, sm_75_348112)
  asm("min.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// min.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float min_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_f32, sm_75_348112)
  asm("min.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float min_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_xorsign_abs_f32, sm_86_6d412f)
  asm("min.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.NaN.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN float min_NaN_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_NaN_f32, sm_80_374584)
  asm("min.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.NaN.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float min_NaN_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_NaN_xorsign_abs_f32, sm_86_6d412f)
  asm("min.NaN.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float min_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_f32, sm_75_348112)
  asm("min.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.ftz.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float min_ftz_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_xorsign_abs_f32, sm_86_6d412f)
  asm("min.ftz.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.ftz.NaN.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN float min_ftz_NaN_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_NaN_f32, sm_80_374584)
  asm("min.ftz.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// min.ftz.NaN.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float min_ftz_NaN_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_NaN_xorsign_abs_f32, sm_86_6d412f)
  asm("min.ftz.NaN.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, with +0 above -0. A lone NaN is ignored, or with `.NaN` makes the result NaN.
// `.xorsign.abs` chooses among the magnitudes, and gives the result the sign of `a * b`. `.ftz` treats subnormal
// inputs and results as zeros of the same sign.

// max.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double max_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(max_f64, sm_75_348112)
  asm("max.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// max.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float max_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_f32, sm_75_348112)
  asm("max.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float max_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_xorsign_abs_f32, sm_86_6d412f)
  asm("max.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.NaN.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN float max_NaN_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_NaN_f32, sm_80_374584)
  asm("max.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.NaN.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float max_NaN_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_NaN_xorsign_abs_f32, sm_86_6d412f)
  asm("max.NaN.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float max_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_f32, sm_75_348112)
  asm("max.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.ftz.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float max_ftz_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_xorsign_abs_f32, sm_86_6d412f)
  asm("max.ftz.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.ftz.NaN.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN float max_ftz_NaN_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_NaN_f32, sm_80_374584)
  asm("max.ftz.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// max.ftz.NaN.xorsign.abs.f32 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN float max_ftz_NaN_xorsign_abs_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_NaN_xorsign_abs_f32, sm_86_6d412f)
  asm("max.ftz.NaN.xorsign.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smallest of three values, or with `.abs` of their magnitudes. NaNs are ignored unless all three are NaN; with
// `.NaN`, any one makes the result NaN. `.ftz` treats subnormal inputs and results as zeros of the same sign.

// min.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_f32_of3, sm_100_b71ddc)
  asm("min.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_abs_f32_of3, sm_100_b71ddc)
  asm("min.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.NaN.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_NaN_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_NaN_f32_of3, sm_100_b71ddc)
  asm("min.NaN.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.NaN.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_NaN_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_NaN_abs_f32_of3, sm_100_b71ddc)
  asm("min.NaN.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.ftz.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_ftz_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_f32_of3, sm_100_b71ddc)
  asm("min.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.ftz.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_ftz_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_abs_f32_of3, sm_100_b71ddc)
  asm("min.ftz.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.ftz.NaN.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_ftz_NaN_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_NaN_f32_of3, sm_100_b71ddc)
  asm("min.ftz.NaN.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// min.ftz.NaN.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float min_ftz_NaN_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(min_ftz_NaN_abs_f32_of3, sm_100_b71ddc)
  asm("min.ftz.NaN.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The largest of three values, or with `.abs` of their magnitudes. NaNs are ignored unless all three are NaN; with
// `.NaN`, any one makes the result NaN. `.ftz` treats subnormal inputs and results as zeros of the same sign.

// max.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_f32_of3, sm_100_b71ddc)
  asm("max.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_abs_f32_of3, sm_100_b71ddc)
  asm("max.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.NaN.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_NaN_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_NaN_f32_of3, sm_100_b71ddc)
  asm("max.NaN.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.NaN.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_NaN_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_NaN_abs_f32_of3, sm_100_b71ddc)
  asm("max.NaN.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.ftz.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_ftz_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_f32_of3, sm_100_b71ddc)
  asm("max.ftz.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.ftz.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_ftz_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_abs_f32_of3, sm_100_b71ddc)
  asm("max.ftz.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.ftz.NaN.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_ftz_NaN_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_NaN_f32_of3, sm_100_b71ddc)
  asm("max.ftz.NaN.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// max.ftz.NaN.abs.f32 d, a, b, c;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN float max_ftz_NaN_abs_f32_of3(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(max_ftz_NaN_abs_f32_of3, sm_100_b71ddc)
  asm("max.ftz.NaN.abs.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies `a` and `b`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down
// (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication
// with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result
// to [0, 1], and turns NaN into +0.

// mul.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_f32, sm_75_348112)
  asm("mul.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_sat_f32, sm_75_348112)
  asm("mul.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_ftz_f32, sm_75_348112)
  asm("mul.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_ftz_sat_f32, sm_75_348112)
  asm("mul.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mul_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(mul_f64, sm_75_348112)
  asm("mul.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// mul.rn.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rn_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rn_f32, sm_75_348112)
  asm("mul.rn.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rn.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rn_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rn_sat_f32, sm_75_348112)
  asm("mul.rn.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rn.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rn_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rn_ftz_f32, sm_75_348112)
  asm("mul.rn.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rn.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rn_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rn_ftz_sat_f32, sm_75_348112)
  asm("mul.rn.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rn.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mul_rn_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(mul_rn_f64, sm_75_348112)
  asm("mul.rn.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// mul.rz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rz_f32, sm_75_348112)
  asm("mul.rz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rz_sat_f32, sm_75_348112)
  asm("mul.rz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rz.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rz_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rz_ftz_f32, sm_75_348112)
  asm("mul.rz.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rz.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rz_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rz_ftz_sat_f32, sm_75_348112)
  asm("mul.rz.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rz.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mul_rz_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(mul_rz_f64, sm_75_348112)
  asm("mul.rz.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// mul.rm.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rm_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rm_f32, sm_75_348112)
  asm("mul.rm.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rm.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rm_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rm_sat_f32, sm_75_348112)
  asm("mul.rm.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rm.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rm_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rm_ftz_f32, sm_75_348112)
  asm("mul.rm.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rm.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rm_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rm_ftz_sat_f32, sm_75_348112)
  asm("mul.rm.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rm.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mul_rm_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(mul_rm_f64, sm_75_348112)
  asm("mul.rm.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// mul.rp.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rp_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rp_f32, sm_75_348112)
  asm("mul.rp.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rp.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rp_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rp_sat_f32, sm_75_348112)
  asm("mul.rp.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rp.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rp_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rp_ftz_f32, sm_75_348112)
  asm("mul.rp.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rp.ftz.sat.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float mul_rp_ftz_sat_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(mul_rp_ftz_sat_f32, sm_75_348112)
  asm("mul.rp.ftz.sat.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// mul.rp.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double mul_rp_f64(arg::f64 a, arg::f64 b) {
  double d{};
  PTXLIB_REQUIRE(mul_rp_f64, sm_75_348112)
  asm("mul.rp.f64 %0, %1, %2;" : "=d"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The reciprocal of `a`, correctly rounded. It rounds to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`)
// or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same sign. The manual defines `.ftz`
// for f32 alone, and on f64 it changes nothing.

// rcp.rn.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rn_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rn_f32, sm_75_348112)
  asm("rcp.rn.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rn.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rn_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rn_ftz_f32, sm_75_348112)
  asm("rcp.rn.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rn.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rcp_rn_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rcp_rn_f64, sm_75_348112)
  asm("rcp.rn.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// rcp.rz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rz_f32, sm_75_348112)
  asm("rcp.rz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rz.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rz_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rz_ftz_f32, sm_75_348112)
  asm("rcp.rz.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rz.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rcp_rz_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rcp_rz_f64, sm_75_348112)
  asm("rcp.rz.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// rcp.rm.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rm_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rm_f32, sm_75_348112)
  asm("rcp.rm.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rm.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rm_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rm_ftz_f32, sm_75_348112)
  asm("rcp.rm.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rm.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rcp_rm_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rcp_rm_f64, sm_75_348112)
  asm("rcp.rm.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// rcp.rp.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rp_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rp_f32, sm_75_348112)
  asm("rcp.rp.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rp.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_rp_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_rp_ftz_f32, sm_75_348112)
  asm("rcp.rp.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.rp.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rcp_rp_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rcp_rp_f64, sm_75_348112)
  asm("rcp.rp.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The square root of `a`, correctly rounded. An `a` below zero gives NaN. It rounds to nearest even (`.rn`),
// towards zero (`.rz`), down (`.rm`) or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same
// sign.

// sqrt.rn.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rn_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rn_f32, sm_75_348112)
  asm("sqrt.rn.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rn.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rn_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rn_ftz_f32, sm_75_348112)
  asm("sqrt.rn.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rn.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sqrt_rn_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(sqrt_rn_f64, sm_75_348112)
  asm("sqrt.rn.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// sqrt.rz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rz_f32, sm_75_348112)
  asm("sqrt.rz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rz.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rz_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rz_ftz_f32, sm_75_348112)
  asm("sqrt.rz.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rz.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sqrt_rz_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(sqrt_rz_f64, sm_75_348112)
  asm("sqrt.rz.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// sqrt.rm.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rm_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rm_f32, sm_75_348112)
  asm("sqrt.rm.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rm.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rm_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rm_ftz_f32, sm_75_348112)
  asm("sqrt.rm.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rm.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sqrt_rm_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(sqrt_rm_f64, sm_75_348112)
  asm("sqrt.rm.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// sqrt.rp.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rp_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rp_f32, sm_75_348112)
  asm("sqrt.rp.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rp.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_rp_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_rp_ftz_f32, sm_75_348112)
  asm("sqrt.rp.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.rp.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double sqrt_rp_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(sqrt_rp_f64, sm_75_348112)
  asm("sqrt.rp.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Whether `a` is of the named class. `.number` is anything but NaN, and both zeros count as `.normal`.

// testp.finite.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_finite_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_finite_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.finite.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.finite.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_finite_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_finite_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.finite.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

// testp.infinite.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_infinite_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_infinite_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.infinite.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.infinite.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_infinite_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_infinite_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.infinite.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

// testp.number.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_number_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_number_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.number.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.number.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_number_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_number_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.number.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

// testp.notanumber.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_notanumber_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_notanumber_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.notanumber.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.notanumber.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_notanumber_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_notanumber_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.notanumber.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

// testp.normal.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_normal_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_normal_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.normal.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.normal.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_normal_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_normal_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.normal.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

// testp.subnormal.f32 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_subnormal_f32(arg::f32 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_subnormal_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.subnormal.f32 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits));
  return p != 0;
}

// testp.subnormal.f64 p, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool testp_subnormal_f64(arg::f64 a) {
  uint32_t p{};
  PTXLIB_REQUIRE(testp_subnormal_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "testp.subnormal.f64 _p, %1;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits));
  return p != 0;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(copysign_f32, sm_75_348112)
PTXLIB_HAS(copysign_f64, sm_75_348112)
PTXLIB_HAS(abs_f32, sm_75_348112)
PTXLIB_HAS(abs_ftz_f32, sm_75_348112)
PTXLIB_HAS(abs_f64, sm_75_348112)
PTXLIB_HAS(neg_f32, sm_75_348112)
PTXLIB_HAS(neg_ftz_f32, sm_75_348112)
PTXLIB_HAS(neg_f64, sm_75_348112)
PTXLIB_HAS(add_f32, sm_75_348112)
PTXLIB_HAS(add_sat_f32, sm_75_348112)
PTXLIB_HAS(add_ftz_f32, sm_75_348112)
PTXLIB_HAS(add_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_f64, sm_75_348112)
PTXLIB_HAS(add_rn_f32, sm_75_348112)
PTXLIB_HAS(add_rn_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(add_rn_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rn_f64, sm_75_348112)
PTXLIB_HAS(add_rz_f32, sm_75_348112)
PTXLIB_HAS(add_rz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(add_rz_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rz_f64, sm_75_348112)
PTXLIB_HAS(add_rm_f32, sm_75_348112)
PTXLIB_HAS(add_rm_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(add_rm_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rm_f64, sm_75_348112)
PTXLIB_HAS(add_rp_f32, sm_75_348112)
PTXLIB_HAS(add_rp_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(add_rp_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(add_rp_f64, sm_75_348112)
PTXLIB_HAS(sub_f32, sm_75_348112)
PTXLIB_HAS(sub_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_ftz_f32, sm_75_348112)
PTXLIB_HAS(sub_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_f64, sm_75_348112)
PTXLIB_HAS(sub_rn_f32, sm_75_348112)
PTXLIB_HAS(sub_rn_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(sub_rn_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rn_f64, sm_75_348112)
PTXLIB_HAS(sub_rz_f32, sm_75_348112)
PTXLIB_HAS(sub_rz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(sub_rz_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rz_f64, sm_75_348112)
PTXLIB_HAS(sub_rm_f32, sm_75_348112)
PTXLIB_HAS(sub_rm_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(sub_rm_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rm_f64, sm_75_348112)
PTXLIB_HAS(sub_rp_f32, sm_75_348112)
PTXLIB_HAS(sub_rp_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(sub_rp_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(sub_rp_f64, sm_75_348112)
PTXLIB_HAS(div_rn_f32, sm_75_348112)
PTXLIB_HAS(div_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(div_rn_f64, sm_75_348112)
PTXLIB_HAS(div_rz_f32, sm_75_348112)
PTXLIB_HAS(div_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(div_rz_f64, sm_75_348112)
PTXLIB_HAS(div_rm_f32, sm_75_348112)
PTXLIB_HAS(div_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(div_rm_f64, sm_75_348112)
PTXLIB_HAS(div_rp_f32, sm_75_348112)
PTXLIB_HAS(div_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(div_rp_f64, sm_75_348112)
PTXLIB_HAS(fma_rn_f32, sm_75_348112)
PTXLIB_HAS(fma_rn_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(fma_rn_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rn_f64, sm_75_348112)
PTXLIB_HAS(fma_rz_f32, sm_75_348112)
PTXLIB_HAS(fma_rz_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(fma_rz_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rz_f64, sm_75_348112)
PTXLIB_HAS(fma_rm_f32, sm_75_348112)
PTXLIB_HAS(fma_rm_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(fma_rm_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rm_f64, sm_75_348112)
PTXLIB_HAS(fma_rp_f32, sm_75_348112)
PTXLIB_HAS(fma_rp_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(fma_rp_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(fma_rp_f64, sm_75_348112)
PTXLIB_HAS(mad_rn_f32, sm_75_348112)
PTXLIB_HAS(mad_rn_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(mad_rn_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rn_f64, sm_75_348112)
PTXLIB_HAS(mad_rz_f32, sm_75_348112)
PTXLIB_HAS(mad_rz_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(mad_rz_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rz_f64, sm_75_348112)
PTXLIB_HAS(mad_rm_f32, sm_75_348112)
PTXLIB_HAS(mad_rm_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(mad_rm_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rm_f64, sm_75_348112)
PTXLIB_HAS(mad_rp_f32, sm_75_348112)
PTXLIB_HAS(mad_rp_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(mad_rp_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mad_rp_f64, sm_75_348112)
PTXLIB_HAS(min_f64, sm_75_348112)
PTXLIB_HAS(min_f32, sm_75_348112)
PTXLIB_HAS(min_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(min_NaN_f32, sm_80_374584)
PTXLIB_HAS(min_NaN_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(min_ftz_f32, sm_75_348112)
PTXLIB_HAS(min_ftz_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(min_ftz_NaN_f32, sm_80_374584)
PTXLIB_HAS(min_ftz_NaN_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(max_f64, sm_75_348112)
PTXLIB_HAS(max_f32, sm_75_348112)
PTXLIB_HAS(max_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(max_NaN_f32, sm_80_374584)
PTXLIB_HAS(max_NaN_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(max_ftz_f32, sm_75_348112)
PTXLIB_HAS(max_ftz_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(max_ftz_NaN_f32, sm_80_374584)
PTXLIB_HAS(max_ftz_NaN_xorsign_abs_f32, sm_86_6d412f)
PTXLIB_HAS(min_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_NaN_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_NaN_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_ftz_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_ftz_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_ftz_NaN_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(min_ftz_NaN_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_NaN_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_NaN_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_ftz_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_ftz_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_ftz_NaN_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(max_ftz_NaN_abs_f32_of3, sm_100_b71ddc)
PTXLIB_HAS(mul_f32, sm_75_348112)
PTXLIB_HAS(mul_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_ftz_f32, sm_75_348112)
PTXLIB_HAS(mul_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_f64, sm_75_348112)
PTXLIB_HAS(mul_rn_f32, sm_75_348112)
PTXLIB_HAS(mul_rn_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(mul_rn_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rn_f64, sm_75_348112)
PTXLIB_HAS(mul_rz_f32, sm_75_348112)
PTXLIB_HAS(mul_rz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(mul_rz_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rz_f64, sm_75_348112)
PTXLIB_HAS(mul_rm_f32, sm_75_348112)
PTXLIB_HAS(mul_rm_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(mul_rm_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rm_f64, sm_75_348112)
PTXLIB_HAS(mul_rp_f32, sm_75_348112)
PTXLIB_HAS(mul_rp_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(mul_rp_ftz_sat_f32, sm_75_348112)
PTXLIB_HAS(mul_rp_f64, sm_75_348112)
PTXLIB_HAS(rcp_rn_f32, sm_75_348112)
PTXLIB_HAS(rcp_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_rn_f64, sm_75_348112)
PTXLIB_HAS(rcp_rz_f32, sm_75_348112)
PTXLIB_HAS(rcp_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_rz_f64, sm_75_348112)
PTXLIB_HAS(rcp_rm_f32, sm_75_348112)
PTXLIB_HAS(rcp_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_rm_f64, sm_75_348112)
PTXLIB_HAS(rcp_rp_f32, sm_75_348112)
PTXLIB_HAS(rcp_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_rp_f64, sm_75_348112)
PTXLIB_HAS(sqrt_rn_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rn_ftz_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rn_f64, sm_75_348112)
PTXLIB_HAS(sqrt_rz_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rz_ftz_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rz_f64, sm_75_348112)
PTXLIB_HAS(sqrt_rm_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rm_ftz_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rm_f64, sm_75_348112)
PTXLIB_HAS(sqrt_rp_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rp_ftz_f32, sm_75_348112)
PTXLIB_HAS(sqrt_rp_f64, sm_75_348112)
PTXLIB_HAS(testp_finite_f32, sm_75_348112)
PTXLIB_HAS(testp_finite_f64, sm_75_348112)
PTXLIB_HAS(testp_infinite_f32, sm_75_348112)
PTXLIB_HAS(testp_infinite_f64, sm_75_348112)
PTXLIB_HAS(testp_number_f32, sm_75_348112)
PTXLIB_HAS(testp_number_f64, sm_75_348112)
PTXLIB_HAS(testp_notanumber_f32, sm_75_348112)
PTXLIB_HAS(testp_notanumber_f64, sm_75_348112)
PTXLIB_HAS(testp_normal_f32, sm_75_348112)
PTXLIB_HAS(testp_normal_f64, sm_75_348112)
PTXLIB_HAS(testp_subnormal_f32, sm_75_348112)
PTXLIB_HAS(testp_subnormal_f64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
