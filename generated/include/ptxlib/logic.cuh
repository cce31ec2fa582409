// Written by `catalog gen` as include/ptxlib/logic.cuh. Do not edit.
// Bitwise logic, three-input truth tables (`lop3`), shifts and funnel shifts.
#ifndef PTXLIB_FAMILY_LOGIC_CUH
#define PTXLIB_FAMILY_LOGIC_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_4661fb
#define PTXLIB_NEEDS_sm_75_4661fb "sm_75 and later, PTX 8.2"
PTXLIB_GATE(sm_75_4661fb,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<82, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// The bits that are set in both `a` and `b`.

// and.pred d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool and_pred(arg::pred a, arg::pred b) {
  uint32_t d{};
  PTXLIB_REQUIRE(and_pred, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    ".reg .pred _b;\n"
    "setp.ne.u32 _b, %2, 0;\n"
    "and.pred _d, _a, _b;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits));
  return d != 0;
}

// and.b16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t and_b16(arg::b16 a, arg::b16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(and_b16, sm_75_348112)
  asm("and.b16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// and.b32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t and_b32(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(and_b32, sm_75_348112)
  asm("and.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// and.b64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t and_b64(arg::b64 a, arg::b64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(and_b64, sm_75_348112)
  asm("and.b64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The bits that are set in `a`, in `b` or in both.

// or.pred d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool or_pred(arg::pred a, arg::pred b) {
  uint32_t d{};
  PTXLIB_REQUIRE(or_pred, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    ".reg .pred _b;\n"
    "setp.ne.u32 _b, %2, 0;\n"
    "or.pred _d, _a, _b;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits));
  return d != 0;
}

// or.b16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t or_b16(arg::b16 a, arg::b16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(or_b16, sm_75_348112)
  asm("or.b16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// or.b32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t or_b32(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(or_b32, sm_75_348112)
  asm("or.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// or.b64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t or_b64(arg::b64 a, arg::b64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(or_b64, sm_75_348112)
  asm("or.b64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The bits in which `a` and `b` differ.

// xor.pred d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool xor_pred(arg::pred a, arg::pred b) {
  uint32_t d{};
  PTXLIB_REQUIRE(xor_pred, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    ".reg .pred _b;\n"
    "setp.ne.u32 _b, %2, 0;\n"
    "xor.pred _d, _a, _b;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(b.bits));
  return d != 0;
}

// xor.b16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t xor_b16(arg::b16 a, arg::b16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(xor_b16, sm_75_348112)
  asm("xor.b16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// xor.b32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t xor_b32(arg::b32 a, arg::b32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(xor_b32, sm_75_348112)
  asm("xor.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// xor.b64 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t xor_b64(arg::b64 a, arg::b64 b) {
  uint64_t d{};
  PTXLIB_REQUIRE(xor_b64, sm_75_348112)
  asm("xor.b64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "l"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Flips every bit of `a`.

// not.pred d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool not_pred(arg::pred a) {
  uint32_t d{};
  PTXLIB_REQUIRE(not_pred, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "not.pred _d, _a;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits));
  return d != 0;
}

// not.b16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t not_b16(arg::b16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(not_b16, sm_75_348112)
  asm("not.b16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// not.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t not_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(not_b32, sm_75_348112)
  asm("not.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// not.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t not_b64(arg::b64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(not_b64, sm_75_348112)
  asm("not.b64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Gives 1 where `a` is zero, and 0 otherwise.

// cnot.b16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cnot_b16(arg::b16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cnot_b16, sm_75_348112)
  asm("cnot.b16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cnot.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t cnot_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cnot_b32, sm_75_348112)
  asm("cnot.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// cnot.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cnot_b64(arg::b64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(cnot_b64, sm_75_348112)
  asm("cnot.b64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Any bitwise function of three inputs, given by its truth table `lut`. To get `lut`, apply the function to a =
// 0xf0, b = 0xcc and c = 0xaa: `(a & b) | c` is 0xea, and `a ^ b ^ c` is 0x96.

// lop3.b32 d, a, b, c, lut;  [sm_75 and later, PTX 6.3]
template <int lut, class Late = void>
PTXLIB_FN uint32_t lop3_b32(arg::b32 a, arg::b32 b, arg::b32 c) {
  static_assert(detail::waived<Late> ? 1 : 0 <= lut && lut <= 255,
    "ptxlib::lop3_b32 needs lut in 0..255");
  uint32_t d{};
  PTXLIB_REQUIRE(lop3_b32, sm_75_348112)
  asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits), "n"(lut));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`. Without `sink`, the
// function's value is returned before that answer. To get `lut`, apply the function to a = 0xf0, b = 0xcc and c =
// 0xaa: `(a & b) | c` is 0xea, and `a ^ b ^ c` is 0x96.

// lop3.or.b32 d|p, a, b, c, lut, q;  [sm_75 and later, PTX 8.2]
template <int lut, class Late = void>
PTXLIB_FN results<uint32_t, bool> lop3_or_b32(arg::b32 a, arg::b32 b, arg::b32 c, arg::pred q) {
  static_assert(detail::waived<Late> ? 1 : 0 <= lut && lut <= 255,
    "ptxlib::lop3_or_b32 needs lut in 0..255");
  uint32_t d{};
  uint32_t p{};
  PTXLIB_REQUIRE(lop3_or_b32, sm_75_4661fb)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _q;\n"
    "setp.ne.u32 _q, %6, 0;\n"
    "lop3.or.b32 %0|_p, %2, %3, %4, %5, _q;\n"
    "selp.u32 %1, 1, 0, _p;\n"
    "}"
    : "=r"(d), "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "n"(lut), "r"(q.bits));
  return {d, p != 0};
}

// lop3.or.b32 _|p, a, b, c, lut, q;  [sm_75 and later, PTX 8.2]
template <int lut, class Late = void>
PTXLIB_FN bool lop3_or_b32_sink(arg::b32 a, arg::b32 b, arg::b32 c, arg::pred q) {
  static_assert(detail::waived<Late> ? 1 : 0 <= lut && lut <= 255,
    "ptxlib::lop3_or_b32_sink needs lut in 0..255");
  uint32_t p{};
  PTXLIB_REQUIRE(lop3_or_b32_sink, sm_75_4661fb)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _q;\n"
    "setp.ne.u32 _q, %5, 0;\n"
    "lop3.or.b32 _|_p, %1, %2, %3, %4, _q;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "n"(lut), "r"(q.bits));
  return p != 0;
}

// lop3.and.b32 d|p, a, b, c, lut, q;  [sm_75 and later, PTX 8.2]
template <int lut, class Late = void>
PTXLIB_FN results<uint32_t, bool> lop3_and_b32(arg::b32 a, arg::b32 b, arg::b32 c, arg::pred q) {
  static_assert(detail::waived<Late> ? 1 : 0 <= lut && lut <= 255,
    "ptxlib::lop3_and_b32 needs lut in 0..255");
  uint32_t d{};
  uint32_t p{};
  PTXLIB_REQUIRE(lop3_and_b32, sm_75_4661fb)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _q;\n"
    "setp.ne.u32 _q, %6, 0;\n"
    "lop3.and.b32 %0|_p, %2, %3, %4, %5, _q;\n"
    "selp.u32 %1, 1, 0, _p;\n"
    "}"
    : "=r"(d), "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "n"(lut), "r"(q.bits));
  return {d, p != 0};
}

// lop3.and.b32 _|p, a, b, c, lut, q;  [sm_75 and later, PTX 8.2]
template <int lut, class Late = void>
PTXLIB_FN bool lop3_and_b32_sink(arg::b32 a, arg::b32 b, arg::b32 c, arg::pred q) {
  static_assert(detail::waived<Late> ? 1 : 0 <= lut && lut <= 255,
    "ptxlib::lop3_and_b32_sink needs lut in 0..255");
  uint32_t p{};
  PTXLIB_REQUIRE(lop3_and_b32_sink, sm_75_4661fb)
  asm(
    "{\n"
    ".reg .pred _p;\n"
    ".reg .pred _q;\n"
    "setp.ne.u32 _q, %5, 0;\n"
    "lop3.and.b32 _|_p, %1, %2, %3, %4, _q;\n"
    "selp.u32 %0, 1, 0, _p;\n"
    "}"
    : "=r"(p)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "n"(lut), "r"(q.bits));
  return p != 0;
}

// ----------------------------------------------------------------------------------------------------
// Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right). `.clamp` caps
// `shift` at 32, and `.wrap` takes it modulo 32. Pass one value as both words to rotate it.

// shf.l.clamp.b32 d, lo, hi, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shf_l_clamp_b32(arg::b32 lo, arg::b32 hi, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shf_l_clamp_b32, sm_75_348112)
  asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(lo.bits), "r"(hi.bits), "r"(shift.bits));
  return d;
}

// shf.l.wrap.b32 d, lo, hi, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shf_l_wrap_b32(arg::b32 lo, arg::b32 hi, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shf_l_wrap_b32, sm_75_348112)
  asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(lo.bits), "r"(hi.bits), "r"(shift.bits));
  return d;
}

// shf.r.clamp.b32 d, lo, hi, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shf_r_clamp_b32(arg::b32 lo, arg::b32 hi, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shf_r_clamp_b32, sm_75_348112)
  asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(lo.bits), "r"(hi.bits), "r"(shift.bits));
  return d;
}

// shf.r.wrap.b32 d, lo, hi, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shf_r_wrap_b32(arg::b32 lo, arg::b32 hi, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shf_r_wrap_b32, sm_75_348112)
  asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(lo.bits), "r"(hi.bits), "r"(shift.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Shifts `a` left. Unlike in C++, a `shift` of the type's width or more is defined, and gives 0.

// shl.b16 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t shl_b16(arg::b16 a, arg::u32 shift) {
  uint16_t d{};
  PTXLIB_REQUIRE(shl_b16, sm_75_348112)
  asm("shl.b16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "r"(shift.bits));
  return d;
}

// shl.b32 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shl_b32(arg::b32 a, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shl_b32, sm_75_348112)
  asm("shl.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(shift.bits));
  return d;
}

// shl.b64 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t shl_b64(arg::b64 a, arg::u32 shift) {
  uint64_t d{};
  PTXLIB_REQUIRE(shl_b64, sm_75_348112)
  asm("shl.b64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "r"(shift.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Shifts `a` right, filling with its sign for signed types and with zeros for the others. Unlike in C++, a `shift`
// of the type's width or more is defined, and leaves only the fill.

// shr.b16 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t shr_b16(arg::b16 a, arg::u32 shift) {
  uint16_t d{};
  PTXLIB_REQUIRE(shr_b16, sm_75_348112)
  asm("shr.b16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "r"(shift.bits));
  return d;
}

// shr.b32 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shr_b32(arg::b32 a, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shr_b32, sm_75_348112)
  asm("shr.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(shift.bits));
  return d;
}

// shr.b64 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t shr_b64(arg::b64 a, arg::u32 shift) {
  uint64_t d{};
  PTXLIB_REQUIRE(shr_b64, sm_75_348112)
  asm("shr.b64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "r"(shift.bits));
  return d;
}

// shr.u16 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t shr_u16(arg::u16 a, arg::u32 shift) {
  uint16_t d{};
  PTXLIB_REQUIRE(shr_u16, sm_75_348112)
  asm("shr.u16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "r"(shift.bits));
  return d;
}

// shr.u32 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shr_u32(arg::u32 a, arg::u32 shift) {
  uint32_t d{};
  PTXLIB_REQUIRE(shr_u32, sm_75_348112)
  asm("shr.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(shift.bits));
  return d;
}

// shr.u64 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t shr_u64(arg::u64 a, arg::u32 shift) {
  uint64_t d{};
  PTXLIB_REQUIRE(shr_u64, sm_75_348112)
  asm("shr.u64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "r"(shift.bits));
  return d;
}

// shr.s16 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int16_t shr_s16(arg::s16 a, arg::u32 shift) {
  int16_t d{};
  PTXLIB_REQUIRE(shr_s16, sm_75_348112)
  asm("shr.s16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "r"(shift.bits));
  return d;
}

// shr.s32 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t shr_s32(arg::s32 a, arg::u32 shift) {
  int32_t d{};
  PTXLIB_REQUIRE(shr_s32, sm_75_348112)
  asm("shr.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(shift.bits));
  return d;
}

// shr.s64 d, a, shift;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t shr_s64(arg::s64 a, arg::u32 shift) {
  int64_t d{};
  PTXLIB_REQUIRE(shr_s64, sm_75_348112)
  asm("shr.s64 %0, %1, %2;" : "=l"(d) : "l"(a.bits), "r"(shift.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(and_pred, sm_75_348112)
PTXLIB_HAS(and_b16, sm_75_348112)
PTXLIB_HAS(and_b32, sm_75_348112)
PTXLIB_HAS(and_b64, sm_75_348112)
PTXLIB_HAS(or_pred, sm_75_348112)
PTXLIB_HAS(or_b16, sm_75_348112)
PTXLIB_HAS(or_b32, sm_75_348112)
PTXLIB_HAS(or_b64, sm_75_348112)
PTXLIB_HAS(xor_pred, sm_75_348112)
PTXLIB_HAS(xor_b16, sm_75_348112)
PTXLIB_HAS(xor_b32, sm_75_348112)
PTXLIB_HAS(xor_b64, sm_75_348112)
PTXLIB_HAS(not_pred, sm_75_348112)
PTXLIB_HAS(not_b16, sm_75_348112)
PTXLIB_HAS(not_b32, sm_75_348112)
PTXLIB_HAS(not_b64, sm_75_348112)
PTXLIB_HAS(cnot_b16, sm_75_348112)
PTXLIB_HAS(cnot_b32, sm_75_348112)
PTXLIB_HAS(cnot_b64, sm_75_348112)
PTXLIB_HAS(lop3_b32, sm_75_348112)
PTXLIB_HAS(lop3_or_b32, sm_75_4661fb)
PTXLIB_HAS(lop3_or_b32_sink, sm_75_4661fb)
PTXLIB_HAS(lop3_and_b32, sm_75_4661fb)
PTXLIB_HAS(lop3_and_b32_sink, sm_75_4661fb)
PTXLIB_HAS(shf_l_clamp_b32, sm_75_348112)
PTXLIB_HAS(shf_l_wrap_b32, sm_75_348112)
PTXLIB_HAS(shf_r_clamp_b32, sm_75_348112)
PTXLIB_HAS(shf_r_wrap_b32, sm_75_348112)
PTXLIB_HAS(shl_b16, sm_75_348112)
PTXLIB_HAS(shl_b32, sm_75_348112)
PTXLIB_HAS(shl_b64, sm_75_348112)
PTXLIB_HAS(shr_b16, sm_75_348112)
PTXLIB_HAS(shr_b32, sm_75_348112)
PTXLIB_HAS(shr_b64, sm_75_348112)
PTXLIB_HAS(shr_u16, sm_75_348112)
PTXLIB_HAS(shr_u32, sm_75_348112)
PTXLIB_HAS(shr_u64, sm_75_348112)
PTXLIB_HAS(shr_s16, sm_75_348112)
PTXLIB_HAS(shr_s32, sm_75_348112)
PTXLIB_HAS(shr_s64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
