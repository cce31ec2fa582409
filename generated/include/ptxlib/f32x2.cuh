// Written by `catalog gen` as include/ptxlib/f32x2.cuh. Do not edit.
// Arithmetic on two floats packed in 64 bits. `mov.b64` packs and unpacks them.
#ifndef PTXLIB_FAMILY_F32X2_CUH
#define PTXLIB_FAMILY_F32X2_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Adds `a` and `b`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`)
// or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication with an
// addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result to [0,
// 1], and turns NaN into +0.

// add.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_f32x2, sm_100_0354ec)
  asm("add.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_ftz_f32x2, sm_100_0354ec)
  asm("add.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rn.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rn_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rn_f32x2, sm_100_0354ec)
  asm("add.rn.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rn.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rn_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rn_ftz_f32x2, sm_100_0354ec)
  asm("add.rn.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rz_f32x2, sm_100_0354ec)
  asm("add.rz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rz.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rz_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rz_ftz_f32x2, sm_100_0354ec)
  asm("add.rz.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rm.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rm_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rm_f32x2, sm_100_0354ec)
  asm("add.rm.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rm.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rm_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rm_ftz_f32x2, sm_100_0354ec)
  asm("add.rm.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rp.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rp_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rp_f32x2, sm_100_0354ec)
  asm("add.rp.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// add.rp.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t add_rp_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(add_rp_ftz_f32x2, sm_100_0354ec)
  asm("add.rp.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down
// (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication
// with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result
// to [0, 1], and turns NaN into +0.

// sub.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_f32x2, sm_100_0354ec)
  asm("sub.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_ftz_f32x2, sm_100_0354ec)
  asm("sub.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rn.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rn_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rn_f32x2, sm_100_0354ec)
  asm("sub.rn.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rn.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rn_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rn_ftz_f32x2, sm_100_0354ec)
  asm("sub.rn.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rz_f32x2, sm_100_0354ec)
  asm("sub.rz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rz.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rz_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rz_ftz_f32x2, sm_100_0354ec)
  asm("sub.rz.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rm.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rm_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rm_f32x2, sm_100_0354ec)
  asm("sub.rm.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rm.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rm_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rm_ftz_f32x2, sm_100_0354ec)
  asm("sub.rm.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rp.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rp_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rp_f32x2, sm_100_0354ec)
  asm("sub.rp.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// sub.rp.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t sub_rp_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(sub_rp_ftz_f32x2, sm_100_0354ec)
  asm("sub.rp.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` with a single rounding, lane by lane if packed. It rounds to nearest even (`.rn`), towards
// zero (`.rz`), down (`.rm`) or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same sign.
// `.sat` clamps the result to [0, 1], and turns NaN into +0.

// fma.rn.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rn_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rn_f32x2, sm_100_0354ec)
  asm("fma.rn.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rn.ftz.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rn_ftz_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_f32x2, sm_100_0354ec)
  asm("fma.rn.ftz.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rz.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rz_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rz_f32x2, sm_100_0354ec)
  asm("fma.rz.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rz.ftz.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rz_ftz_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rz_ftz_f32x2, sm_100_0354ec)
  asm("fma.rz.ftz.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rm.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rm_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rm_f32x2, sm_100_0354ec)
  asm("fma.rm.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rm.ftz.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rm_ftz_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rm_ftz_f32x2, sm_100_0354ec)
  asm("fma.rm.ftz.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rp.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rp_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rp_f32x2, sm_100_0354ec)
  asm("fma.rp.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// fma.rp.ftz.f32x2 d, a, b, c;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t fma_rp_ftz_f32x2(arg::packed64 a, arg::packed64 b, arg::packed64 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(fma_rp_ftz_f32x2, sm_100_0354ec)
  asm("fma.rp.ftz.f32x2 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies `a` and `b`, lane by lane if packed. It rounds to nearest even (`.rn`), towards zero (`.rz`), down
// (`.rm`) or up (`.rp`). With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication
// with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result
// to [0, 1], and turns NaN into +0.

// mul.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_f32x2, sm_100_0354ec)
  asm("mul.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_ftz_f32x2, sm_100_0354ec)
  asm("mul.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rn.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rn_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rn_f32x2, sm_100_0354ec)
  asm("mul.rn.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rn.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rn_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rn_ftz_f32x2, sm_100_0354ec)
  asm("mul.rn.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rz_f32x2, sm_100_0354ec)
  asm("mul.rz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rz.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rz_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rz_ftz_f32x2, sm_100_0354ec)
  asm("mul.rz.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rm.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rm_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rm_f32x2, sm_100_0354ec)
  asm("mul.rm.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rm.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rm_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rm_ftz_f32x2, sm_100_0354ec)
  asm("mul.rm.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rp.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rp_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rp_f32x2, sm_100_0354ec)
  asm("mul.rp.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// mul.rp.ftz.f32x2 d, a, b;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mul_rp_ftz_f32x2(arg::packed64 a, arg::packed64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(mul_rp_ftz_f32x2, sm_100_0354ec)
  asm("mul.rp.ftz.f32x2 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(add_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rn_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rn_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rz_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rz_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rm_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rm_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rp_f32x2, sm_100_0354ec)
PTXLIB_HAS(add_rp_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rn_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rn_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rz_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rm_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rm_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rp_f32x2, sm_100_0354ec)
PTXLIB_HAS(sub_rp_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rn_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rn_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rz_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rz_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rm_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rm_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rp_f32x2, sm_100_0354ec)
PTXLIB_HAS(fma_rp_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rn_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rn_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rz_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rm_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rm_ftz_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rp_f32x2, sm_100_0354ec)
PTXLIB_HAS(mul_rp_ftz_f32x2, sm_100_0354ec)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
