// Written by `catalog gen` as include/ptxlib/set.cuh. Do not edit.
// Comparisons that give a mask, or the float 1 or 0.
#ifndef PTXLIB_FAMILY_SET_CUH
#define PTXLIB_FAMILY_SET_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_0b6376
#define PTXLIB_NEEDS_sm_75_0b6376 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_0b6376,
    unprobed | since_sm_53 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_28b48d
#define PTXLIB_NEEDS_sm_75_28b48d "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_28b48d,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, since_sm_53 | sm_75>)
#endif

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
// Compares `a` and `b`. The result's type is named first. True is all ones, or 1.0 in a float result; false is 0.
// `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`. A NaN makes `nan` and the comparisons
// ending in `u` true, and the rest false. `num` asks that neither be NaN. `.ftz` reads subnormals as zero. `.and`,
// `.or` and `.xor` combine the answer with the predicate `c`.

// set.eq.u32.b16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_b16(arg::b16 a, arg::b16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_b16, sm_75_348112)
  asm("set.eq.u32.b16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u32.b32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_b32(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_b32, sm_75_348112)
  asm("set.eq.u32.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u32.b64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_b64(arg::b64 a, arg::b64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_b64, sm_75_348112)
  asm("set.eq.u32.b64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ne.u32.b16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_b16(arg::b16 a, arg::b16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_b16, sm_75_348112)
  asm("set.ne.u32.b16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u32.b32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_b32(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_b32, sm_75_348112)
  asm("set.ne.u32.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u32.b64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_b64(arg::b64 a, arg::b64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_b64, sm_75_348112)
  asm("set.ne.u32.b64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.lo.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lo_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lo_u32_u32, sm_75_348112)
  asm("set.lo.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lo.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lo_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lo_u32_u64, sm_75_348112)
  asm("set.lo.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ls.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ls_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ls_u32_u32, sm_75_348112)
  asm("set.ls.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ls.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ls_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ls_u32_u64, sm_75_348112)
  asm("set.ls.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.hi.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_hi_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_hi_u32_u32, sm_75_348112)
  asm("set.hi.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.hi.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_hi_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_hi_u32_u64, sm_75_348112)
  asm("set.hi.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.hs.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_hs_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_hs_u32_u32, sm_75_348112)
  asm("set.hs.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.hs.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_hs_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_hs_u32_u64, sm_75_348112)
  asm("set.hs.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.eq.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_u16, sm_75_348112)
  asm("set.eq.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_u32, sm_75_348112)
  asm("set.eq.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_u64, sm_75_348112)
  asm("set.eq.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.eq.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_s16, sm_75_348112)
  asm("set.eq.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_s32, sm_75_348112)
  asm("set.eq.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_s64, sm_75_348112)
  asm("set.eq.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.eq.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_eq_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_eq_s32_u32, sm_75_348112)
  asm("set.eq.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_eq_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_eq_s32_s32, sm_75_348112)
  asm("set.eq.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_eq_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_eq_f32_u32, sm_75_348112)
  asm("set.eq.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_eq_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_eq_f32_s32, sm_75_348112)
  asm("set.eq.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_ftz_u32_f32, sm_75_348112)
  asm("set.eq.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_eq_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_eq_ftz_f32_f32, sm_75_348112)
  asm("set.eq.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.eq.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.eq.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.eq.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.eq.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.eq.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.eq.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.eq.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.eq.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.eq.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ne.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_u16, sm_75_348112)
  asm("set.ne.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_u32, sm_75_348112)
  asm("set.ne.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_u64, sm_75_348112)
  asm("set.ne.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ne.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_s16, sm_75_348112)
  asm("set.ne.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_s32, sm_75_348112)
  asm("set.ne.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_s64, sm_75_348112)
  asm("set.ne.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ne.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ne_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ne_s32_u32, sm_75_348112)
  asm("set.ne.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ne_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ne_s32_s32, sm_75_348112)
  asm("set.ne.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ne_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ne_f32_u32, sm_75_348112)
  asm("set.ne.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ne_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ne_f32_s32, sm_75_348112)
  asm("set.ne.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_ftz_u32_f32, sm_75_348112)
  asm("set.ne.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ne_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ne_ftz_f32_f32, sm_75_348112)
  asm("set.ne.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ne.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ne.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ne.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ne.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ne.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.ne.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ne.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ne.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ne.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.lt.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_u16, sm_75_348112)
  asm("set.lt.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_u32, sm_75_348112)
  asm("set.lt.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_u64, sm_75_348112)
  asm("set.lt.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.lt.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_s16, sm_75_348112)
  asm("set.lt.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_s32, sm_75_348112)
  asm("set.lt.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_s64, sm_75_348112)
  asm("set.lt.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.lt.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_lt_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_lt_s32_u32, sm_75_348112)
  asm("set.lt.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_lt_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_lt_s32_s32, sm_75_348112)
  asm("set.lt.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_lt_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_lt_f32_u32, sm_75_348112)
  asm("set.lt.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_lt_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_lt_f32_s32, sm_75_348112)
  asm("set.lt.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_ftz_u32_f32, sm_75_348112)
  asm("set.lt.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_lt_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_lt_ftz_f32_f32, sm_75_348112)
  asm("set.lt.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.lt.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.lt.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.lt.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.lt.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.lt.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.lt.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.lt.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.lt.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.lt.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.le.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_u16, sm_75_348112)
  asm("set.le.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_u32, sm_75_348112)
  asm("set.le.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_u64, sm_75_348112)
  asm("set.le.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.le.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_s16, sm_75_348112)
  asm("set.le.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_s32, sm_75_348112)
  asm("set.le.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_s64, sm_75_348112)
  asm("set.le.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.le.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_le_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_le_s32_u32, sm_75_348112)
  asm("set.le.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_le_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_le_s32_s32, sm_75_348112)
  asm("set.le.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_le_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_le_f32_u32, sm_75_348112)
  asm("set.le.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_le_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_le_f32_s32, sm_75_348112)
  asm("set.le.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_ftz_u32_f32, sm_75_348112)
  asm("set.le.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_le_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_le_ftz_f32_f32, sm_75_348112)
  asm("set.le.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.le.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.le.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.le.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.le.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.le.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.le.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.le.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.le.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.le.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.gt.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_u16, sm_75_348112)
  asm("set.gt.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_u32, sm_75_348112)
  asm("set.gt.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_u64, sm_75_348112)
  asm("set.gt.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.gt.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_s16, sm_75_348112)
  asm("set.gt.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_s32, sm_75_348112)
  asm("set.gt.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_s64, sm_75_348112)
  asm("set.gt.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.gt.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_gt_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_gt_s32_u32, sm_75_348112)
  asm("set.gt.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_gt_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_gt_s32_s32, sm_75_348112)
  asm("set.gt.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_gt_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_gt_f32_u32, sm_75_348112)
  asm("set.gt.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_gt_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_gt_f32_s32, sm_75_348112)
  asm("set.gt.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_ftz_u32_f32, sm_75_348112)
  asm("set.gt.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_gt_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_gt_ftz_f32_f32, sm_75_348112)
  asm("set.gt.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.gt.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.gt.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.gt.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.gt.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.gt.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.gt.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.gt.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.gt.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.gt.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ge.u32.u16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_u16(arg::u16 a, arg::u16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_u16, sm_75_348112)
  asm("set.ge.u32.u16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_u32, sm_75_348112)
  asm("set.ge.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u32.u64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_u64(arg::u64 a, arg::u64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_u64, sm_75_348112)
  asm("set.ge.u32.u64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ge.u32.s16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_s16(arg::s16 a, arg::s16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_s16, sm_75_348112)
  asm("set.ge.u32.s16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.u32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_s32(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_s32, sm_75_348112)
  asm("set.ge.u32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u32.s64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_s64(arg::s64 a, arg::s64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_s64, sm_75_348112)
  asm("set.ge.u32.s64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// set.ge.s32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ge_s32_u32(arg::u32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ge_s32_u32, sm_75_348112)
  asm("set.ge.s32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ge_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ge_s32_s32, sm_75_348112)
  asm("set.ge.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.f32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ge_f32_u32(arg::u32 a, arg::u32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ge_f32_u32, sm_75_348112)
  asm("set.ge.f32.u32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.f32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ge_f32_s32(arg::s32 a, arg::s32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ge_f32_s32, sm_75_348112)
  asm("set.ge.f32.s32 %0, %1, %2;" : "=f"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.ftz.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_ftz_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_ftz_u32_f32, sm_75_348112)
  asm("set.ge.ftz.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.ftz.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ge_ftz_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ge_ftz_f32_f32, sm_75_348112)
  asm("set.ge.ftz.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.and.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_and_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_and_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ge.and.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ge.and.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_and_u32_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_and_u32_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ge.and.u32.u32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ge.and.u32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_and_u32_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_and_u32_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ge.and.u32.f32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return d;
}

// set.ge.or.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_or_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_or_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ge.or.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.ge.xor.u32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_xor_u32_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_xor_u32_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "set.ge.xor.u32.s32 %0, %1, %2, _c;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// set.eq.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_f32, sm_75_348112)
  asm("set.eq.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_f64, sm_75_348112)
  asm("set.eq.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.eq.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_eq_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_eq_s32_f32, sm_75_348112)
  asm("set.eq.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_eq_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_eq_f32_f32, sm_75_348112)
  asm("set.eq.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_f32, sm_75_348112)
  asm("set.ne.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_f64, sm_75_348112)
  asm("set.ne.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.ne.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ne_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ne_s32_f32, sm_75_348112)
  asm("set.ne.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ne_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ne_f32_f32, sm_75_348112)
  asm("set.ne.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_f32, sm_75_348112)
  asm("set.lt.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_f64, sm_75_348112)
  asm("set.lt.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.lt.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_lt_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_lt_s32_f32, sm_75_348112)
  asm("set.lt.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_lt_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_lt_f32_f32, sm_75_348112)
  asm("set.lt.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_f32, sm_75_348112)
  asm("set.le.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_f64, sm_75_348112)
  asm("set.le.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.le.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_le_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_le_s32_f32, sm_75_348112)
  asm("set.le.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_le_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_le_f32_f32, sm_75_348112)
  asm("set.le.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_f32, sm_75_348112)
  asm("set.gt.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_f64, sm_75_348112)
  asm("set.gt.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.gt.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_gt_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_gt_s32_f32, sm_75_348112)
  asm("set.gt.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_gt_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_gt_f32_f32, sm_75_348112)
  asm("set.gt.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_f32, sm_75_348112)
  asm("set.ge.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_f64, sm_75_348112)
  asm("set.ge.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.ge.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ge_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ge_s32_f32, sm_75_348112)
  asm("set.ge.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ge_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ge_f32_f32, sm_75_348112)
  asm("set.ge.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.equ.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_f32, sm_75_348112)
  asm("set.equ.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.equ.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_f64, sm_75_348112)
  asm("set.equ.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.equ.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_equ_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_equ_s32_f32, sm_75_348112)
  asm("set.equ.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.equ.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_equ_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_equ_f32_f32, sm_75_348112)
  asm("set.equ.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.neu.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_f32, sm_75_348112)
  asm("set.neu.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.neu.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_f64, sm_75_348112)
  asm("set.neu.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.neu.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_neu_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_neu_s32_f32, sm_75_348112)
  asm("set.neu.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.neu.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_neu_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_neu_f32_f32, sm_75_348112)
  asm("set.neu.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ltu.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_f32, sm_75_348112)
  asm("set.ltu.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ltu.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_f64, sm_75_348112)
  asm("set.ltu.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.ltu.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_ltu_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_ltu_s32_f32, sm_75_348112)
  asm("set.ltu.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ltu.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_ltu_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_ltu_f32_f32, sm_75_348112)
  asm("set.ltu.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.leu.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_f32, sm_75_348112)
  asm("set.leu.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.leu.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_f64, sm_75_348112)
  asm("set.leu.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.leu.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_leu_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_leu_s32_f32, sm_75_348112)
  asm("set.leu.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.leu.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_leu_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_leu_f32_f32, sm_75_348112)
  asm("set.leu.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gtu.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_f32, sm_75_348112)
  asm("set.gtu.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gtu.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_f64, sm_75_348112)
  asm("set.gtu.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.gtu.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_gtu_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_gtu_s32_f32, sm_75_348112)
  asm("set.gtu.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gtu.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_gtu_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_gtu_f32_f32, sm_75_348112)
  asm("set.gtu.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.geu.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_f32, sm_75_348112)
  asm("set.geu.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.geu.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_f64, sm_75_348112)
  asm("set.geu.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.geu.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_geu_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_geu_s32_f32, sm_75_348112)
  asm("set.geu.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.geu.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_geu_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_geu_f32_f32, sm_75_348112)
  asm("set.geu.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.num.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_f32, sm_75_348112)
  asm("set.num.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.num.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_f64, sm_75_348112)
  asm("set.num.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.num.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_num_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_num_s32_f32, sm_75_348112)
  asm("set.num.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.num.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_num_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_num_f32_f32, sm_75_348112)
  asm("set.num.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.nan.u32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_f32, sm_75_348112)
  asm("set.nan.u32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.nan.u32.f64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_f64(arg::f64 a, arg::f64 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_f64, sm_75_348112)
  asm("set.nan.u32.f64 %0, %1, %2;" : "=r"(d) : "d"(a.bits), "d"(b.bits));
  return d;
}

// set.nan.s32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t set_nan_s32_f32(arg::f32 a, arg::f32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(set_nan_s32_f32, sm_75_348112)
  asm("set.nan.s32.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.nan.f32.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float set_nan_f32_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(set_nan_f32_f32, sm_75_348112)
  asm("set.nan.f32.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Compares packed integers lane by lane. A true lane is all ones, and a false one 0. `lo`, `ls`, `hi` and `hs` are
// the unsigned `lt`, `le`, `gt` and `ge`.

// set.eq.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u8x4, sm_107a_1b7479)
  asm("set.eq.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u16x2, sm_107a_1b7479)
  asm("set.eq.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_s8x4, sm_107a_1b7479)
  asm("set.eq.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_s16x2, sm_107a_1b7479)
  asm("set.eq.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u8x4, sm_107a_1b7479)
  asm("set.ne.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u16x2, sm_107a_1b7479)
  asm("set.ne.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_s8x4, sm_107a_1b7479)
  asm("set.ne.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_s16x2, sm_107a_1b7479)
  asm("set.ne.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u8x4, sm_107a_1b7479)
  asm("set.lt.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u16x2, sm_107a_1b7479)
  asm("set.lt.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_s8x4, sm_107a_1b7479)
  asm("set.lt.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_s16x2, sm_107a_1b7479)
  asm("set.lt.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u8x4, sm_107a_1b7479)
  asm("set.le.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u16x2, sm_107a_1b7479)
  asm("set.le.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_le_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_s8x4, sm_107a_1b7479)
  asm("set.le.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_le_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_s16x2, sm_107a_1b7479)
  asm("set.le.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u8x4, sm_107a_1b7479)
  asm("set.gt.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u16x2, sm_107a_1b7479)
  asm("set.gt.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_s8x4, sm_107a_1b7479)
  asm("set.gt.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_s16x2, sm_107a_1b7479)
  asm("set.gt.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u8x4, sm_107a_1b7479)
  asm("set.ge.u8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u16x2, sm_107a_1b7479)
  asm("set.ge.u16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.s8x4 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_s8x4(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_s8x4, sm_107a_1b7479)
  asm("set.ge.s8x4 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.s16x2 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_s16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_s16x2, sm_107a_1b7479)
  asm("set.ge.s16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Compares `a` and `b`, lane by lane if packed. The result's type is named first. True is all ones, or 1.0 in a
// float result; false is 0. `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`. A NaN makes `nan`
// and the comparisons ending in `u` true, and the rest false. `num` asks that neither be NaN. `.ftz` reads
// subnormals as zero. `.and`, `.or` and `.xor` combine the answer with the predicate `c`.

// set.eq.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_u16_f16, sm_75_28b48d)
  asm("set.eq.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_u16_bf16, sm_90_9fb93f)
  asm("set.eq.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_f16_f32, sm_75_0b6376)
  asm("set.eq.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_bf16_f32, sm_90_9fb93f)
  asm("set.eq.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.eq.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.eq.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.eq.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_u16_f16, sm_75_28b48d)
  asm("set.ne.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_u16_bf16, sm_90_9fb93f)
  asm("set.ne.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_f16_f32, sm_75_0b6376)
  asm("set.ne.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_bf16_f32, sm_90_9fb93f)
  asm("set.ne.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ne.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.ne.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.ne.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_u16_f16, sm_75_28b48d)
  asm("set.lt.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_u16_bf16, sm_90_9fb93f)
  asm("set.lt.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_f16_f32, sm_75_0b6376)
  asm("set.lt.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_bf16_f32, sm_90_9fb93f)
  asm("set.lt.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.lt.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.lt.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.lt.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_le_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_u16_f16, sm_75_28b48d)
  asm("set.le.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_le_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_u16_bf16, sm_90_9fb93f)
  asm("set.le.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_le_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_f16_f32, sm_75_0b6376)
  asm("set.le.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_le_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_bf16_f32, sm_90_9fb93f)
  asm("set.le.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.le.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_le_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.le.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.le.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_u16_f16, sm_75_28b48d)
  asm("set.gt.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_u16_bf16, sm_90_9fb93f)
  asm("set.gt.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_f16_f32, sm_75_0b6376)
  asm("set.gt.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_bf16_f32, sm_90_9fb93f)
  asm("set.gt.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.gt.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.gt.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.gt.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u16.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_u16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_u16_f16, sm_75_28b48d)
  asm("set.ge.u16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.u16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_u16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_u16_bf16, sm_90_9fb93f)
  asm("set.ge.u16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.f16.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_f16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_f16_f32, sm_75_0b6376)
  asm("set.ge.f16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.bf16.f32 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_bf16_f32(arg::f32 a, arg::f32 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_bf16_f32, sm_90_9fb93f)
  asm("set.ge.bf16.f32 %0, %1, %2;" : "=h"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// set.ge.ftz.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_ftz_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_ftz_u32_f16x2, sm_75_28b48d)
  asm("set.ge.ftz.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.ftz.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_ftz_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_ftz_f16x2_f16x2, sm_75_0b6376)
  asm("set.ge.ftz.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_f16, sm_75_28b48d)
  asm("set.eq.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_f16x2, sm_75_28b48d)
  asm("set.eq.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_bf16, sm_90_9fb93f)
  asm("set.eq.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_u32_bf16x2, sm_90_9fb93f)
  asm("set.eq.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_f16_f16, sm_75_0b6376)
  asm("set.eq.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_eq_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_eq_bf16_bf16, sm_90_9fb93f)
  asm("set.eq.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.eq.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_f16x2_f16x2, sm_75_0b6376)
  asm("set.eq.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.eq.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_eq_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_eq_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.eq.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_f16, sm_75_28b48d)
  asm("set.ne.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_f16x2, sm_75_28b48d)
  asm("set.ne.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_bf16, sm_90_9fb93f)
  asm("set.ne.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_u32_bf16x2, sm_90_9fb93f)
  asm("set.ne.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_f16_f16, sm_75_0b6376)
  asm("set.ne.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ne_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ne_bf16_bf16, sm_90_9fb93f)
  asm("set.ne.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ne.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_f16x2_f16x2, sm_75_0b6376)
  asm("set.ne.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ne.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ne_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ne_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.ne.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_f16, sm_75_28b48d)
  asm("set.lt.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_f16x2, sm_75_28b48d)
  asm("set.lt.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_bf16, sm_90_9fb93f)
  asm("set.lt.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_u32_bf16x2, sm_90_9fb93f)
  asm("set.lt.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_f16_f16, sm_75_0b6376)
  asm("set.lt.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_lt_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_lt_bf16_bf16, sm_90_9fb93f)
  asm("set.lt.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.lt.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_f16x2_f16x2, sm_75_0b6376)
  asm("set.lt.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.lt.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_lt_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_lt_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.lt.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_f16, sm_75_28b48d)
  asm("set.le.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_f16x2, sm_75_28b48d)
  asm("set.le.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_bf16, sm_90_9fb93f)
  asm("set.le.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_le_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_u32_bf16x2, sm_90_9fb93f)
  asm("set.le.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_le_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_f16_f16, sm_75_0b6376)
  asm("set.le.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_le_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_le_bf16_bf16, sm_90_9fb93f)
  asm("set.le.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.le.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_le_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_f16x2_f16x2, sm_75_0b6376)
  asm("set.le.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.le.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_le_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_le_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.le.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_f16, sm_75_28b48d)
  asm("set.gt.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_f16x2, sm_75_28b48d)
  asm("set.gt.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_bf16, sm_90_9fb93f)
  asm("set.gt.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_u32_bf16x2, sm_90_9fb93f)
  asm("set.gt.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_f16_f16, sm_75_0b6376)
  asm("set.gt.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_gt_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gt_bf16_bf16, sm_90_9fb93f)
  asm("set.gt.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gt.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_f16x2_f16x2, sm_75_0b6376)
  asm("set.gt.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gt.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gt_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gt_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.gt.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_f16, sm_75_28b48d)
  asm("set.ge.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_f16x2, sm_75_28b48d)
  asm("set.ge.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_bf16, sm_90_9fb93f)
  asm("set.ge.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_u32_bf16x2, sm_90_9fb93f)
  asm("set.ge.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_f16_f16, sm_75_0b6376)
  asm("set.ge.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ge_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ge_bf16_bf16, sm_90_9fb93f)
  asm("set.ge.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ge.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_f16x2_f16x2, sm_75_0b6376)
  asm("set.ge.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ge.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ge_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ge_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.ge.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.equ.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_f16, sm_75_28b48d)
  asm("set.equ.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.equ.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_f16x2, sm_75_28b48d)
  asm("set.equ.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.equ.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_bf16, sm_90_9fb93f)
  asm("set.equ.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.equ.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_u32_bf16x2, sm_90_9fb93f)
  asm("set.equ.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.equ.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_equ_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_equ_f16_f16, sm_75_0b6376)
  asm("set.equ.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.equ.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_equ_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_equ_bf16_bf16, sm_90_9fb93f)
  asm("set.equ.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.equ.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_f16x2_f16x2, sm_75_0b6376)
  asm("set.equ.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.equ.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_equ_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_equ_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.equ.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.neu.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_f16, sm_75_28b48d)
  asm("set.neu.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.neu.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_f16x2, sm_75_28b48d)
  asm("set.neu.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.neu.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_bf16, sm_90_9fb93f)
  asm("set.neu.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.neu.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_u32_bf16x2, sm_90_9fb93f)
  asm("set.neu.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.neu.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_neu_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_neu_f16_f16, sm_75_0b6376)
  asm("set.neu.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.neu.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_neu_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_neu_bf16_bf16, sm_90_9fb93f)
  asm("set.neu.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.neu.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_f16x2_f16x2, sm_75_0b6376)
  asm("set.neu.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.neu.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_neu_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_neu_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.neu.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ltu.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_f16, sm_75_28b48d)
  asm("set.ltu.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ltu.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_f16x2, sm_75_28b48d)
  asm("set.ltu.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ltu.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_bf16, sm_90_9fb93f)
  asm("set.ltu.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ltu.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_u32_bf16x2, sm_90_9fb93f)
  asm("set.ltu.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ltu.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_ltu_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ltu_f16_f16, sm_75_0b6376)
  asm("set.ltu.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ltu.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_ltu_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_ltu_bf16_bf16, sm_90_9fb93f)
  asm("set.ltu.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.ltu.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_f16x2_f16x2, sm_75_0b6376)
  asm("set.ltu.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.ltu.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_ltu_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_ltu_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.ltu.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.leu.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_f16, sm_75_28b48d)
  asm("set.leu.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.leu.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_f16x2, sm_75_28b48d)
  asm("set.leu.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.leu.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_bf16, sm_90_9fb93f)
  asm("set.leu.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.leu.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_u32_bf16x2, sm_90_9fb93f)
  asm("set.leu.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.leu.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_leu_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_leu_f16_f16, sm_75_0b6376)
  asm("set.leu.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.leu.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_leu_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_leu_bf16_bf16, sm_90_9fb93f)
  asm("set.leu.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.leu.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_f16x2_f16x2, sm_75_0b6376)
  asm("set.leu.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.leu.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_leu_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_leu_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.leu.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gtu.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_f16, sm_75_28b48d)
  asm("set.gtu.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gtu.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_f16x2, sm_75_28b48d)
  asm("set.gtu.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gtu.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_bf16, sm_90_9fb93f)
  asm("set.gtu.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gtu.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_u32_bf16x2, sm_90_9fb93f)
  asm("set.gtu.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gtu.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_gtu_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gtu_f16_f16, sm_75_0b6376)
  asm("set.gtu.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gtu.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_gtu_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_gtu_bf16_bf16, sm_90_9fb93f)
  asm("set.gtu.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.gtu.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_f16x2_f16x2, sm_75_0b6376)
  asm("set.gtu.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.gtu.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_gtu_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_gtu_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.gtu.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.geu.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_f16, sm_75_28b48d)
  asm("set.geu.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.geu.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_f16x2, sm_75_28b48d)
  asm("set.geu.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.geu.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_bf16, sm_90_9fb93f)
  asm("set.geu.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.geu.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_u32_bf16x2, sm_90_9fb93f)
  asm("set.geu.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.geu.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_geu_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_geu_f16_f16, sm_75_0b6376)
  asm("set.geu.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.geu.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_geu_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_geu_bf16_bf16, sm_90_9fb93f)
  asm("set.geu.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.geu.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_f16x2_f16x2, sm_75_0b6376)
  asm("set.geu.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.geu.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_geu_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_geu_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.geu.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.num.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_f16, sm_75_28b48d)
  asm("set.num.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.num.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_f16x2, sm_75_28b48d)
  asm("set.num.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.num.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_bf16, sm_90_9fb93f)
  asm("set.num.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.num.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_num_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_u32_bf16x2, sm_90_9fb93f)
  asm("set.num.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.num.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_num_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_num_f16_f16, sm_75_0b6376)
  asm("set.num.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.num.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_num_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_num_bf16_bf16, sm_90_9fb93f)
  asm("set.num.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.num.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_num_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_f16x2_f16x2, sm_75_0b6376)
  asm("set.num.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.num.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_num_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_num_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.num.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.nan.u32.f16 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_f16, sm_75_28b48d)
  asm("set.nan.u32.f16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.nan.u32.f16x2 d, a, b;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_f16x2, sm_75_28b48d)
  asm("set.nan.u32.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.nan.u32.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_bf16, sm_90_9fb93f)
  asm("set.nan.u32.bf16 %0, %1, %2;" : "=r"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.nan.u32.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_u32_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_u32_bf16x2, sm_90_9fb93f)
  asm("set.nan.u32.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.nan.f16.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t set_nan_f16_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_nan_f16_f16, sm_75_0b6376)
  asm("set.nan.f16.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.nan.bf16.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t set_nan_bf16_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(set_nan_bf16_bf16, sm_90_9fb93f)
  asm("set.nan.bf16.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// set.nan.f16x2.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_f16x2_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_f16x2_f16x2, sm_75_0b6376)
  asm("set.nan.f16x2.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// set.nan.bf16x2.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t set_nan_bf16x2_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(set_nan_bf16x2_bf16x2, sm_90_9fb93f)
  asm("set.nan.bf16x2.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(set_eq_u32_b16, sm_75_348112)
PTXLIB_HAS(set_eq_u32_b32, sm_75_348112)
PTXLIB_HAS(set_eq_u32_b64, sm_75_348112)
PTXLIB_HAS(set_ne_u32_b16, sm_75_348112)
PTXLIB_HAS(set_ne_u32_b32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_b64, sm_75_348112)
PTXLIB_HAS(set_lo_u32_u32, sm_75_348112)
PTXLIB_HAS(set_lo_u32_u64, sm_75_348112)
PTXLIB_HAS(set_ls_u32_u32, sm_75_348112)
PTXLIB_HAS(set_ls_u32_u64, sm_75_348112)
PTXLIB_HAS(set_hi_u32_u32, sm_75_348112)
PTXLIB_HAS(set_hi_u32_u64, sm_75_348112)
PTXLIB_HAS(set_hs_u32_u32, sm_75_348112)
PTXLIB_HAS(set_hs_u32_u64, sm_75_348112)
PTXLIB_HAS(set_eq_u32_u16, sm_75_348112)
PTXLIB_HAS(set_eq_u32_u32, sm_75_348112)
PTXLIB_HAS(set_eq_u32_u64, sm_75_348112)
PTXLIB_HAS(set_eq_u32_s16, sm_75_348112)
PTXLIB_HAS(set_eq_u32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_u32_s64, sm_75_348112)
PTXLIB_HAS(set_eq_s32_u32, sm_75_348112)
PTXLIB_HAS(set_eq_s32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_f32_u32, sm_75_348112)
PTXLIB_HAS(set_eq_f32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_eq_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_u16, sm_75_348112)
PTXLIB_HAS(set_ne_u32_u32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_u64, sm_75_348112)
PTXLIB_HAS(set_ne_u32_s16, sm_75_348112)
PTXLIB_HAS(set_ne_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_s64, sm_75_348112)
PTXLIB_HAS(set_ne_s32_u32, sm_75_348112)
PTXLIB_HAS(set_ne_s32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_f32_u32, sm_75_348112)
PTXLIB_HAS(set_ne_f32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_ne_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ne_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_u32_u16, sm_75_348112)
PTXLIB_HAS(set_lt_u32_u32, sm_75_348112)
PTXLIB_HAS(set_lt_u32_u64, sm_75_348112)
PTXLIB_HAS(set_lt_u32_s16, sm_75_348112)
PTXLIB_HAS(set_lt_u32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_u32_s64, sm_75_348112)
PTXLIB_HAS(set_lt_s32_u32, sm_75_348112)
PTXLIB_HAS(set_lt_s32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_f32_u32, sm_75_348112)
PTXLIB_HAS(set_lt_f32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_lt_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_lt_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_le_u32_u16, sm_75_348112)
PTXLIB_HAS(set_le_u32_u32, sm_75_348112)
PTXLIB_HAS(set_le_u32_u64, sm_75_348112)
PTXLIB_HAS(set_le_u32_s16, sm_75_348112)
PTXLIB_HAS(set_le_u32_s32, sm_75_348112)
PTXLIB_HAS(set_le_u32_s64, sm_75_348112)
PTXLIB_HAS(set_le_s32_u32, sm_75_348112)
PTXLIB_HAS(set_le_s32_s32, sm_75_348112)
PTXLIB_HAS(set_le_f32_u32, sm_75_348112)
PTXLIB_HAS(set_le_f32_s32, sm_75_348112)
PTXLIB_HAS(set_le_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_le_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_le_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_le_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_le_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_le_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_le_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_u32_u16, sm_75_348112)
PTXLIB_HAS(set_gt_u32_u32, sm_75_348112)
PTXLIB_HAS(set_gt_u32_u64, sm_75_348112)
PTXLIB_HAS(set_gt_u32_s16, sm_75_348112)
PTXLIB_HAS(set_gt_u32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_u32_s64, sm_75_348112)
PTXLIB_HAS(set_gt_s32_u32, sm_75_348112)
PTXLIB_HAS(set_gt_s32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_f32_u32, sm_75_348112)
PTXLIB_HAS(set_gt_f32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_gt_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_gt_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_u32_u16, sm_75_348112)
PTXLIB_HAS(set_ge_u32_u32, sm_75_348112)
PTXLIB_HAS(set_ge_u32_u64, sm_75_348112)
PTXLIB_HAS(set_ge_u32_s16, sm_75_348112)
PTXLIB_HAS(set_ge_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_u32_s64, sm_75_348112)
PTXLIB_HAS(set_ge_s32_u32, sm_75_348112)
PTXLIB_HAS(set_ge_s32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_f32_u32, sm_75_348112)
PTXLIB_HAS(set_ge_f32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_ftz_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_and_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_and_u32_u32, sm_75_348112)
PTXLIB_HAS(set_ge_and_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_or_u32_s32, sm_75_348112)
PTXLIB_HAS(set_ge_xor_u32_s32, sm_75_348112)
PTXLIB_HAS(set_eq_u32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_u32_f64, sm_75_348112)
PTXLIB_HAS(set_eq_s32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_f32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_u32_f64, sm_75_348112)
PTXLIB_HAS(set_ne_s32_f32, sm_75_348112)
PTXLIB_HAS(set_ne_f32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_u32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_u32_f64, sm_75_348112)
PTXLIB_HAS(set_lt_s32_f32, sm_75_348112)
PTXLIB_HAS(set_lt_f32_f32, sm_75_348112)
PTXLIB_HAS(set_le_u32_f32, sm_75_348112)
PTXLIB_HAS(set_le_u32_f64, sm_75_348112)
PTXLIB_HAS(set_le_s32_f32, sm_75_348112)
PTXLIB_HAS(set_le_f32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_u32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_u32_f64, sm_75_348112)
PTXLIB_HAS(set_gt_s32_f32, sm_75_348112)
PTXLIB_HAS(set_gt_f32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_u32_f64, sm_75_348112)
PTXLIB_HAS(set_ge_s32_f32, sm_75_348112)
PTXLIB_HAS(set_ge_f32_f32, sm_75_348112)
PTXLIB_HAS(set_equ_u32_f32, sm_75_348112)
PTXLIB_HAS(set_equ_u32_f64, sm_75_348112)
PTXLIB_HAS(set_equ_s32_f32, sm_75_348112)
PTXLIB_HAS(set_equ_f32_f32, sm_75_348112)
PTXLIB_HAS(set_neu_u32_f32, sm_75_348112)
PTXLIB_HAS(set_neu_u32_f64, sm_75_348112)
PTXLIB_HAS(set_neu_s32_f32, sm_75_348112)
PTXLIB_HAS(set_neu_f32_f32, sm_75_348112)
PTXLIB_HAS(set_ltu_u32_f32, sm_75_348112)
PTXLIB_HAS(set_ltu_u32_f64, sm_75_348112)
PTXLIB_HAS(set_ltu_s32_f32, sm_75_348112)
PTXLIB_HAS(set_ltu_f32_f32, sm_75_348112)
PTXLIB_HAS(set_leu_u32_f32, sm_75_348112)
PTXLIB_HAS(set_leu_u32_f64, sm_75_348112)
PTXLIB_HAS(set_leu_s32_f32, sm_75_348112)
PTXLIB_HAS(set_leu_f32_f32, sm_75_348112)
PTXLIB_HAS(set_gtu_u32_f32, sm_75_348112)
PTXLIB_HAS(set_gtu_u32_f64, sm_75_348112)
PTXLIB_HAS(set_gtu_s32_f32, sm_75_348112)
PTXLIB_HAS(set_gtu_f32_f32, sm_75_348112)
PTXLIB_HAS(set_geu_u32_f32, sm_75_348112)
PTXLIB_HAS(set_geu_u32_f64, sm_75_348112)
PTXLIB_HAS(set_geu_s32_f32, sm_75_348112)
PTXLIB_HAS(set_geu_f32_f32, sm_75_348112)
PTXLIB_HAS(set_num_u32_f32, sm_75_348112)
PTXLIB_HAS(set_num_u32_f64, sm_75_348112)
PTXLIB_HAS(set_num_s32_f32, sm_75_348112)
PTXLIB_HAS(set_num_f32_f32, sm_75_348112)
PTXLIB_HAS(set_nan_u32_f32, sm_75_348112)
PTXLIB_HAS(set_nan_u32_f64, sm_75_348112)
PTXLIB_HAS(set_nan_s32_f32, sm_75_348112)
PTXLIB_HAS(set_nan_f32_f32, sm_75_348112)
PTXLIB_HAS(set_eq_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_eq_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_eq_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_eq_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_ne_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_ne_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_ne_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_ne_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_lt_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_lt_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_lt_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_lt_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_le_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_le_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_le_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_le_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_gt_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_gt_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_gt_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_gt_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_ge_u8x4, sm_107a_1b7479)
PTXLIB_HAS(set_ge_u16x2, sm_107a_1b7479)
PTXLIB_HAS(set_ge_s8x4, sm_107a_1b7479)
PTXLIB_HAS(set_ge_s16x2, sm_107a_1b7479)
PTXLIB_HAS(set_eq_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_eq_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_eq_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_eq_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_eq_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_eq_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_ne_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_ne_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ne_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_ne_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_ne_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_ne_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_lt_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_lt_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_lt_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_lt_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_lt_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_lt_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_le_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_le_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_le_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_le_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_le_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_le_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_gt_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_gt_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_gt_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_gt_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_gt_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_gt_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_ge_u16_f16, sm_75_28b48d)
PTXLIB_HAS(set_ge_u16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ge_f16_f32, sm_75_0b6376)
PTXLIB_HAS(set_ge_bf16_f32, sm_90_9fb93f)
PTXLIB_HAS(set_ge_ftz_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_ge_ftz_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_eq_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_eq_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_eq_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_eq_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_eq_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_eq_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_eq_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_eq_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ne_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_ne_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_ne_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ne_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ne_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_ne_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ne_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_ne_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_lt_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_lt_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_lt_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_lt_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_lt_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_lt_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_lt_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_lt_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_le_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_le_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_le_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_le_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_le_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_le_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_le_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_le_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_gt_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_gt_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_gt_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_gt_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_gt_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_gt_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_gt_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_gt_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ge_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_ge_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_ge_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ge_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ge_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_ge_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ge_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_ge_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_equ_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_equ_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_equ_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_equ_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_equ_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_equ_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_equ_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_equ_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_neu_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_neu_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_neu_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_neu_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_neu_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_neu_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_neu_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_neu_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ltu_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_ltu_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_ltu_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ltu_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_ltu_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_ltu_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_ltu_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_ltu_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_leu_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_leu_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_leu_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_leu_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_leu_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_leu_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_leu_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_leu_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_gtu_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_gtu_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_gtu_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_gtu_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_gtu_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_gtu_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_gtu_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_gtu_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_geu_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_geu_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_geu_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_geu_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_geu_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_geu_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_geu_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_geu_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_num_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_num_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_num_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_num_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_num_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_num_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_num_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_num_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_nan_u32_f16, sm_75_28b48d)
PTXLIB_HAS(set_nan_u32_f16x2, sm_75_28b48d)
PTXLIB_HAS(set_nan_u32_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_nan_u32_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(set_nan_f16_f16, sm_75_0b6376)
PTXLIB_HAS(set_nan_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(set_nan_f16x2_f16x2, sm_75_0b6376)
PTXLIB_HAS(set_nan_bf16x2_bf16x2, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
