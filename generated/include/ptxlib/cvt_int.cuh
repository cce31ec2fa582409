// Written by `catalog gen` as include/ptxlib/cvt_int.cuh. Do not edit.
// Conversions from one integer type to another, and packing with saturation.
#ifndef PTXLIB_FAMILY_CVT_INT_CUH
#define PTXLIB_FAMILY_CVT_INT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_299b3c
#define PTXLIB_NEEDS_sm_75_299b3c "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_299b3c,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, since_sm_72 | sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_6c8820
#define PTXLIB_NEEDS_sm_75_6c8820 "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_6c8820,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, sm_75>)
#endif

// ----------------------------------------------------------------------------------------------------
// Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result. A cast keeps the low
// bits when it narrows, and extends a signed `a`'s sign when it widens. The result's type is named first.

// cvt.u8.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u8.u8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.u16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.u32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.u64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u8.s8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.s16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.s32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u8.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_u8_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u8_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.u8.s64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.u16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_u16, sm_75_348112)
  asm("cvt.u16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.u16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_u32, sm_75_348112)
  asm("cvt.u16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.u16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_u64, sm_75_348112)
  asm("cvt.u16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.u16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_s16, sm_75_348112)
  asm("cvt.u16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.u16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_s32, sm_75_348112)
  asm("cvt.u16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.u16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_u16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_u16_s64, sm_75_348112)
  asm("cvt.u16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.u32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_u8(arg::u8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u32.u8 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_u16(arg::u16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_u16, sm_75_348112)
  asm("cvt.u32.u16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.u32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_u32(arg::u32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_u32, sm_75_348112)
  asm("cvt.u32.u32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.u32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_u64(arg::u64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_u64, sm_75_348112)
  asm("cvt.u32.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.u32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_s8(arg::s8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u32.s8 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_s16(arg::s16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_s16, sm_75_348112)
  asm("cvt.u32.s16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.u32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_s32(arg::s32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_s32, sm_75_348112)
  asm("cvt.u32.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.u32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_u32_s64(arg::s64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_u32_s64, sm_75_348112)
  asm("cvt.u32.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.u64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_u8(arg::u8 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u64.u8 %0, _a;\n"
    "}"
    : "=l"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_u16(arg::u16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_u16, sm_75_348112)
  asm("cvt.u64.u16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.u64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_u32(arg::u32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_u32, sm_75_348112)
  asm("cvt.u64.u32 %0, %1;" : "=l"(d) : "r"(a.bits));
  return d;
}

// cvt.u64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_u64(arg::u64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_u64, sm_75_348112)
  asm("cvt.u64.u64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// cvt.u64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_s8(arg::s8 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.u64.s8 %0, _a;\n"
    "}"
    : "=l"(d)
    : "h"(a.bits));
  return d;
}

// cvt.u64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_s16(arg::s16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_s16, sm_75_348112)
  asm("cvt.u64.s16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.u64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_s32(arg::s32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_s32, sm_75_348112)
  asm("cvt.u64.s32 %0, %1;" : "=l"(d) : "r"(a.bits));
  return d;
}

// cvt.u64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_u64_s64(arg::s64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_u64_s64, sm_75_348112)
  asm("cvt.u64.s64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// cvt.s8.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s8.u8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.u16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.u32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.u64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s8.s8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.s16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.s32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s8.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_s8_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_s8_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.s8.s64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.s16.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_u8(arg::u8 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s16.u8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_u16(arg::u16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_u16, sm_75_348112)
  asm("cvt.s16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.s16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_u32(arg::u32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_u32, sm_75_348112)
  asm("cvt.s16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.s16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_u64(arg::u64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_u64, sm_75_348112)
  asm("cvt.s16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.s16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_s8(arg::s8 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_s16(arg::s16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_s16, sm_75_348112)
  asm("cvt.s16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.s16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_s32(arg::s32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_s32, sm_75_348112)
  asm("cvt.s16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.s16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_s16_s64(arg::s64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_s16_s64, sm_75_348112)
  asm("cvt.s16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.s32.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_u8(arg::u8 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s32.u8 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s32.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_u16(arg::u16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_u16, sm_75_348112)
  asm("cvt.s32.u16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.s32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_u32(arg::u32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_u32, sm_75_348112)
  asm("cvt.s32.u32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.s32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_u64(arg::u64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_u64, sm_75_348112)
  asm("cvt.s32.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.s32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_s8(arg::s8 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s32.s8 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_s16(arg::s16 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_s16, sm_75_348112)
  asm("cvt.s32.s16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.s32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_s32(arg::s32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_s32, sm_75_348112)
  asm("cvt.s32.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.s32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_s32_s64(arg::s64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_s32_s64, sm_75_348112)
  asm("cvt.s32.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.s64.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_u8(arg::u8 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s64.u8 %0, _a;\n"
    "}"
    : "=l"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s64.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_u16(arg::u16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_u16, sm_75_348112)
  asm("cvt.s64.u16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.s64.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_u32(arg::u32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_u32, sm_75_348112)
  asm("cvt.s64.u32 %0, %1;" : "=l"(d) : "r"(a.bits));
  return d;
}

// cvt.s64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_u64(arg::u64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_u64, sm_75_348112)
  asm("cvt.s64.u64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// cvt.s64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_s8(arg::s8 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.s64.s8 %0, _a;\n"
    "}"
    : "=l"(d)
    : "h"(a.bits));
  return d;
}

// cvt.s64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_s16(arg::s16 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_s16, sm_75_348112)
  asm("cvt.s64.s16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.s64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_s32(arg::s32 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_s32, sm_75_348112)
  asm("cvt.s64.s32 %0, %1;" : "=l"(d) : "r"(a.bits));
  return d;
}

// cvt.s64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_s64_s64(arg::s64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_s64_s64, sm_75_348112)
  asm("cvt.s64.s64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.u8.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.sat.u8.s8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u8.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.s16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u8.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.s32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u8.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.s64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u16.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_s8(arg::s8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.sat.u16.s8 %0, _a;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return d;
}

// cvt.sat.u16.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_s16, sm_75_348112)
  asm("cvt.sat.u16.s16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.u16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_s32, sm_75_348112)
  asm("cvt.sat.u16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.u16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_s64, sm_75_348112)
  asm("cvt.sat.u16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.u32.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_sat_u32_s8(arg::s8 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_sat_u32_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.sat.u32.s8 %0, _a;\n"
    "}"
    : "=r"(d)
    : "h"(a.bits));
  return d;
}

// cvt.sat.u32.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_sat_u32_s16(arg::s16 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_sat_u32_s16, sm_75_348112)
  asm("cvt.sat.u32.s16 %0, %1;" : "=r"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.u32.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_sat_u32_s32(arg::s32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_sat_u32_s32, sm_75_348112)
  asm("cvt.sat.u32.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.u32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_sat_u32_s64(arg::s64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_sat_u32_s64, sm_75_348112)
  asm("cvt.sat.u32.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.u64.s8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_sat_u64_s8(arg::s8 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_sat_u64_s8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.sat.u64.s8 %0, _a;\n"
    "}"
    : "=l"(d)
    : "h"(a.bits));
  return d;
}

// cvt.sat.u64.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_sat_u64_s16(arg::s16 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_sat_u64_s16, sm_75_348112)
  asm("cvt.sat.u64.s16 %0, %1;" : "=l"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.u64.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_sat_u64_s32(arg::s32 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_sat_u64_s32, sm_75_348112)
  asm("cvt.sat.u64.s32 %0, %1;" : "=l"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.u64.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvt_sat_u64_s64(arg::s64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cvt_sat_u64_s64, sm_75_348112)
  asm("cvt.sat.u64.s64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.u8.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.u16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u8.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.u32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u8.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t cvt_sat_u8_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u8_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.u8.u64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<uint8_t>(d);
}

// cvt.sat.u16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_u32, sm_75_348112)
  asm("cvt.sat.u16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.u16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_u16_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_u16_u64, sm_75_348112)
  asm("cvt.sat.u16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.u32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cvt_sat_u32_u64(arg::u64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_sat_u32_u64, sm_75_348112)
  asm("cvt.sat.u32.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.s8.u8 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_u8(arg::u8 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_u8, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    ".reg .b8 _a;\n"
    "mov.b16 {_a, _}, %1;\n"
    "cvt.sat.s8.u8 _d, _a;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_u16(arg::u16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.u16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_u32(arg::u32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.u32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_u64(arg::u64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.u64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.s16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_s16(arg::s16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.s16 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "h"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_s32(arg::s32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.s32 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "r"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s8.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int8_t cvt_sat_s8_s64(arg::s64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s8_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _d;\n"
    "cvt.sat.s8.s64 _d, %1;\n"
    "mov.b16 %0, {_d, 0};\n"
    "}"
    : "=h"(d)
    : "l"(a.bits));
  return static_cast<int8_t>(d);
}

// cvt.sat.s16.u16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_sat_s16_u16(arg::u16 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s16_u16, sm_75_348112)
  asm("cvt.sat.s16.u16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.s16.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_sat_s16_u32(arg::u32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s16_u32, sm_75_348112)
  asm("cvt.sat.s16.u32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.s16.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_sat_s16_u64(arg::u64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s16_u64, sm_75_348112)
  asm("cvt.sat.s16.u64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.s16.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_sat_s16_s32(arg::s32 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s16_s32, sm_75_348112)
  asm("cvt.sat.s16.s32 %0, %1;" : "=h"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.s16.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t cvt_sat_s16_s64(arg::s64 a) {
  int16_t d{};
  PTXLIB_REQUIRE(cvt_sat_s16_s64, sm_75_348112)
  asm("cvt.sat.s16.s64 %0, %1;" : "=h"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.s32.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_sat_s32_u32(arg::u32 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_sat_s32_u32, sm_75_348112)
  asm("cvt.sat.s32.u32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cvt.sat.s32.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_sat_s32_u64(arg::u64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_sat_s32_u64, sm_75_348112)
  asm("cvt.sat.s32.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.s32.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t cvt_sat_s32_s64(arg::s64 a) {
  int32_t d{};
  PTXLIB_REQUIRE(cvt_sat_s32_s64, sm_75_348112)
  asm("cvt.sat.s32.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// cvt.sat.s64.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t cvt_sat_s64_u64(arg::u64 a) {
  int64_t d{};
  PTXLIB_REQUIRE(cvt_sat_s64_u64, sm_75_348112)
  asm("cvt.sat.s64.u64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Clamps two integers to 16 bits and packs them, with `a` in the upper half.

// cvt.pack.sat.u16.s32 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_u16_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_u16_s32, sm_75_299b3c)
  asm("cvt.pack.sat.u16.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// cvt.pack.sat.s16.s32 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_s16_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_s16_s32, sm_75_299b3c)
  asm("cvt.pack.sat.s16.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Clamps two integers to a narrow type, and shifts them into `c` from below. `b` lands in the lowest field, `a` in
// the next, and the low bits of `c` above them. Chain calls to fill a word, highest pair first.

// cvt.pack.sat.u2.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_u2_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_u2_s32_b32, sm_75_6c8820)
  asm("cvt.pack.sat.u2.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// cvt.pack.sat.u4.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_u4_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_u4_s32_b32, sm_75_6c8820)
  asm("cvt.pack.sat.u4.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// cvt.pack.sat.u8.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_u8_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_u8_s32_b32, sm_75_299b3c)
  asm("cvt.pack.sat.u8.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// cvt.pack.sat.s2.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_s2_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_s2_s32_b32, sm_75_6c8820)
  asm("cvt.pack.sat.s2.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// cvt.pack.sat.s4.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_s4_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_s4_s32_b32, sm_75_6c8820)
  asm("cvt.pack.sat.s4.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// cvt.pack.sat.s8.s32.b32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t cvt_pack_sat_s8_s32_b32(arg::s32 a, arg::s32 b, arg::b32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_pack_sat_s8_s32_b32, sm_75_299b3c)
  asm("cvt.pack.sat.s8.s32.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_u8_u8, sm_75_348112)
PTXLIB_HAS(cvt_u8_u16, sm_75_348112)
PTXLIB_HAS(cvt_u8_u32, sm_75_348112)
PTXLIB_HAS(cvt_u8_u64, sm_75_348112)
PTXLIB_HAS(cvt_u8_s8, sm_75_348112)
PTXLIB_HAS(cvt_u8_s16, sm_75_348112)
PTXLIB_HAS(cvt_u8_s32, sm_75_348112)
PTXLIB_HAS(cvt_u8_s64, sm_75_348112)
PTXLIB_HAS(cvt_u16_u8, sm_75_348112)
PTXLIB_HAS(cvt_u16_u16, sm_75_348112)
PTXLIB_HAS(cvt_u16_u32, sm_75_348112)
PTXLIB_HAS(cvt_u16_u64, sm_75_348112)
PTXLIB_HAS(cvt_u16_s8, sm_75_348112)
PTXLIB_HAS(cvt_u16_s16, sm_75_348112)
PTXLIB_HAS(cvt_u16_s32, sm_75_348112)
PTXLIB_HAS(cvt_u16_s64, sm_75_348112)
PTXLIB_HAS(cvt_u32_u8, sm_75_348112)
PTXLIB_HAS(cvt_u32_u16, sm_75_348112)
PTXLIB_HAS(cvt_u32_u32, sm_75_348112)
PTXLIB_HAS(cvt_u32_u64, sm_75_348112)
PTXLIB_HAS(cvt_u32_s8, sm_75_348112)
PTXLIB_HAS(cvt_u32_s16, sm_75_348112)
PTXLIB_HAS(cvt_u32_s32, sm_75_348112)
PTXLIB_HAS(cvt_u32_s64, sm_75_348112)
PTXLIB_HAS(cvt_u64_u8, sm_75_348112)
PTXLIB_HAS(cvt_u64_u16, sm_75_348112)
PTXLIB_HAS(cvt_u64_u32, sm_75_348112)
PTXLIB_HAS(cvt_u64_u64, sm_75_348112)
PTXLIB_HAS(cvt_u64_s8, sm_75_348112)
PTXLIB_HAS(cvt_u64_s16, sm_75_348112)
PTXLIB_HAS(cvt_u64_s32, sm_75_348112)
PTXLIB_HAS(cvt_u64_s64, sm_75_348112)
PTXLIB_HAS(cvt_s8_u8, sm_75_348112)
PTXLIB_HAS(cvt_s8_u16, sm_75_348112)
PTXLIB_HAS(cvt_s8_u32, sm_75_348112)
PTXLIB_HAS(cvt_s8_u64, sm_75_348112)
PTXLIB_HAS(cvt_s8_s8, sm_75_348112)
PTXLIB_HAS(cvt_s8_s16, sm_75_348112)
PTXLIB_HAS(cvt_s8_s32, sm_75_348112)
PTXLIB_HAS(cvt_s8_s64, sm_75_348112)
PTXLIB_HAS(cvt_s16_u8, sm_75_348112)
PTXLIB_HAS(cvt_s16_u16, sm_75_348112)
PTXLIB_HAS(cvt_s16_u32, sm_75_348112)
PTXLIB_HAS(cvt_s16_u64, sm_75_348112)
PTXLIB_HAS(cvt_s16_s8, sm_75_348112)
PTXLIB_HAS(cvt_s16_s16, sm_75_348112)
PTXLIB_HAS(cvt_s16_s32, sm_75_348112)
PTXLIB_HAS(cvt_s16_s64, sm_75_348112)
PTXLIB_HAS(cvt_s32_u8, sm_75_348112)
PTXLIB_HAS(cvt_s32_u16, sm_75_348112)
PTXLIB_HAS(cvt_s32_u32, sm_75_348112)
PTXLIB_HAS(cvt_s32_u64, sm_75_348112)
PTXLIB_HAS(cvt_s32_s8, sm_75_348112)
PTXLIB_HAS(cvt_s32_s16, sm_75_348112)
PTXLIB_HAS(cvt_s32_s32, sm_75_348112)
PTXLIB_HAS(cvt_s32_s64, sm_75_348112)
PTXLIB_HAS(cvt_s64_u8, sm_75_348112)
PTXLIB_HAS(cvt_s64_u16, sm_75_348112)
PTXLIB_HAS(cvt_s64_u32, sm_75_348112)
PTXLIB_HAS(cvt_s64_u64, sm_75_348112)
PTXLIB_HAS(cvt_s64_s8, sm_75_348112)
PTXLIB_HAS(cvt_s64_s16, sm_75_348112)
PTXLIB_HAS(cvt_s64_s32, sm_75_348112)
PTXLIB_HAS(cvt_s64_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_s8, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_s16, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_s8, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_s16, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u32_s8, sm_75_348112)
PTXLIB_HAS(cvt_sat_u32_s16, sm_75_348112)
PTXLIB_HAS(cvt_sat_u32_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u32_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u64_s8, sm_75_348112)
PTXLIB_HAS(cvt_sat_u64_s16, sm_75_348112)
PTXLIB_HAS(cvt_sat_u64_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u64_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_u16, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_u32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u8_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_u32, sm_75_348112)
PTXLIB_HAS(cvt_sat_u16_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_u32_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_u8, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_u16, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_u32, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_s16, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_s8_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s16_u16, sm_75_348112)
PTXLIB_HAS(cvt_sat_s16_u32, sm_75_348112)
PTXLIB_HAS(cvt_sat_s16_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s16_s32, sm_75_348112)
PTXLIB_HAS(cvt_sat_s16_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s32_u32, sm_75_348112)
PTXLIB_HAS(cvt_sat_s32_u64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s32_s64, sm_75_348112)
PTXLIB_HAS(cvt_sat_s64_u64, sm_75_348112)
PTXLIB_HAS(cvt_pack_sat_u16_s32, sm_75_299b3c)
PTXLIB_HAS(cvt_pack_sat_s16_s32, sm_75_299b3c)
PTXLIB_HAS(cvt_pack_sat_u2_s32_b32, sm_75_6c8820)
PTXLIB_HAS(cvt_pack_sat_u4_s32_b32, sm_75_6c8820)
PTXLIB_HAS(cvt_pack_sat_u8_s32_b32, sm_75_299b3c)
PTXLIB_HAS(cvt_pack_sat_s2_s32_b32, sm_75_6c8820)
PTXLIB_HAS(cvt_pack_sat_s4_s32_b32, sm_75_6c8820)
PTXLIB_HAS(cvt_pack_sat_s8_s32_b32, sm_75_299b3c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
