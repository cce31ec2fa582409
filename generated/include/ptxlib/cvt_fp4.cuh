// Written by `catalog gen` as include/ptxlib/cvt_fp4.cuh. Do not edit.
// Conversions to and from FP4 (e2m1). The result's type is named first.
#ifndef PTXLIB_FAMILY_CVT_FP4_CUH
#define PTXLIB_FAMILY_CVT_FP4_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_195a18
#define PTXLIB_NEEDS_sm_100a_195a18 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.2. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_195a18,
    unprobed | sm_107a | sm_107f | from_ptx<92, sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f | sm_120a
    | sm_120f | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_aa8286
#define PTXLIB_NEEDS_sm_100a_aa8286 "sm_100a, sm_103a, sm_107a, PTX 8.7. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_aa8286,
    unprobed | sm_103a | sm_107a | from_ptx<87, sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_c612c1
#define PTXLIB_NEEDS_sm_100a_c612c1 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.1. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c612c1,
    unprobed | sm_107a | sm_107f | from_ptx<91, sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f | sm_120a
    | sm_120f | sm_121a | sm_121f>)
#endif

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
// Packs two floats as FP4, with `a` in the upper four bits. The rounding is to nearest even (`.rn`) or towards zero
// (`.rz`). Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0 into +0. The
// magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.satfinite.e2m1x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_e2m1x2_f32, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.e2m1x2.f32 d, a, b;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_e2m1x2_f32, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.e2m1x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.pzo.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.e2m1x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.e2m1x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.relu.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.e2m1x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_e2m1x2_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.pzo.e2m1x2.f32 _d, %1, %2;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits));
  return static_cast<uint8_t>(d);
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as FP4, with `a` in the upper four bits. Each input is first divided by 2^(`scale` - 127), and a
// subnormal input counts as zero. The rounding is to nearest even (`.rn`) or towards zero (`.rz`). Overflow gives 6
// or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0 into +0. The magnitudes of e2m1 are 0, 0.5,
// 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f32 d, a, b, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32(arg::f32 a, arg::f32 b, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %3;\n"
    "cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f32 _d, %1, %2, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of 16-bit floats to FP4, keeping the order of the lanes. The rounding is to nearest even (`.rn`)
// or towards zero (`.rz`). Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0
// into +0. The magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.satfinite.e2m1x2.f16x2 d, a;  [sm_100a and 11 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_e2m1x2_f16x2, sm_100a_c612c1)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.e2m1x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_e2m1x2_bf16x2, sm_100a_c612c1)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.e2m1x2.f16x2 d, a;  [sm_100a and 11 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_e2m1x2_f16x2, sm_100a_c612c1)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.e2m1x2.bf16x2 d, a;  [sm_100a and 11 more, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_e2m1x2_bf16x2, sm_100a_c612c1)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.relu.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.e2m1x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.pzo.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.e2m1x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rn.satfinite.pzo.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.e2m1x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.e2m1x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.e2m1x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.relu.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.e2m1x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.relu.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.e2m1x2.f16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_e2m1x2_f16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.pzo.e2m1x2.f16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.e2m1x2.bf16x2 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_e2m1x2_bf16x2(arg::packed32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rz.satfinite.pzo.e2m1x2.bf16x2 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// ----------------------------------------------------------------------------------------------------
// Narrows a pair of 16-bit floats to FP4, keeping the order of the lanes. Each input is first divided by 2^(`scale`
// - 127), and a subnormal input counts as zero. The rounding is to nearest even (`.rn`) or towards zero (`.rz`).
// Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0 into +0. The magnitudes of
// e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.relu.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rn.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.relu.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.bf16x2 d, a, scale;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2(arg::packed32 a, arg::b8 scale) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _scale;\n"
    "mov.b16 {_scale, _}, %2;\n"
    "cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.bf16x2 _d, %1, _scale;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits), "h"(scale.bits));
  return static_cast<uint8_t>(d);
}

