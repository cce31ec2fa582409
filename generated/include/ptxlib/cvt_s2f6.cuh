// Written by `catalog gen` as include/ptxlib/cvt_s2f6.cuh. Do not edit.
// Conversions to and from s2f6, a fixed-point byte. The result's type is named first.
#ifndef PTXLIB_FAMILY_CVT_S2F6_CUH
#define PTXLIB_FAMILY_CVT_S2F6_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_ce8758
#define PTXLIB_NEEDS_sm_100a_ce8758 "sm_100a, sm_103a, sm_107a, sm_110a, sm_120a, sm_121a, PTX 9.1. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_ce8758,
    unprobed | sm_107a | from_ptx<91, sm_100a | sm_103a | sm_110a | sm_120a | sm_121a>)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_320d38
#define PTXLIB_NEEDS_sm_107a_320d38 "sm_107a, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_320d38,
    unprobed | sm_107a)
#endif

// ----------------------------------------------------------------------------------------------------
// Packs two floats as fixed-point bytes, with `a` in the upper byte. The rounding is to nearest even (`.rn`) or
// towards zero (`.rz`). Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into 0. s2f6 is
// signed, with six bits of fraction.

// cvt.rn.satfinite.s2f6x2.f32 d, a, b;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_s2f6x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_s2f6x2_f32, sm_100a_ce8758)
  asm("cvt.rn.satfinite.s2f6x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.relu.s2f6x2.f32 d, a, b;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_relu_s2f6x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_s2f6x2_f32, sm_100a_ce8758)
  asm("cvt.rn.satfinite.relu.s2f6x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.s2f6x2.f32 d, a, b;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_s2f6x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_s2f6x2_f32, sm_107a_320d38)
  asm("cvt.rz.satfinite.s2f6x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.relu.s2f6x2.f32 d, a, b;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_relu_s2f6x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_s2f6x2_f32, sm_107a_320d38)
  asm("cvt.rz.satfinite.relu.s2f6x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as fixed-point bytes, with `a` in the upper byte. Each input is first divided by 2^(s - 127),
// where s is the matching byte of `scales`. The rounding is to nearest even (`.rn`) or towards zero (`.rz`).
// Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into 0. s2f6 is signed, with six bits
// of fraction.

// cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.f32 d, a, b, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_f32(arg::f32 a, arg::f32 b, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_f32, sm_100a_ce8758)
  asm(
    "cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.f32 %0, %1, %2, %3;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.f32 d, a, b, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32(arg::f32 a, arg::f32 b, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, sm_100a_ce8758)
  asm(
    "cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.f32 %0, %1, %2, %3;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scales.bits));
  return d;
}

// cvt.rz.satfinite.scaled::n2::ue8m0.s2f6x2.f32 d, a, b, scales;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_f32(arg::f32 a, arg::f32 b, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_f32, sm_107a_320d38)
  asm(
    "cvt.rz.satfinite.scaled::n2::ue8m0.s2f6x2.f32 %0, %1, %2, %3;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scales.bits));
  return d;
}

// cvt.rz.satfinite.relu.scaled::n2::ue8m0.s2f6x2.f32 d, a, b, scales;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32(arg::f32 a, arg::f32 b, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, sm_107a_320d38)
  asm(
    "cvt.rz.satfinite.relu.scaled::n2::ue8m0.s2f6x2.f32 %0, %1, %2, %3;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scales.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes. The rounding is to nearest even
// (`.rn`) or towards zero (`.rz`). Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into
// 0. s2f6 is signed, with six bits of fraction.

// cvt.rn.satfinite.s2f6x2.bf16x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_s2f6x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_s2f6x2_bf16x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.s2f6x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.satfinite.relu.s2f6x2.bf16x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_relu_s2f6x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_s2f6x2_bf16x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.relu.s2f6x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.satfinite.s2f6x2.bf16x2 d, a;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_s2f6x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_s2f6x2_bf16x2, sm_107a_320d38)
  asm("cvt.rz.satfinite.s2f6x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.satfinite.relu.s2f6x2.bf16x2 d, a;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_relu_s2f6x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_s2f6x2_bf16x2, sm_107a_320d38)
  asm("cvt.rz.satfinite.relu.s2f6x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes. Each input is first divided by 2^(s
// - 127), where s is the matching byte of `scales`. The rounding is to nearest even (`.rn`) or towards zero
// (`.rz`). Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into 0. s2f6 is signed, with
// six bits of fraction.

// cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.bf16x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2(arg::packed32 a, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.bf16x2 %0, %1, %2;" : "=h"(d) : "r"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.bf16x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2(arg::packed32 a, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.bf16x2 %0, %1, %2;" : "=h"(d) : "r"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rz.satfinite.scaled::n2::ue8m0.s2f6x2.bf16x2 d, a, scales;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2(arg::packed32 a, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_107a_320d38)
  asm("cvt.rz.satfinite.scaled::n2::ue8m0.s2f6x2.bf16x2 %0, %1, %2;" : "=h"(d) : "r"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rz.satfinite.relu.scaled::n2::ue8m0.s2f6x2.bf16x2 d, a, scales;  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2(arg::packed32 a, arg::packed16 scales) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_107a_320d38)
  asm("cvt.rz.satfinite.relu.scaled::n2::ue8m0.s2f6x2.bf16x2 %0, %1, %2;" : "=h"(d) : "r"(a.bits), "h"(scales.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two fixed-point bytes to bf16, keeping the order of the lanes. `.satfinite` turns overflow into the
// largest finite value. `.relu` turns negatives into 0. s2f6 is signed, with six bits of fraction.

// cvt.rn.bf16x2.s2f6x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_bf16x2_s2f6x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.bf16x2.s2f6x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.relu.bf16x2.s2f6x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_bf16x2_s2f6x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.relu.bf16x2.s2f6x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.satfinite.bf16x2.s2f6x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_bf16x2_s2f6x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.bf16x2.s2f6x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.satfinite.relu.bf16x2.s2f6x2 d, a;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_relu_bf16x2_s2f6x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.relu.bf16x2.s2f6x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two fixed-point bytes to bf16, keeping the order of the lanes. Each lane is then multiplied by 2^(s -
// 127), where s is the matching byte of `scales`. `.satfinite` turns overflow into the largest finite value.
// `.relu` turns negatives into 0. s2f6 is signed, with six bits of fraction.

// cvt.rn.scaled::n2::ue8m0.bf16x2.s2f6x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_scaled_n2_ue8m0_bf16x2_s2f6x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.scaled::n2::ue8m0.bf16x2.s2f6x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.relu.scaled::n2::ue8m0.bf16x2.s2f6x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_scaled_n2_ue8m0_bf16x2_s2f6x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.relu.scaled::n2::ue8m0.bf16x2.s2f6x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.s2f6x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_s2f6x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.s2f6x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.relu.scaled::n2::ue8m0.bf16x2.s2f6x2 d, a, scales;  [sm_100a and 5 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_relu_scaled_n2_ue8m0_bf16x2_s2f6x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
  asm("cvt.rn.satfinite.relu.scaled::n2::ue8m0.bf16x2.s2f6x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rn_satfinite_s2f6x2_f32, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_s2f6x2_f32, sm_100a_ce8758)
PTXLIB_HAS(cvt_rz_satfinite_s2f6x2_f32, sm_107a_320d38)
PTXLIB_HAS(cvt_rz_satfinite_relu_s2f6x2_f32, sm_107a_320d38)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_f32, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, sm_100a_ce8758)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_f32, sm_107a_320d38)
PTXLIB_HAS(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, sm_107a_320d38)
PTXLIB_HAS(cvt_rn_satfinite_s2f6x2_bf16x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_s2f6x2_bf16x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rz_satfinite_s2f6x2_bf16x2, sm_107a_320d38)
PTXLIB_HAS(cvt_rz_satfinite_relu_s2f6x2_bf16x2, sm_107a_320d38)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_107a_320d38)
PTXLIB_HAS(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, sm_107a_320d38)
PTXLIB_HAS(cvt_rn_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_relu_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, sm_100a_ce8758)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
