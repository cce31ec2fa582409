// Written by `catalog gen` as include/ptxlib/cvt_to_int.cuh. Do not edit.
// Conversions from floats to integers.
#ifndef PTXLIB_FAMILY_CVT_TO_INT_CUH
#define PTXLIB_FAMILY_CVT_TO_INT_CUH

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
// Rounds a float to an integer, clamped to the result's range with or without `.sat`. The rounding is to nearest
// even (`.rni`), towards zero (`.rzi`), down (`.rmi`) or up (`.rpi`). NaN gives 0, or only the top bit set where
// either type has 64 bits. `.ftz` flushes subnormals to zero. The result's type is named first.

// cvt.rni.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.u8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_u8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.u8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u16_f16, sm_75_348112)
  asm("cvt.rni.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_u16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u16_bf16, sm_90_9fb93f)
  asm("cvt.rni.u16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u16_f32, sm_75_348112)
  asm("cvt.rni.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_u16_f64, sm_75_348112)
  asm("cvt.rni.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_u32_f16, sm_75_348112)
  asm("cvt.rni.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_u32_bf16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_u32_bf16, sm_90_9fb93f)
  asm("cvt.rni.u32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_u32_f32, sm_75_348112)
  asm("cvt.rni.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_u32_f64, sm_75_348112)
  asm("cvt.rni.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_u64_f16, sm_75_348112)
  asm("cvt.rni.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_u64_bf16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_u64_bf16, sm_90_9fb93f)
  asm("cvt.rni.u64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_u64_f32, sm_75_348112)
  asm("cvt.rni.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_u64_f64, sm_75_348112)
  asm("cvt.rni.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.s8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_s8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.s8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s16_f16, sm_75_348112)
  asm("cvt.rni.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_s16_bf16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s16_bf16, sm_90_9fb93f)
  asm("cvt.rni.s16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s16_f32, sm_75_348112)
  asm("cvt.rni.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_s16_f64, sm_75_348112)
  asm("cvt.rni.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_s32_f16, sm_75_348112)
  asm("cvt.rni.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_s32_bf16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_s32_bf16, sm_90_9fb93f)
  asm("cvt.rni.s32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_s32_f32, sm_75_348112)
  asm("cvt.rni.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_s32_f64, sm_75_348112)
  asm("cvt.rni.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_s64_f16, sm_75_348112)
  asm("cvt.rni.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_s64_bf16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_s64_bf16, sm_90_9fb93f)
  asm("cvt.rni.s64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_s64_f32, sm_75_348112)
  asm("cvt.rni.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_s64_f64, sm_75_348112)
  asm("cvt.rni.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.u8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_u8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.u8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u16_f16, sm_75_348112)
  asm("cvt.rzi.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_u16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u16_bf16, sm_90_9fb93f)
  asm("cvt.rzi.u16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u16_f32, sm_75_348112)
  asm("cvt.rzi.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u16_f64, sm_75_348112)
  asm("cvt.rzi.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u32_f16, sm_75_348112)
  asm("cvt.rzi.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_u32_bf16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u32_bf16, sm_90_9fb93f)
  asm("cvt.rzi.u32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u32_f32, sm_75_348112)
  asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u32_f64, sm_75_348112)
  asm("cvt.rzi.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u64_f16, sm_75_348112)
  asm("cvt.rzi.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_u64_bf16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u64_bf16, sm_90_9fb93f)
  asm("cvt.rzi.u64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u64_f32, sm_75_348112)
  asm("cvt.rzi.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_u64_f64, sm_75_348112)
  asm("cvt.rzi.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.s8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_s8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.s8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s16_f16, sm_75_348112)
  asm("cvt.rzi.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_s16_bf16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s16_bf16, sm_90_9fb93f)
  asm("cvt.rzi.s16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s16_f32, sm_75_348112)
  asm("cvt.rzi.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s16_f64, sm_75_348112)
  asm("cvt.rzi.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s32_f16, sm_75_348112)
  asm("cvt.rzi.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_s32_bf16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s32_bf16, sm_90_9fb93f)
  asm("cvt.rzi.s32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s32_f32, sm_75_348112)
  asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s32_f64, sm_75_348112)
  asm("cvt.rzi.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s64_f16, sm_75_348112)
  asm("cvt.rzi.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_s64_bf16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s64_bf16, sm_90_9fb93f)
  asm("cvt.rzi.s64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s64_f32, sm_75_348112)
  asm("cvt.rzi.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_s64_f64, sm_75_348112)
  asm("cvt.rzi.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rmi_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rmi.u8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rmi_u8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.u8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rmi.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rmi_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rmi.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rmi_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rmi.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u16_f16, sm_75_348112)
  asm("cvt.rmi.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_u16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u16_bf16, sm_90_9fb93f)
  asm("cvt.rmi.u16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u16_f32, sm_75_348112)
  asm("cvt.rmi.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u16_f64, sm_75_348112)
  asm("cvt.rmi.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rmi_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u32_f16, sm_75_348112)
  asm("cvt.rmi.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rmi_u32_bf16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u32_bf16, sm_90_9fb93f)
  asm("cvt.rmi.u32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rmi_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u32_f32, sm_75_348112)
  asm("cvt.rmi.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rmi_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u32_f64, sm_75_348112)
  asm("cvt.rmi.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rmi_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u64_f16, sm_75_348112)
  asm("cvt.rmi.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rmi_u64_bf16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u64_bf16, sm_90_9fb93f)
  asm("cvt.rmi.u64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rmi_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u64_f32, sm_75_348112)
  asm("cvt.rmi.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rmi_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_u64_f64, sm_75_348112)
  asm("cvt.rmi.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rmi_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rmi.s8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int8_t cvt_rmi_s8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.s8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rmi.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rmi_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rmi.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rmi_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rmi.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rmi_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s16_f16, sm_75_348112)
  asm("cvt.rmi.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int16_t cvt_rmi_s16_bf16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s16_bf16, sm_90_9fb93f)
  asm("cvt.rmi.s16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rmi_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s16_f32, sm_75_348112)
  asm("cvt.rmi.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rmi_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s16_f64, sm_75_348112)
  asm("cvt.rmi.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rmi_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s32_f16, sm_75_348112)
  asm("cvt.rmi.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t cvt_rmi_s32_bf16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s32_bf16, sm_90_9fb93f)
  asm("cvt.rmi.s32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rmi_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s32_f32, sm_75_348112)
  asm("cvt.rmi.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rmi_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s32_f64, sm_75_348112)
  asm("cvt.rmi.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rmi_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s64_f16, sm_75_348112)
  asm("cvt.rmi.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int64_t cvt_rmi_s64_bf16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s64_bf16, sm_90_9fb93f)
  asm("cvt.rmi.s64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rmi_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s64_f32, sm_75_348112)
  asm("cvt.rmi.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rmi_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_s64_f64, sm_75_348112)
  asm("cvt.rmi.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rpi_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rpi.u8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rpi_u8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.u8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rpi.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rpi_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rpi.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rpi_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rpi.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u16_f16, sm_75_348112)
  asm("cvt.rpi.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_u16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u16_bf16, sm_90_9fb93f)
  asm("cvt.rpi.u16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u16_f32, sm_75_348112)
  asm("cvt.rpi.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u16_f64, sm_75_348112)
  asm("cvt.rpi.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rpi_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u32_f16, sm_75_348112)
  asm("cvt.rpi.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rpi_u32_bf16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u32_bf16, sm_90_9fb93f)
  asm("cvt.rpi.u32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rpi_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u32_f32, sm_75_348112)
  asm("cvt.rpi.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rpi_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u32_f64, sm_75_348112)
  asm("cvt.rpi.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rpi_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u64_f16, sm_75_348112)
  asm("cvt.rpi.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rpi_u64_bf16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u64_bf16, sm_90_9fb93f)
  asm("cvt.rpi.u64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rpi_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u64_f32, sm_75_348112)
  asm("cvt.rpi.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rpi_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_u64_f64, sm_75_348112)
  asm("cvt.rpi.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rpi_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rpi.s8.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int8_t cvt_rpi_s8_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s8_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.s8.bf16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rpi.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rpi_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rpi.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rpi_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rpi.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rpi_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s16_f16, sm_75_348112)
  asm("cvt.rpi.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int16_t cvt_rpi_s16_bf16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s16_bf16, sm_90_9fb93f)
  asm("cvt.rpi.s16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rpi_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s16_f32, sm_75_348112)
  asm("cvt.rpi.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rpi_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s16_f64, sm_75_348112)
  asm("cvt.rpi.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rpi_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s32_f16, sm_75_348112)
  asm("cvt.rpi.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t cvt_rpi_s32_bf16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s32_bf16, sm_90_9fb93f)
  asm("cvt.rpi.s32.bf16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rpi_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s32_f32, sm_75_348112)
  asm("cvt.rpi.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rpi_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s32_f64, sm_75_348112)
  asm("cvt.rpi.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rpi_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s64_f16, sm_75_348112)
  asm("cvt.rpi.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int64_t cvt_rpi_s64_bf16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s64_bf16, sm_90_9fb93f)
  asm("cvt.rpi.s64.bf16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rpi_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s64_f32, sm_75_348112)
  asm("cvt.rpi.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rpi_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_s64_f64, sm_75_348112)
  asm("cvt.rpi.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.ftz.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_ftz_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.ftz.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.ftz.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_ftz_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_u16_f32, sm_75_348112)
  asm("cvt.rni.ftz.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_ftz_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_u32_f32, sm_75_348112)
  asm("cvt.rni.ftz.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_ftz_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_u64_f32, sm_75_348112)
  asm("cvt.rni.ftz.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_ftz_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.ftz.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.ftz.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_ftz_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_s16_f32, sm_75_348112)
  asm("cvt.rni.ftz.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_ftz_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_s32_f32, sm_75_348112)
  asm("cvt.rni.ftz.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_ftz_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_s64_f32, sm_75_348112)
  asm("cvt.rni.ftz.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_ftz_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.ftz.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.ftz.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_ftz_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_u16_f32, sm_75_348112)
  asm("cvt.rzi.ftz.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_ftz_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_u32_f32, sm_75_348112)
  asm("cvt.rzi.ftz.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_ftz_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_u64_f32, sm_75_348112)
  asm("cvt.rzi.ftz.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_ftz_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.ftz.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.ftz.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_ftz_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_s16_f32, sm_75_348112)
  asm("cvt.rzi.ftz.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_ftz_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_s32_f32, sm_75_348112)
  asm("cvt.rzi.ftz.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_ftz_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_s64_f32, sm_75_348112)
  asm("cvt.rzi.ftz.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rmi_ftz_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.ftz.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rmi.ftz.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_ftz_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_u16_f32, sm_75_348112)
  asm("cvt.rmi.ftz.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rmi_ftz_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_u32_f32, sm_75_348112)
  asm("cvt.rmi.ftz.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rmi_ftz_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_u64_f32, sm_75_348112)
  asm("cvt.rmi.ftz.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rmi_ftz_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rmi.ftz.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rmi.ftz.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rmi_ftz_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_s16_f32, sm_75_348112)
  asm("cvt.rmi.ftz.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rmi_ftz_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_s32_f32, sm_75_348112)
  asm("cvt.rmi.ftz.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rmi_ftz_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_s64_f32, sm_75_348112)
  asm("cvt.rmi.ftz.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rpi_ftz_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.ftz.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rpi.ftz.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_ftz_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_u16_f32, sm_75_348112)
  asm("cvt.rpi.ftz.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rpi_ftz_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_u32_f32, sm_75_348112)
  asm("cvt.rpi.ftz.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rpi_ftz_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_u64_f32, sm_75_348112)
  asm("cvt.rpi.ftz.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rpi_ftz_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rpi.ftz.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rpi.ftz.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rpi_ftz_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_s16_f32, sm_75_348112)
  asm("cvt.rpi.ftz.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rpi_ftz_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_s32_f32, sm_75_348112)
  asm("cvt.rpi.ftz.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rpi_ftz_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_s64_f32, sm_75_348112)
  asm("cvt.rpi.ftz.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_sat_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.sat.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_sat_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.sat.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rni_sat_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rni.sat.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_sat_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u16_f16, sm_75_348112)
  asm("cvt.rni.sat.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_sat_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u16_f32, sm_75_348112)
  asm("cvt.rni.sat.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_sat_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u16_f64, sm_75_348112)
  asm("cvt.rni.sat.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_sat_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u32_f16, sm_75_348112)
  asm("cvt.rni.sat.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_sat_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u32_f32, sm_75_348112)
  asm("cvt.rni.sat.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rni_sat_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u32_f64, sm_75_348112)
  asm("cvt.rni.sat.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_sat_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u64_f16, sm_75_348112)
  asm("cvt.rni.sat.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_sat_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u64_f32, sm_75_348112)
  asm("cvt.rni.sat.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rni_sat_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_u64_f64, sm_75_348112)
  asm("cvt.rni.sat.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_sat_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.sat.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_sat_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.sat.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rni_sat_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rni.sat.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rni.sat.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_sat_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s16_f16, sm_75_348112)
  asm("cvt.rni.sat.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_sat_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s16_f32, sm_75_348112)
  asm("cvt.rni.sat.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rni_sat_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s16_f64, sm_75_348112)
  asm("cvt.rni.sat.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_sat_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s32_f16, sm_75_348112)
  asm("cvt.rni.sat.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_sat_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s32_f32, sm_75_348112)
  asm("cvt.rni.sat.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rni_sat_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s32_f64, sm_75_348112)
  asm("cvt.rni.sat.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_sat_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s64_f16, sm_75_348112)
  asm("cvt.rni.sat.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_sat_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s64_f32, sm_75_348112)
  asm("cvt.rni.sat.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rni_sat_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_s64_f64, sm_75_348112)
  asm("cvt.rni.sat.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.u8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_sat_u8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.u8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.sat.u8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_sat_u8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.u8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.sat.u8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_rzi_sat_u8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.u8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.rzi.sat.u16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_sat_u16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u16_f16, sm_75_348112)
  asm("cvt.rzi.sat.u16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.u16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_sat_u16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u16_f32, sm_75_348112)
  asm("cvt.rzi.sat.u16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.u16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_sat_u16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u16_f64, sm_75_348112)
  asm("cvt.rzi.sat.u16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.u32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_sat_u32_f16(arg::packed16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u32_f16, sm_75_348112)
  asm("cvt.rzi.sat.u32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.u32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_sat_u32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u32_f32, sm_75_348112)
  asm("cvt.rzi.sat.u32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.u32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rzi_sat_u32_f64(arg::f64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u32_f64, sm_75_348112)
  asm("cvt.rzi.sat.u32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.u64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_sat_u64_f16(arg::packed16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u64_f16, sm_75_348112)
  asm("cvt.rzi.sat.u64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.u64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_sat_u64_f32(arg::f32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u64_f32, sm_75_348112)
  asm("cvt.rzi.sat.u64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.u64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_rzi_sat_u64_f64(arg::f64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_u64_f64, sm_75_348112)
  asm("cvt.rzi.sat.u64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.s8.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_sat_s8_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s8_f16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.s8.f16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.sat.s8.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_sat_s8_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s8_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.s8.f32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "f"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.sat.s8.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_rzi_sat_s8_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s8_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.rzi.sat.s8.f64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "d"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.rzi.sat.s16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_sat_s16_f16(arg::packed16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s16_f16, sm_75_348112)
  asm("cvt.rzi.sat.s16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.s16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_sat_s16_f32(arg::f32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s16_f32, sm_75_348112)
  asm("cvt.rzi.sat.s16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.s16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_rzi_sat_s16_f64(arg::f64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s16_f64, sm_75_348112)
  asm("cvt.rzi.sat.s16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.s32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_sat_s32_f16(arg::packed16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s32_f16, sm_75_348112)
  asm("cvt.rzi.sat.s32.f16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.s32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_sat_s32_f32(arg::f32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s32_f32, sm_75_348112)
  asm("cvt.rzi.sat.s32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.s32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_rzi_sat_s32_f64(arg::f64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s32_f64, sm_75_348112)
  asm("cvt.rzi.sat.s32.f64 %0, %1;" : "=r"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.s64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_sat_s64_f16(arg::packed16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s64_f16, sm_75_348112)
  asm("cvt.rzi.sat.s64.f16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.s64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_sat_s64_f32(arg::f32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s64_f32, sm_75_348112)
  asm("cvt.rzi.sat.s64.f32 %0, %1;" : "=l"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.s64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_rzi_sat_s64_f64(arg::f64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_s64_f64, sm_75_348112)
  asm("cvt.rzi.sat.s64.f64 %0, %1;" : "=l"(d) : "d"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rni_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_u8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_u64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_s8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_s16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_s32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_s64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rni_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_s64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_s64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_s64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s8_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_s64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_s64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_u64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s8_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s8_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s8_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s32_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s64_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s64_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_s64_f64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
