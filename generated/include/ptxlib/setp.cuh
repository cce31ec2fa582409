// Written by `catalog gen` as include/ptxlib/setp.cuh. Do not edit.
// Comparisons that give a predicate.
#ifndef PTXLIB_FAMILY_SETP_CUH
#define PTXLIB_FAMILY_SETP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_0b6376
#define PTXLIB_NEEDS_sm_75_0b6376 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_0b6376,
    unprobed | since_sm_53 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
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
// Compares `a` and `b`. `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`. A NaN makes `nan` and
// the comparisons ending in `u` true, and the rest false. `num` asks that neither be NaN. `.ftz` reads subnormals
// as zero. `.and`, `.or` and `.xor` combine the answer with the predicate `c`.

// setp.eq.b16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_b16(arg::b16 a, arg::b16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.b16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.eq.b32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_b32(arg::b32 a, arg::b32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.b32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.eq.b64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_b64(arg::b64 a, arg::b64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.b64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.eq.and.b16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_b16(arg::b16 a, arg::b16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.b16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.b64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_b64(arg::b64 a, arg::b64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.b64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.u16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_u16(arg::u16 a, arg::u16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.u16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.b16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_b16(arg::b16 a, arg::b16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.b16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.b64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_b64(arg::b64 a, arg::b64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.b64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.u16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_u16(arg::u16 a, arg::u16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.u16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.xor.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_xor_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_xor_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.xor.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.b16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_b16(arg::b16 a, arg::b16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.b16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.b32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_b32(arg::b32 a, arg::b32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.b32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ne.b64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_b64(arg::b64 a, arg::b64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.b64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ne.and.b16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_b16(arg::b16 a, arg::b16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.b16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.b64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_b64(arg::b64 a, arg::b64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.b64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.u16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_u16(arg::u16 a, arg::u16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.u16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.b16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_b16(arg::b16 a, arg::b16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_b16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.b16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.b64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_b64(arg::b64 a, arg::b64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_b64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.b64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.u16 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_u16(arg::u16 a, arg::u16 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.u16 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.xor.b32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_xor_b32(arg::b32 a, arg::b32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_xor_b32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.xor.b32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.eq.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.eq.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.eq.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.eq.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.eq.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.eq.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.eq.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.eq.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ne.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ne.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ne.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ne.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ne.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ne.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lt.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.lt.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.lt.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lt.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.lt.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.lt.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lt.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.lt.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.le.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.le.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.le.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.le.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.le.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.le.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.le.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.le.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gt.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.gt.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.gt.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gt.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.gt.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.gt.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.gt.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.gt.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ge.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ge.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ge.s16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_s16(arg::s16 a, arg::s16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_s16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.s16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ge.s32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_s32(arg::s32 a, arg::s32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.s32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ge.s64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_s64(arg::s64 a, arg::s64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.s64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ge.and.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_and_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_and_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.and.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.and.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_and_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_and_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.and.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.and.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_and_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_and_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.and.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.or.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_or_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_or_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.or.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.or.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_or_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_or_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.or.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.or.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_or_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_or_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.or.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.xor.u32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_xor_u32(arg::u32 a, arg::u32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_xor_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.xor.u32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.xor.s32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_xor_s32(arg::s32 a, arg::s32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_xor_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.xor.s32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.xor.f32 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_xor_f32(arg::f32 a, arg::f32 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_xor_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.xor.f32 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.and.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_and_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_and_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.and.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.and.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_and_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_and_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.and.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.or.u64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_or_u64(arg::u64 a, arg::u64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_or_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.or.u64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.ge.or.s64 p, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_or_s64(arg::s64 a, arg::s64 b, arg::pred c) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_or_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _c;\n"
    "setp.ne.u32 _c, %3, 0;\n"
    "setp.ge.or.s64 _p, %1, %2, _c;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits), "r"(c.bits));
  return p != 0;
}

// setp.lo.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lo_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lo_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lo.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lo.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lo_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lo_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lo.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.lo.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lo_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lo_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lo.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.ls.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ls_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ls_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ls.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ls.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ls_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ls_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ls.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.ls.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ls_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ls_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ls.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.hi.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hi_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hi_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hi.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.hi.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hi_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hi_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hi.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.hi.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hi_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hi_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hi.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.hs.u16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hs_u16(arg::u16 a, arg::u16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hs_u16, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hs.u16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.hs.u32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hs_u32(arg::u32 a, arg::u32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hs_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hs.u32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits));
  return p != 0;
}

