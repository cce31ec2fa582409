// Written by `catalog gen` as include/ptxlib/selp.cuh. Do not edit.
// Choosing between two values without a branch.
#ifndef PTXLIB_FAMILY_SELP_CUH
#define PTXLIB_FAMILY_SELP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Returns `a` where `condition` holds, and `b` otherwise. It copies bits, so it serves any type of this width.

// selp.b16 d, a, b, condition;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t selp_b16(arg::b16 a, arg::b16 b, arg::pred condition) {
  uint16_t d{};
  PTXLIB_REQUIRE(selp_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _condition;\n"
    "setp.ne.u32 _condition, %3, 0;\n"
    "selp.b16 %0, %1, %2, _condition;\n"
    "}"
    : "=h"(d)
    : "h"(a.bits), "h"(b.bits), "r"(condition.bits));
  return d;
}

// selp.b32 d, a, b, condition;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t selp_b32(arg::b32 a, arg::b32 b, arg::pred condition) {
  uint32_t d{};
  PTXLIB_REQUIRE(selp_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _condition;\n"
    "setp.ne.u32 _condition, %3, 0;\n"
    "selp.b32 %0, %1, %2, _condition;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(condition.bits));
  return d;
}

// selp.b64 d, a, b, condition;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t selp_b64(arg::b64 a, arg::b64 b, arg::pred condition) {
  uint64_t d{};
  PTXLIB_REQUIRE(selp_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _condition;\n"
    "setp.ne.u32 _condition, %3, 0;\n"
    "selp.b64 %0, %1, %2, _condition;\n"
    "}"
    : "=l"(d)
    : "l"(a.bits), "l"(b.bits), "r"(condition.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Returns `a` where `c` is zero or more, and `b` otherwise. A float `c` of -0 picks `a`, and NaN picks `b`. With
// `.ftz`, a subnormal `c` counts as zero.

// slct.b16.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_b16_s32(arg::b16 a, arg::b16 b, arg::s32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_b16_s32, sm_75_348112)
  asm("slct.b16.s32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return d;
}

// slct.b32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_b32_s32(arg::b32 a, arg::b32 b, arg::s32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_b32_s32, sm_75_348112)
  asm("slct.b32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// slct.b64.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_b64_s32(arg::b64 a, arg::b64 b, arg::s32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_b64_s32, sm_75_348112)
  asm("slct.b64.s32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return d;
}

// slct.u16.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_u16_s32(arg::u16 a, arg::u16 b, arg::s32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_u16_s32, sm_75_348112)
  asm("slct.u16.s32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return d;
}

// slct.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_u32_s32(arg::u32 a, arg::u32 b, arg::s32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_u32_s32, sm_75_348112)
  asm("slct.u32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// slct.u64.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_u64_s32(arg::u64 a, arg::u64 b, arg::s32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_u64_s32, sm_75_348112)
  asm("slct.u64.s32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return d;
}

// slct.s16.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t slct_s16_s32(arg::s16 a, arg::s16 b, arg::s32 c) {
  int16_t d{};
  PTXLIB_REQUIRE(slct_s16_s32, sm_75_348112)
  asm("slct.s16.s32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return d;
}

// slct.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t slct_s32_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(slct_s32_s32, sm_75_348112)
  asm("slct.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// slct.s64.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t slct_s64_s32(arg::s64 a, arg::s64 b, arg::s32 c) {
  int64_t d{};
  PTXLIB_REQUIRE(slct_s64_s32, sm_75_348112)
  asm("slct.s64.s32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return d;
}

// slct.f32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float slct_f32_s32(arg::f32 a, arg::f32 b, arg::s32 c) {
  float d{};
  PTXLIB_REQUIRE(slct_f32_s32, sm_75_348112)
  asm("slct.f32.s32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// slct.f64.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double slct_f64_s32(arg::f64 a, arg::f64 b, arg::s32 c) {
  double d{};
  PTXLIB_REQUIRE(slct_f64_s32, sm_75_348112)
  asm("slct.f64.s32 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "r"(c.bits));
  return d;
}

// slct.b16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_b16_f32(arg::b16 a, arg::b16 b, arg::f32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_b16_f32, sm_75_348112)
  asm("slct.b16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.b32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_b32_f32(arg::b32 a, arg::b32 b, arg::f32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_b32_f32, sm_75_348112)
  asm("slct.b32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.b64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_b64_f32(arg::b64 a, arg::b64 b, arg::f32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_b64_f32, sm_75_348112)
  asm("slct.b64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.u16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_u16_f32(arg::u16 a, arg::u16 b, arg::f32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_u16_f32, sm_75_348112)
  asm("slct.u16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_u32_f32(arg::u32 a, arg::u32 b, arg::f32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_u32_f32, sm_75_348112)
  asm("slct.u32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.u64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_u64_f32(arg::u64 a, arg::u64 b, arg::f32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_u64_f32, sm_75_348112)
  asm("slct.u64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.s16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t slct_s16_f32(arg::s16 a, arg::s16 b, arg::f32 c) {
  int16_t d{};
  PTXLIB_REQUIRE(slct_s16_f32, sm_75_348112)
  asm("slct.s16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.s32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t slct_s32_f32(arg::s32 a, arg::s32 b, arg::f32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(slct_s32_f32, sm_75_348112)
  asm("slct.s32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.s64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t slct_s64_f32(arg::s64 a, arg::s64 b, arg::f32 c) {
  int64_t d{};
  PTXLIB_REQUIRE(slct_s64_f32, sm_75_348112)
  asm("slct.s64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float slct_f32_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(slct_f32_f32, sm_75_348112)
  asm("slct.f32.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// slct.f64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double slct_f64_f32(arg::f64 a, arg::f64 b, arg::f32 c) {
  double d{};
  PTXLIB_REQUIRE(slct_f64_f32, sm_75_348112)
  asm("slct.f64.f32 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.b16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_ftz_b16_f32(arg::b16 a, arg::b16 b, arg::f32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_ftz_b16_f32, sm_75_348112)
  asm("slct.ftz.b16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.b32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_ftz_b32_f32(arg::b32 a, arg::b32 b, arg::f32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_ftz_b32_f32, sm_75_348112)
  asm("slct.ftz.b32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.b64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_ftz_b64_f32(arg::b64 a, arg::b64 b, arg::f32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_ftz_b64_f32, sm_75_348112)
  asm("slct.ftz.b64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.u16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t slct_ftz_u16_f32(arg::u16 a, arg::u16 b, arg::f32 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(slct_ftz_u16_f32, sm_75_348112)
  asm("slct.ftz.u16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t slct_ftz_u32_f32(arg::u32 a, arg::u32 b, arg::f32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(slct_ftz_u32_f32, sm_75_348112)
  asm("slct.ftz.u32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.u64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t slct_ftz_u64_f32(arg::u64 a, arg::u64 b, arg::f32 c) {
  uint64_t d{};
  PTXLIB_REQUIRE(slct_ftz_u64_f32, sm_75_348112)
  asm("slct.ftz.u64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.s16.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t slct_ftz_s16_f32(arg::s16 a, arg::s16 b, arg::f32 c) {
  int16_t d{};
  PTXLIB_REQUIRE(slct_ftz_s16_f32, sm_75_348112)
  asm("slct.ftz.s16.f32 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.s32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t slct_ftz_s32_f32(arg::s32 a, arg::s32 b, arg::f32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(slct_ftz_s32_f32, sm_75_348112)
  asm("slct.ftz.s32.f32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.s64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t slct_ftz_s64_f32(arg::s64 a, arg::s64 b, arg::f32 c) {
  int64_t d{};
  PTXLIB_REQUIRE(slct_ftz_s64_f32, sm_75_348112)
  asm("slct.ftz.s64.f32 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "l"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float slct_ftz_f32_f32(arg::f32 a, arg::f32 b, arg::f32 c) {
  float d{};
  PTXLIB_REQUIRE(slct_ftz_f32_f32, sm_75_348112)
  asm("slct.ftz.f32.f32 %0, %1, %2, %3;" : "=f"(d) : "f"(a.bits), "f"(b.bits), "f"(c.bits));
  return d;
}

// slct.ftz.f64.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double slct_ftz_f64_f32(arg::f64 a, arg::f64 b, arg::f32 c) {
  double d{};
  PTXLIB_REQUIRE(slct_ftz_f64_f32, sm_75_348112)
  asm("slct.ftz.f64.f32 %0, %1, %2, %3;" : "=d"(d) : "d"(a.bits), "d"(b.bits), "f"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(selp_b16, sm_75_348112)
PTXLIB_HAS(selp_b32, sm_75_348112)
PTXLIB_HAS(selp_b64, sm_75_348112)
PTXLIB_HAS(slct_b16_s32, sm_75_348112)
PTXLIB_HAS(slct_b32_s32, sm_75_348112)
PTXLIB_HAS(slct_b64_s32, sm_75_348112)
PTXLIB_HAS(slct_u16_s32, sm_75_348112)
PTXLIB_HAS(slct_u32_s32, sm_75_348112)
PTXLIB_HAS(slct_u64_s32, sm_75_348112)
PTXLIB_HAS(slct_s16_s32, sm_75_348112)
PTXLIB_HAS(slct_s32_s32, sm_75_348112)
PTXLIB_HAS(slct_s64_s32, sm_75_348112)
PTXLIB_HAS(slct_f32_s32, sm_75_348112)
PTXLIB_HAS(slct_f64_s32, sm_75_348112)
PTXLIB_HAS(slct_b16_f32, sm_75_348112)
PTXLIB_HAS(slct_b32_f32, sm_75_348112)
PTXLIB_HAS(slct_b64_f32, sm_75_348112)
PTXLIB_HAS(slct_u16_f32, sm_75_348112)
PTXLIB_HAS(slct_u32_f32, sm_75_348112)
PTXLIB_HAS(slct_u64_f32, sm_75_348112)
PTXLIB_HAS(slct_s16_f32, sm_75_348112)
PTXLIB_HAS(slct_s32_f32, sm_75_348112)
PTXLIB_HAS(slct_s64_f32, sm_75_348112)
PTXLIB_HAS(slct_f32_f32, sm_75_348112)
PTXLIB_HAS(slct_f64_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_b16_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_b32_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_b64_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_u16_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_u64_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_s16_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_s32_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_s64_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(slct_ftz_f64_f32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
