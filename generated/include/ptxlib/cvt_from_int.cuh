// Written by `catalog gen` as include/ptxlib/cvt_from_int.cuh. Do not edit.
// Conversions from integers to floats.
#ifndef PTXLIB_FAMILY_CVT_FROM_INT_CUH
#define PTXLIB_FAMILY_CVT_FROM_INT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Converts an integer to a float, rounding where it has more bits than the mantissa. The rounding is to nearest
// even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`). `.sat` leaves only 0 or 1, and `.ftz` changes
// nothing. The result's type is named first.

// cvt.rn.f16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_u16, sm_75_348112)
  asm("cvt.rn.f16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_u32, sm_75_348112)
  asm("cvt.rn.f16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_u64, sm_75_348112)
  asm("cvt.rn.f16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.f16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_s16, sm_75_348112)
  asm("cvt.rn.f16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_s32, sm_75_348112)
  asm("cvt.rn.f16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_s64, sm_75_348112)
  asm("cvt.rn.f16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.bf16.u8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_u8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.bf16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.bf16.u16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_u16, sm_90_9fb93f)
  asm("cvt.rn.bf16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.bf16.u32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_u32, sm_90_9fb93f)
  asm("cvt.rn.bf16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.bf16.u64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_u64, sm_90_9fb93f)
  asm("cvt.rn.bf16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.bf16.s8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_s8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.bf16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.bf16.s16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_s16, sm_90_9fb93f)
  asm("cvt.rn.bf16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.bf16.s32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_s32, sm_90_9fb93f)
  asm("cvt.rn.bf16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.bf16.s64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_s64, sm_90_9fb93f)
  asm("cvt.rn.bf16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.f32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_u8(arg::u8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f32.u8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_u16(arg::u16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_u16, sm_75_348112)
  asm("cvt.rn.f32.u16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_u32(arg::u32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_u32, sm_75_348112)
  asm("cvt.rn.f32.u32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_u64(arg::u64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_u64, sm_75_348112)
  asm("cvt.rn.f32.u64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.f32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_s8(arg::s8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f32.s8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_s16(arg::s16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_s16, sm_75_348112)
  asm("cvt.rn.f32.s16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_s32(arg::s32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_s32, sm_75_348112)
  asm("cvt.rn.f32.s32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_s64(arg::s64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_s64, sm_75_348112)
  asm("cvt.rn.f32.s64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.f64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_u8(arg::u8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f64.u8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_u16(arg::u16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_u16, sm_75_348112)
  asm("cvt.rn.f64.u16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_u32(arg::u32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_u32, sm_75_348112)
  asm("cvt.rn.f64.u32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_u64(arg::u64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_u64, sm_75_348112)
  asm("cvt.rn.f64.u64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rn.f64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_s8(arg::s8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rn.f64.s8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rn.f64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_s16(arg::s16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_s16, sm_75_348112)
  asm("cvt.rn.f64.s16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_s32(arg::s32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_s32, sm_75_348112)
  asm("cvt.rn.f64.s32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rn.f64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rn_f64_s64(arg::s64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rn_f64_s64, sm_75_348112)
  asm("cvt.rn.f64.s64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_u16, sm_75_348112)
  asm("cvt.rz.f16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_u32, sm_75_348112)
  asm("cvt.rz.f16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_u64, sm_75_348112)
  asm("cvt.rz.f16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_s16, sm_75_348112)
  asm("cvt.rz.f16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_s32, sm_75_348112)
  asm("cvt.rz.f16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_s64, sm_75_348112)
  asm("cvt.rz.f16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.bf16.u8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_u8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.bf16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.bf16.u16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_u16, sm_90_9fb93f)
  asm("cvt.rz.bf16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.bf16.u32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_u32, sm_90_9fb93f)
  asm("cvt.rz.bf16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.bf16.u64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_u64, sm_90_9fb93f)
  asm("cvt.rz.bf16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.bf16.s8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_s8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.bf16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.bf16.s16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_s16, sm_90_9fb93f)
  asm("cvt.rz.bf16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.bf16.s32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_s32, sm_90_9fb93f)
  asm("cvt.rz.bf16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.bf16.s64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_s64, sm_90_9fb93f)
  asm("cvt.rz.bf16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_u8(arg::u8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f32.u8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_u16(arg::u16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_u16, sm_75_348112)
  asm("cvt.rz.f32.u16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_u32(arg::u32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_u32, sm_75_348112)
  asm("cvt.rz.f32.u32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_u64(arg::u64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_u64, sm_75_348112)
  asm("cvt.rz.f32.u64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_s8(arg::s8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f32.s8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_s16(arg::s16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_s16, sm_75_348112)
  asm("cvt.rz.f32.s16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_s32(arg::s32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_s32, sm_75_348112)
  asm("cvt.rz.f32.s32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_s64(arg::s64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_s64, sm_75_348112)
  asm("cvt.rz.f32.s64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_u8(arg::u8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f64.u8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_u16(arg::u16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_u16, sm_75_348112)
  asm("cvt.rz.f64.u16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_u32(arg::u32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_u32, sm_75_348112)
  asm("cvt.rz.f64.u32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_u64(arg::u64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_u64, sm_75_348112)
  asm("cvt.rz.f64.u64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rz.f64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_s8(arg::s8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rz.f64.s8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rz.f64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_s16(arg::s16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_s16, sm_75_348112)
  asm("cvt.rz.f64.s16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_s32(arg::s32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_s32, sm_75_348112)
  asm("cvt.rz.f64.s32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rz.f64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rz_f64_s64(arg::s64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rz_f64_s64, sm_75_348112)
  asm("cvt.rz.f64.s64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_u16, sm_75_348112)
  asm("cvt.rm.f16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_u32, sm_75_348112)
  asm("cvt.rm.f16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_u64, sm_75_348112)
  asm("cvt.rm.f16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_s16, sm_75_348112)
  asm("cvt.rm.f16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_s32, sm_75_348112)
  asm("cvt.rm.f16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_s64, sm_75_348112)
  asm("cvt.rm.f16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.bf16.u8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_u8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.bf16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.bf16.u16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_u16, sm_90_9fb93f)
  asm("cvt.rm.bf16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.bf16.u32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_u32, sm_90_9fb93f)
  asm("cvt.rm.bf16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.bf16.u64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_u64, sm_90_9fb93f)
  asm("cvt.rm.bf16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.bf16.s8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_s8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.bf16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.bf16.s16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_s16, sm_90_9fb93f)
  asm("cvt.rm.bf16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.bf16.s32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_s32, sm_90_9fb93f)
  asm("cvt.rm.bf16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.bf16.s64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_s64, sm_90_9fb93f)
  asm("cvt.rm.bf16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_u8(arg::u8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f32.u8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_u16(arg::u16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_u16, sm_75_348112)
  asm("cvt.rm.f32.u16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_u32(arg::u32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_u32, sm_75_348112)
  asm("cvt.rm.f32.u32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_u64(arg::u64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_u64, sm_75_348112)
  asm("cvt.rm.f32.u64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_s8(arg::s8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f32.s8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_s16(arg::s16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_s16, sm_75_348112)
  asm("cvt.rm.f32.s16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_s32(arg::s32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_s32, sm_75_348112)
  asm("cvt.rm.f32.s32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_s64(arg::s64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_s64, sm_75_348112)
  asm("cvt.rm.f32.s64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_u8(arg::u8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f64.u8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_u16(arg::u16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_u16, sm_75_348112)
  asm("cvt.rm.f64.u16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_u32(arg::u32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_u32, sm_75_348112)
  asm("cvt.rm.f64.u32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_u64(arg::u64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_u64, sm_75_348112)
  asm("cvt.rm.f64.u64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rm.f64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_s8(arg::s8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rm.f64.s8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rm.f64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_s16(arg::s16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_s16, sm_75_348112)
  asm("cvt.rm.f64.s16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_s32(arg::s32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_s32, sm_75_348112)
  asm("cvt.rm.f64.s32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rm.f64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rm_f64_s64(arg::s64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rm_f64_s64, sm_75_348112)
  asm("cvt.rm.f64.s64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_u16, sm_75_348112)
  asm("cvt.rp.f16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_u32, sm_75_348112)
  asm("cvt.rp.f16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_u64, sm_75_348112)
  asm("cvt.rp.f16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_s16, sm_75_348112)
  asm("cvt.rp.f16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_s32, sm_75_348112)
  asm("cvt.rp.f16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_s64, sm_75_348112)
  asm("cvt.rp.f16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.bf16.u8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_u8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.bf16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.bf16.u16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_u16, sm_90_9fb93f)
  asm("cvt.rp.bf16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.bf16.u32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_u32, sm_90_9fb93f)
  asm("cvt.rp.bf16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.bf16.u64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_u64, sm_90_9fb93f)
  asm("cvt.rp.bf16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.bf16.s8 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_s8, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.bf16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.bf16.s16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_s16, sm_90_9fb93f)
  asm("cvt.rp.bf16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.bf16.s32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_s32, sm_90_9fb93f)
  asm("cvt.rp.bf16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.bf16.s64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_s64, sm_90_9fb93f)
  asm("cvt.rp.bf16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_u8(arg::u8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f32.u8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_u16(arg::u16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_u16, sm_75_348112)
  asm("cvt.rp.f32.u16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_u32(arg::u32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_u32, sm_75_348112)
  asm("cvt.rp.f32.u32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_u64(arg::u64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_u64, sm_75_348112)
  asm("cvt.rp.f32.u64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_s8(arg::s8 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f32.s8 %0, _a;\n"
    "}"
    : "=f"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_s16(arg::s16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_s16, sm_75_348112)
  asm("cvt.rp.f32.s16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_s32(arg::s32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_s32, sm_75_348112)
  asm("cvt.rp.f32.s32 %0, %1;" : "=f"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_s64(arg::s64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_s64, sm_75_348112)
  asm("cvt.rp.f32.s64 %0, %1;" : "=f"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_u8(arg::u8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f64.u8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_u16(arg::u16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_u16, sm_75_348112)
  asm("cvt.rp.f64.u16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_u32(arg::u32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_u32, sm_75_348112)
  asm("cvt.rp.f64.u32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_u64(arg::u64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_u64, sm_75_348112)
  asm("cvt.rp.f64.u64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

// cvt.rp.f64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_s8(arg::s8 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.rp.f64.s8 %0, _a;\n"
    "}"
    : "=d"(d)
    : "h"(a.bits));
  return d;
}

// cvt.rp.f64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_s16(arg::s16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_s16, sm_75_348112)
  asm("cvt.rp.f64.s16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_s32(arg::s32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_s32, sm_75_348112)
  asm("cvt.rp.f64.s32 %0, %1;" : "=d"(d) : "r"(a.bits));
  return d;
}

// cvt.rp.f64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rp_f64_s64(arg::s64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rp_f64_s64, sm_75_348112)
  asm("cvt.rp.f64.s64 %0, %1;" : "=d"(d) : "l"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rn_f16_u8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_u16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_u32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_u64, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_s8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_s16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_s32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_s64, sm_75_348112)
PTXLIB_HAS(cvt_rn_bf16_u8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_u16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_u32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_u64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_s8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_s16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_s32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_s64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_f32_u8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_u16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_u32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_u64, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_s8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_s16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_s32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f32_s64, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_u8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_u16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_u32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_u64, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_s8, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_s16, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_s32, sm_75_348112)
PTXLIB_HAS(cvt_rn_f64_s64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_u8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_u16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_u32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_u64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_s8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_s16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_s32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_s64, sm_75_348112)
PTXLIB_HAS(cvt_rz_bf16_u8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_u16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_u32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_u64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_s8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_s16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_s32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_s64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_f32_u8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_u16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_u32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_u64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_s8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_s16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_s32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f32_s64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_u8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_u16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_u32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_u64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_s8, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_s16, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_s32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f64_s64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_u8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_u16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_u32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_u64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_s8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_s16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_s32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_s64, sm_75_348112)
PTXLIB_HAS(cvt_rm_bf16_u8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_u16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_u32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_u64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_s8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_s16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_s32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_s64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_f32_u8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_u16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_u32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_u64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_s8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_s16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_s32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f32_s64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_u8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_u16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_u32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_u64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_s8, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_s16, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_s32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f64_s64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_u8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_u16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_u32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_u64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_s8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_s16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_s32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_s64, sm_75_348112)
PTXLIB_HAS(cvt_rp_bf16_u8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_u16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_u32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_u64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_s8, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_s16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_s32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_s64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_f32_u8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_u16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_u32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_u64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_s8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_s16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_s32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f32_s64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_u8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_u16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_u32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_u64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_s8, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_s16, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_s32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f64_s64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