// setp.hs.u64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_hs_u64(arg::u64 a, arg::u64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_hs_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.hs.u64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "l"(a.bits), "l"(b.bits));
  return p != 0;
}

// setp.eq.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.eq.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.eq.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.ne.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ne.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ne.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.lt.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.lt.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.lt.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.le.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.le.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.le.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.gt.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.gt.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.gt.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.ge.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ge.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ge.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.equ.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_equ_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.equ.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_equ_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.equ.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_equ_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.neu.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_neu_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.neu.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_neu_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.neu.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_neu_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.ltu.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ltu_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ltu.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ltu_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.ltu.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ltu_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.leu.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_leu_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.leu.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_leu_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.leu.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_leu_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.gtu.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gtu_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.gtu.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gtu_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.gtu.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gtu_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.geu.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_geu_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.geu.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_geu_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.geu.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_geu_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.num.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_num_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.num.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_num_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.num.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_num_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// setp.nan.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_nan_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.nan.ftz.f32 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_nan_ftz_f32(arg::f32 a, arg::f32 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_ftz_f32, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.ftz.f32 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "f"(a.bits), "f"(b.bits));
  return p != 0;
}

// setp.nan.f64 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_nan_f64(arg::f64 a, arg::f64 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_f64, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.f64 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "d"(a.bits), "d"(b.bits));
  return p != 0;
}

// ----------------------------------------------------------------------------------------------------
// Compares `a` and `b`. `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`. A NaN makes `nan` and
// the comparisons ending in `u` true, and the rest false. `num` asks that neither be NaN. `.ftz` reads subnormals
// as zero. `.and`, `.or` and `.xor` combine the answer with the predicate `c`.

// setp.eq.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.eq.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_eq_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.eq.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_eq_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_eq_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.eq.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ne_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ne.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_ne_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ne_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ne.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lt.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lt.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_lt_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.lt.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_lt_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_lt_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.lt.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.le.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.le.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_le_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.le.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_le_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_le_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.le.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gt.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gt.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gt_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gt.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_gt_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gt_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gt.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ge.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ge.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ge_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ge.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_ge_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ge_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ge.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.equ.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_equ_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.equ.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_equ_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.equ.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_equ_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_equ_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.equ.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.neu.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_neu_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.neu.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_neu_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.neu.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_neu_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_neu_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.neu.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ltu.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ltu_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ltu.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_ltu_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.ltu.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_ltu_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_ltu_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.ltu.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.leu.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_leu_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.leu.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_leu_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.leu.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_leu_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_leu_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.leu.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gtu.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gtu_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gtu.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_gtu_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.gtu.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_gtu_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_gtu_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.gtu.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.geu.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_geu_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.geu.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_geu_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.geu.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_geu_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_geu_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.geu.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.num.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_num_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.num.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_num_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.num.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_num_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_num_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.num.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.nan.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_nan_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.nan.ftz.f16 p, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool setp_nan_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_ftz_f16, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.ftz.f16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// setp.nan.bf16 p, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool setp_nan_bf16(arg::packed16 a, arg::packed16 b) {
  uint32_t p{};
  PTXLIB_REQUIRE(setp_nan_bf16, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    "setp.nan.bf16 _p, %1, %2;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "h"(a.bits), "h"(b.bits));
  return p != 0;
}

// ----------------------------------------------------------------------------------------------------
// Compares two pairs of 16-bit floats, and answers for the lower lane (`lo`), the upper (`hi`) or both. `lo`, `ls`,
// `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`. A NaN makes `nan` and the comparisons ending in `u`
// true, and the rest false. `num` asks that neither be NaN. `.ftz` reads subnormals as zero. `.and`, `.or` and
// `.xor` combine the answer with the predicate `c`.