// ----------------------------------------------------------------------------------------------------
// Packs four floats as FP4 with stochastic rounding, from `a` in the highest four bits down to `f`. Bytes 1 and 3
// of `rbits` hold the random bits for `a` and `b`, and bytes 0 and 2 those for `e` and `f`. Overflow gives 6 or -6,
// and NaN gives 6. `.relu` turns negatives into 0. The magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rs.satfinite.e2m1x4.f32 d, {a, b, e, f}, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rs_satfinite_e2m1x4_f32(arg::f32 a, arg::f32 b, arg::f32 e, arg::f32 f, arg::b32 rbits) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rs_satfinite_e2m1x4_f32, sm_100a_aa8286)
  asm(
    "cvt.rs.satfinite.e2m1x4.f32 %0, {%1, %2, %3, %4}, %5;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "f"(e.bits), "f"(f.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.relu.satfinite.e2m1x4.f32 d, {a, b, e, f}, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rs_relu_satfinite_e2m1x4_f32(arg::f32 a, arg::f32 b, arg::f32 e, arg::f32 f, arg::b32 rbits) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rs_relu_satfinite_e2m1x4_f32, sm_100a_aa8286)
  asm(
    "cvt.rs.relu.satfinite.e2m1x4.f32 %0, {%1, %2, %3, %4}, %5;"
    : "=h"(d)
    : "f"(a.bits), "f"(b.bits), "f"(e.bits), "f"(f.bits), "r"(rbits.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens a pair of FP4 values to f16 exactly, keeping the order of the lanes. `.relu` turns negatives into 0. The
// magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.f16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_f16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16x2_e2m1x2, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.relu.f16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_f16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_f16x2_e2m1x2, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.relu.f16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens a pair of FP4 values to bf16, keeping the order of the lanes. `.relu` turns negatives into 0. `.satfinite`
// turns infinities into the largest finite value. The magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.bf16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_bf16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.bf16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.satfinite.bf16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_bf16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.satfinite.bf16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.relu.bf16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_bf16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.relu.bf16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.relu.satfinite.bf16x2.e2m1x2 d, a;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_satfinite_bf16x2_e2m1x2(arg::packed8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.relu.satfinite.bf16x2.e2m1x2 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Widens a pair of FP4 values to bf16, keeping the order of the lanes. Each lane is then multiplied by 2^(s - 127),
// where s is the matching byte of `scales`. `.relu` turns negatives into 0. `.satfinite` turns infinities into the
// largest finite value. The magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.

// cvt.rn.scaled::n2::ue8m0.bf16x2.e2m1x2 d, a, scales;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_scaled_n2_ue8m0_bf16x2_e2m1x2(arg::packed8 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.scaled::n2::ue8m0.bf16x2.e2m1x2 %0, _a, %2;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.e2m1x2 d, a, scales;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2(arg::packed8 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.e2m1x2 %0, _a, %2;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.relu.scaled::n2::ue8m0.bf16x2.e2m1x2 d, a, scales;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m1x2(arg::packed8 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.relu.scaled::n2::ue8m0.bf16x2.e2m1x2 %0, _a, %2;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits), "h"(scales.bits));
  return d;
}

// cvt.rn.relu.satfinite.scaled::n2::ue8m0.bf16x2.e2m1x2 d, a, scales;  [sm_100a and 11 more, PTX 9.2]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2(arg::packed8 a, arg::packed16 scales) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.relu.satfinite.scaled::n2::ue8m0.bf16x2.e2m1x2 %0, _a, %2;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits), "h"(scales.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rn_satfinite_e2m1x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_satfinite_relu_e2m1x2_f32, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_satfinite_pzo_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_e2m1x2_f16x2, sm_100a_c612c1)
PTXLIB_HAS(cvt_rn_satfinite_e2m1x2_bf16x2, sm_100a_c612c1)
PTXLIB_HAS(cvt_rn_satfinite_relu_e2m1x2_f16x2, sm_100a_c612c1)
PTXLIB_HAS(cvt_rn_satfinite_relu_e2m1x2_bf16x2, sm_100a_c612c1)
PTXLIB_HAS(cvt_rn_satfinite_pzo_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, sm_107a_1b7479)
PTXLIB_HAS(cvt_rs_satfinite_e2m1x4_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_relu_satfinite_e2m1x4_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rn_f16x2_e2m1x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_relu_f16x2_e2m1x2, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_satfinite_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_relu_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_relu_satfinite_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_HAS(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, sm_100a_195a18)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
