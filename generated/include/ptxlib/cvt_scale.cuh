// Written by `catalog gen` as include/ptxlib/cvt_scale.cuh. Do not edit.
// Conversions to and from ue8m0 and ue5m3, which hold block scales. The result's type is named first.
#ifndef PTXLIB_FAMILY_CVT_SCALE_CUH
#define PTXLIB_FAMILY_CVT_SCALE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte. The byte s stands for
// 2^(s - 127). `.satfinite` turns overflow into 2^127. NaN gives 0xff.

// cvt.rz.ue8m0x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ue8m0x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ue8m0x2_f32, sm_100a_eac0a7)
  asm("cvt.rz.ue8m0x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.ue8m0x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_ue8m0x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_ue8m0x2_f32, sm_100a_eac0a7)
  asm("cvt.rz.satfinite.ue8m0x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rp.ue8m0x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ue8m0x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ue8m0x2_f32, sm_100a_eac0a7)
  asm("cvt.rp.ue8m0x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rp.satfinite.ue8m0x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_satfinite_ue8m0x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_satfinite_ue8m0x2_f32, sm_100a_eac0a7)
  asm("cvt.rp.satfinite.ue8m0x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes. The byte s
// stands for 2^(s - 127). `.satfinite` turns overflow into 2^127. NaN gives 0xff.

// cvt.rz.ue8m0x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ue8m0x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ue8m0x2_bf16x2, sm_100a_eac0a7)
  asm("cvt.rz.ue8m0x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.satfinite.ue8m0x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_ue8m0x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_ue8m0x2_bf16x2, sm_100a_eac0a7)
  asm("cvt.rz.satfinite.ue8m0x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.ue8m0x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ue8m0x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ue8m0x2_bf16x2, sm_100a_eac0a7)
  asm("cvt.rp.ue8m0x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.satfinite.ue8m0x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_satfinite_ue8m0x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_satfinite_ue8m0x2_bf16x2, sm_100a_eac0a7)
  asm("cvt.rp.satfinite.ue8m0x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two power-of-two scales to bf16, keeping the order of the lanes. The byte s stands for 2^(s - 127). The
// byte 0xff gives NaN.

// cvt.rn.bf16x2.ue8m0x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_bf16x2_ue8m0x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16x2_ue8m0x2, sm_100a_eac0a7)
  asm("cvt.rn.bf16x2.ue8m0x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as ue5m3 scales, with `a` in the upper byte. `.satfinite` turns overflow into the largest finite
// value. ue5m3 is an unsigned 8-bit float.

// cvt.rn.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rn.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rz.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rp.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rp.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rp.satfinite.ue5m3x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_satfinite_ue5m3x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_satfinite_ue5m3x2_f32, sm_107a_1b7479)
  asm("cvt.rp.satfinite.ue5m3x2.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as ue5m3 scales, with `a` in the upper byte. Each input is first divided by 2^(`scale` - 127),
// and a subnormal input counts as zero. `.satfinite` turns overflow into the largest finite value. ue5m3 is an
// unsigned 8-bit float.

// cvt.rn.scaled::n1::ue8m0.ue5m3x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_scaled_n1_ue8m0_ue5m3x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rn.scaled::n1::ue8m0.ue5m3x2.f32 %0, %1, %2, _scale;\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.f32 %0, %1, %2, _scale;\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.scaled::n1::ue8m0.ue5m3x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_scaled_n1_ue8m0_ue5m3x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rz.scaled::n1::ue8m0.ue5m3x2.f32 %0, %1, %2, _scale;\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.f32 %0, %1, %2, _scale;\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes. `.satfinite` turns overflow into
// the largest finite value. ue5m3 is an unsigned 8-bit float.

// cvt.rn.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rn.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rn.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.satfinite.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rn.satfinite.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.satfinite.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rn.satfinite.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rz.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rz.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.satfinite.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rz.satfinite.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.satfinite.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rz.satfinite.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rp.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rp.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.satfinite.ue5m3x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_satfinite_ue5m3x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
  asm("cvt.rp.satfinite.ue5m3x2.f16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.satfinite.ue5m3x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_satfinite_ue5m3x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm("cvt.rp.satfinite.ue5m3x2.bf16x2 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes. Each input is first divided by
// 2^(`scale` - 127), and a subnormal input counts as zero. `.satfinite` turns overflow into the largest finite
// value. ue5m3 is an unsigned 8-bit float.

// cvt.rn.scaled::n1::ue8m0.ue5m3x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_scaled_n1_ue8m0_ue5m3x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.scaled::n1::ue8m0.ue5m3x2.f16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rn.scaled::n1::ue8m0.ue5m3x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_scaled_n1_ue8m0_ue5m3x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.scaled::n1::ue8m0.ue5m3x2.bf16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.f16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.bf16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.scaled::n1::ue8m0.ue5m3x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_scaled_n1_ue8m0_ue5m3x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.scaled::n1::ue8m0.ue5m3x2.f16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.scaled::n1::ue8m0.ue5m3x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_scaled_n1_ue8m0_ue5m3x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.scaled::n1::ue8m0.ue5m3x2.bf16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.f16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.ue5m3x2.bf16x2 %0, %1, _scale;\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two ue5m3 scales to f16, keeping the order of the lanes. ue5m3 is an unsigned 8-bit float.

// cvt.rn.f16x2.ue5m3x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_f16x2_ue5m3x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16x2_ue5m3x2, sm_107a_1b7479)
  asm("cvt.rn.f16x2.ue5m3x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two ue5m3 scales to bf16, keeping the order of the lanes. `.satfinite` turns overflow into the largest
// finite value. ue5m3 is an unsigned 8-bit float.

// cvt.rn.bf16x2.ue5m3x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_bf16x2_ue5m3x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16x2_ue5m3x2, sm_107a_1b7479)
  asm("cvt.rn.bf16x2.ue5m3x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.satfinite.bf16x2.ue5m3x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_bf16x2_ue5m3x2(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_bf16x2_ue5m3x2, sm_107a_1b7479)
  asm("cvt.rn.satfinite.bf16x2.ue5m3x2 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens two ue5m3 scales to bf16, keeping the order of the lanes. Each lane is then multiplied by 2^(s - 127),
// where s is the matching byte of `scales`. `.satfinite` turns overflow into the largest finite value. ue5m3 is an
// unsigned 8-bit float.

// cvt.rn.scaled::n2::ue8m0.bf16x2.ue5m3x2 d, a, scales;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_scaled_n2_ue8m0_bf16x2_ue5m3x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n2_ue8m0_bf16x2_ue5m3x2, sm_107a_1b7479)
  asm("cvt.rn.scaled::n2::ue8m0.bf16x2.ue5m3x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.ue5m3x2 d, a, scales;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_ue5m3x2(arg::packed16 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_ue5m3x2, sm_107a_1b7479)
  asm("cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.ue5m3x2 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(scales.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rz_ue8m0x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rz_satfinite_ue8m0x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rp_ue8m0x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rp_satfinite_ue8m0x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rz_ue8m0x2_bf16x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rz_satfinite_ue8m0x2_bf16x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rp_ue8m0x2_bf16x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rp_satfinite_ue8m0x2_bf16x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_bf16x2_ue8m0x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_satfinite_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_satfinite_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rp_satfinite_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_f16x2_ue5m3x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_bf16x2_ue5m3x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_bf16x2_ue5m3x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_scaled_n2_ue8m0_bf16x2_ue5m3x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_ue5m3x2, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