// setp.eq.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_eq_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_eq_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.eq.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.eq.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_eq_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_eq_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.eq.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.eq.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_eq_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_eq_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.eq.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ne.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ne_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ne_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ne.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ne.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ne_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ne_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ne.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ne.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ne_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ne_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ne.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.lt.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_lt_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_lt_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.lt.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.lt.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_lt_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_lt_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.lt.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.lt.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_lt_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_lt_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.lt.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.le.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_le_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_le_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.le.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.le.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_le_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_le_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.le.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.le.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_le_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_le_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.le.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gt.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gt_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gt_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gt.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gt.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gt_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gt_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gt.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gt.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gt_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gt_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gt.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ge.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ge_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ge_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ge.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ge.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ge_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ge_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ge.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ge.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ge_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ge_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ge.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.equ.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_equ_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_equ_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.equ.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.equ.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_equ_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_equ_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.equ.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.equ.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_equ_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_equ_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.equ.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.neu.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_neu_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_neu_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.neu.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.neu.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_neu_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_neu_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.neu.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.neu.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_neu_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_neu_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.neu.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ltu.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ltu_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ltu_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ltu.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ltu.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ltu_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ltu_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ltu.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.ltu.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_ltu_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_ltu_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.ltu.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.leu.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_leu_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_leu_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.leu.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.leu.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_leu_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_leu_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.leu.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.leu.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_leu_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_leu_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.leu.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gtu.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gtu_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gtu_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gtu.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gtu.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gtu_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gtu_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gtu.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.gtu.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_gtu_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_gtu_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.gtu.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.geu.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_geu_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_geu_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.geu.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.geu.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_geu_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_geu_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.geu.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.geu.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_geu_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_geu_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.geu.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.num.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_num_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_num_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.num.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.num.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_num_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_num_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.num.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.num.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_num_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_num_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.num.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.nan.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_nan_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_nan_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.nan.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.nan.ftz.f16x2 lo|hi, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_nan_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_nan_ftz_f16x2, sm_75_0b6376)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.nan.ftz.f16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

// setp.nan.bf16x2 lo|hi, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN results<bool, bool> setp_nan_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(setp_nan_bf16x2, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _lo;\n"
    ".reg .pred _hi;\n"
    "setp.nan.bf16x2 _lo|_hi, %2, %3;\n"
    "selp.u32 %0, 1, 0, _lo;\n"
    "selp.u32 %1, 1, 0, _hi;\n"
    "}"
    : "=r"(lo), "=r"(hi)
    : "r"(a.bits), "r"(b.bits));
  return {lo != 0, hi != 0};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(setp_eq_b16, sm_75_348112)
PTXLIB_HAS(setp_eq_b32, sm_75_348112)
PTXLIB_HAS(setp_eq_b64, sm_75_348112)
PTXLIB_HAS(setp_eq_and_b16, sm_75_348112)
PTXLIB_HAS(setp_eq_and_b32, sm_75_348112)
PTXLIB_HAS(setp_eq_and_b64, sm_75_348112)
PTXLIB_HAS(setp_eq_and_u16, sm_75_348112)
PTXLIB_HAS(setp_eq_or_b16, sm_75_348112)
PTXLIB_HAS(setp_eq_or_b32, sm_75_348112)
PTXLIB_HAS(setp_eq_or_b64, sm_75_348112)
PTXLIB_HAS(setp_eq_or_u16, sm_75_348112)
PTXLIB_HAS(setp_eq_xor_b32, sm_75_348112)
PTXLIB_HAS(setp_ne_b16, sm_75_348112)
PTXLIB_HAS(setp_ne_b32, sm_75_348112)
PTXLIB_HAS(setp_ne_b64, sm_75_348112)
PTXLIB_HAS(setp_ne_and_b16, sm_75_348112)
PTXLIB_HAS(setp_ne_and_b32, sm_75_348112)
PTXLIB_HAS(setp_ne_and_b64, sm_75_348112)
PTXLIB_HAS(setp_ne_and_u16, sm_75_348112)
PTXLIB_HAS(setp_ne_or_b16, sm_75_348112)
PTXLIB_HAS(setp_ne_or_b32, sm_75_348112)
PTXLIB_HAS(setp_ne_or_b64, sm_75_348112)
PTXLIB_HAS(setp_ne_or_u16, sm_75_348112)
PTXLIB_HAS(setp_ne_xor_b32, sm_75_348112)
PTXLIB_HAS(setp_eq_u16, sm_75_348112)
PTXLIB_HAS(setp_eq_u32, sm_75_348112)
PTXLIB_HAS(setp_eq_u64, sm_75_348112)
PTXLIB_HAS(setp_eq_s16, sm_75_348112)
PTXLIB_HAS(setp_eq_s32, sm_75_348112)
PTXLIB_HAS(setp_eq_s64, sm_75_348112)
PTXLIB_HAS(setp_eq_and_u32, sm_75_348112)
PTXLIB_HAS(setp_eq_and_s32, sm_75_348112)
PTXLIB_HAS(setp_eq_and_f32, sm_75_348112)
PTXLIB_HAS(setp_eq_or_u32, sm_75_348112)
PTXLIB_HAS(setp_eq_or_s32, sm_75_348112)
PTXLIB_HAS(setp_eq_or_f32, sm_75_348112)
PTXLIB_HAS(setp_eq_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_eq_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_eq_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_eq_and_u64, sm_75_348112)
PTXLIB_HAS(setp_eq_and_s64, sm_75_348112)
PTXLIB_HAS(setp_eq_or_u64, sm_75_348112)
PTXLIB_HAS(setp_eq_or_s64, sm_75_348112)
PTXLIB_HAS(setp_ne_u16, sm_75_348112)
PTXLIB_HAS(setp_ne_u32, sm_75_348112)
PTXLIB_HAS(setp_ne_u64, sm_75_348112)
PTXLIB_HAS(setp_ne_s16, sm_75_348112)
PTXLIB_HAS(setp_ne_s32, sm_75_348112)
PTXLIB_HAS(setp_ne_s64, sm_75_348112)
PTXLIB_HAS(setp_ne_and_u32, sm_75_348112)
PTXLIB_HAS(setp_ne_and_s32, sm_75_348112)
PTXLIB_HAS(setp_ne_and_f32, sm_75_348112)
PTXLIB_HAS(setp_ne_or_u32, sm_75_348112)
PTXLIB_HAS(setp_ne_or_s32, sm_75_348112)
PTXLIB_HAS(setp_ne_or_f32, sm_75_348112)
PTXLIB_HAS(setp_ne_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_ne_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_ne_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_ne_and_u64, sm_75_348112)
PTXLIB_HAS(setp_ne_and_s64, sm_75_348112)
PTXLIB_HAS(setp_ne_or_u64, sm_75_348112)
PTXLIB_HAS(setp_ne_or_s64, sm_75_348112)
PTXLIB_HAS(setp_lt_u16, sm_75_348112)
PTXLIB_HAS(setp_lt_u32, sm_75_348112)
PTXLIB_HAS(setp_lt_u64, sm_75_348112)
PTXLIB_HAS(setp_lt_s16, sm_75_348112)
PTXLIB_HAS(setp_lt_s32, sm_75_348112)
PTXLIB_HAS(setp_lt_s64, sm_75_348112)
PTXLIB_HAS(setp_lt_and_u32, sm_75_348112)
PTXLIB_HAS(setp_lt_and_s32, sm_75_348112)
PTXLIB_HAS(setp_lt_and_f32, sm_75_348112)
PTXLIB_HAS(setp_lt_or_u32, sm_75_348112)
PTXLIB_HAS(setp_lt_or_s32, sm_75_348112)
PTXLIB_HAS(setp_lt_or_f32, sm_75_348112)
PTXLIB_HAS(setp_lt_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_lt_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_lt_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_lt_and_u64, sm_75_348112)
PTXLIB_HAS(setp_lt_and_s64, sm_75_348112)
PTXLIB_HAS(setp_lt_or_u64, sm_75_348112)
PTXLIB_HAS(setp_lt_or_s64, sm_75_348112)
PTXLIB_HAS(setp_le_u16, sm_75_348112)
PTXLIB_HAS(setp_le_u32, sm_75_348112)
PTXLIB_HAS(setp_le_u64, sm_75_348112)
PTXLIB_HAS(setp_le_s16, sm_75_348112)
PTXLIB_HAS(setp_le_s32, sm_75_348112)
PTXLIB_HAS(setp_le_s64, sm_75_348112)
PTXLIB_HAS(setp_le_and_u32, sm_75_348112)
PTXLIB_HAS(setp_le_and_s32, sm_75_348112)
PTXLIB_HAS(setp_le_and_f32, sm_75_348112)
PTXLIB_HAS(setp_le_or_u32, sm_75_348112)
PTXLIB_HAS(setp_le_or_s32, sm_75_348112)
PTXLIB_HAS(setp_le_or_f32, sm_75_348112)
PTXLIB_HAS(setp_le_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_le_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_le_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_le_and_u64, sm_75_348112)
PTXLIB_HAS(setp_le_and_s64, sm_75_348112)
PTXLIB_HAS(setp_le_or_u64, sm_75_348112)
PTXLIB_HAS(setp_le_or_s64, sm_75_348112)
PTXLIB_HAS(setp_gt_u16, sm_75_348112)
PTXLIB_HAS(setp_gt_u32, sm_75_348112)
PTXLIB_HAS(setp_gt_u64, sm_75_348112)
PTXLIB_HAS(setp_gt_s16, sm_75_348112)
PTXLIB_HAS(setp_gt_s32, sm_75_348112)
PTXLIB_HAS(setp_gt_s64, sm_75_348112)
PTXLIB_HAS(setp_gt_and_u32, sm_75_348112)
PTXLIB_HAS(setp_gt_and_s32, sm_75_348112)
PTXLIB_HAS(setp_gt_and_f32, sm_75_348112)
PTXLIB_HAS(setp_gt_or_u32, sm_75_348112)
PTXLIB_HAS(setp_gt_or_s32, sm_75_348112)
PTXLIB_HAS(setp_gt_or_f32, sm_75_348112)
PTXLIB_HAS(setp_gt_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_gt_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_gt_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_gt_and_u64, sm_75_348112)
PTXLIB_HAS(setp_gt_and_s64, sm_75_348112)
PTXLIB_HAS(setp_gt_or_u64, sm_75_348112)
PTXLIB_HAS(setp_gt_or_s64, sm_75_348112)
PTXLIB_HAS(setp_ge_u16, sm_75_348112)
PTXLIB_HAS(setp_ge_u32, sm_75_348112)
PTXLIB_HAS(setp_ge_u64, sm_75_348112)
PTXLIB_HAS(setp_ge_s16, sm_75_348112)
PTXLIB_HAS(setp_ge_s32, sm_75_348112)
PTXLIB_HAS(setp_ge_s64, sm_75_348112)
PTXLIB_HAS(setp_ge_and_u32, sm_75_348112)
PTXLIB_HAS(setp_ge_and_s32, sm_75_348112)
PTXLIB_HAS(setp_ge_and_f32, sm_75_348112)
PTXLIB_HAS(setp_ge_or_u32, sm_75_348112)
PTXLIB_HAS(setp_ge_or_s32, sm_75_348112)
PTXLIB_HAS(setp_ge_or_f32, sm_75_348112)
PTXLIB_HAS(setp_ge_xor_u32, sm_75_348112)
PTXLIB_HAS(setp_ge_xor_s32, sm_75_348112)
PTXLIB_HAS(setp_ge_xor_f32, sm_75_348112)
PTXLIB_HAS(setp_ge_and_u64, sm_75_348112)
PTXLIB_HAS(setp_ge_and_s64, sm_75_348112)
PTXLIB_HAS(setp_ge_or_u64, sm_75_348112)
PTXLIB_HAS(setp_ge_or_s64, sm_75_348112)
PTXLIB_HAS(setp_lo_u16, sm_75_348112)
PTXLIB_HAS(setp_lo_u32, sm_75_348112)
PTXLIB_HAS(setp_lo_u64, sm_75_348112)
PTXLIB_HAS(setp_ls_u16, sm_75_348112)
PTXLIB_HAS(setp_ls_u32, sm_75_348112)
PTXLIB_HAS(setp_ls_u64, sm_75_348112)
PTXLIB_HAS(setp_hi_u16, sm_75_348112)
PTXLIB_HAS(setp_hi_u32, sm_75_348112)
PTXLIB_HAS(setp_hi_u64, sm_75_348112)
PTXLIB_HAS(setp_hs_u16, sm_75_348112)
PTXLIB_HAS(setp_hs_u32, sm_75_348112)
PTXLIB_HAS(setp_hs_u64, sm_75_348112)
PTXLIB_HAS(setp_eq_f32, sm_75_348112)
PTXLIB_HAS(setp_eq_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_eq_f64, sm_75_348112)
PTXLIB_HAS(setp_ne_f32, sm_75_348112)
PTXLIB_HAS(setp_ne_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_ne_f64, sm_75_348112)
PTXLIB_HAS(setp_lt_f32, sm_75_348112)
PTXLIB_HAS(setp_lt_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_lt_f64, sm_75_348112)
PTXLIB_HAS(setp_le_f32, sm_75_348112)
PTXLIB_HAS(setp_le_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_le_f64, sm_75_348112)
PTXLIB_HAS(setp_gt_f32, sm_75_348112)
PTXLIB_HAS(setp_gt_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_gt_f64, sm_75_348112)
PTXLIB_HAS(setp_ge_f32, sm_75_348112)
PTXLIB_HAS(setp_ge_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_ge_f64, sm_75_348112)
PTXLIB_HAS(setp_equ_f32, sm_75_348112)
PTXLIB_HAS(setp_equ_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_equ_f64, sm_75_348112)
PTXLIB_HAS(setp_neu_f32, sm_75_348112)
PTXLIB_HAS(setp_neu_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_neu_f64, sm_75_348112)
PTXLIB_HAS(setp_ltu_f32, sm_75_348112)
PTXLIB_HAS(setp_ltu_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_ltu_f64, sm_75_348112)
PTXLIB_HAS(setp_leu_f32, sm_75_348112)
PTXLIB_HAS(setp_leu_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_leu_f64, sm_75_348112)
PTXLIB_HAS(setp_gtu_f32, sm_75_348112)
PTXLIB_HAS(setp_gtu_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_gtu_f64, sm_75_348112)
PTXLIB_HAS(setp_geu_f32, sm_75_348112)
PTXLIB_HAS(setp_geu_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_geu_f64, sm_75_348112)
PTXLIB_HAS(setp_num_f32, sm_75_348112)
PTXLIB_HAS(setp_num_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_num_f64, sm_75_348112)
PTXLIB_HAS(setp_nan_f32, sm_75_348112)
PTXLIB_HAS(setp_nan_ftz_f32, sm_75_348112)
PTXLIB_HAS(setp_nan_f64, sm_75_348112)
PTXLIB_HAS(setp_eq_f16, sm_75_0b6376)
PTXLIB_HAS(setp_eq_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_eq_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_ne_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ne_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ne_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_lt_f16, sm_75_0b6376)
PTXLIB_HAS(setp_lt_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_lt_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_le_f16, sm_75_0b6376)
PTXLIB_HAS(setp_le_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_le_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_gt_f16, sm_75_0b6376)
PTXLIB_HAS(setp_gt_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_gt_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_ge_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ge_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ge_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_equ_f16, sm_75_0b6376)
PTXLIB_HAS(setp_equ_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_equ_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_neu_f16, sm_75_0b6376)
PTXLIB_HAS(setp_neu_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_neu_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_ltu_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ltu_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_ltu_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_leu_f16, sm_75_0b6376)
PTXLIB_HAS(setp_leu_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_leu_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_gtu_f16, sm_75_0b6376)
PTXLIB_HAS(setp_gtu_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_gtu_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_geu_f16, sm_75_0b6376)
PTXLIB_HAS(setp_geu_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_geu_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_num_f16, sm_75_0b6376)
PTXLIB_HAS(setp_num_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_num_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_nan_f16, sm_75_0b6376)
PTXLIB_HAS(setp_nan_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(setp_nan_bf16, sm_90_9fb93f)
PTXLIB_HAS(setp_eq_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_eq_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_eq_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_ne_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ne_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ne_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_lt_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_lt_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_lt_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_le_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_le_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_le_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_gt_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_gt_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_gt_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_ge_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ge_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ge_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_equ_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_equ_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_equ_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_neu_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_neu_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_neu_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_ltu_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ltu_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_ltu_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_leu_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_leu_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_leu_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_gtu_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_gtu_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_gtu_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_geu_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_geu_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_geu_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_num_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_num_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_num_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(setp_nan_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_nan_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(setp_nan_bf16x2, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
