// Written by `catalog gen` as include/ptxlib/mov.cuh. Do not edit.
// Copying registers, and packing them into wider ones or taking those apart.
#ifndef PTXLIB_FAMILY_MOV_CUH
#define PTXLIB_FAMILY_MOV_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_ab9482
#define PTXLIB_NEEDS_sm_75_ab9482 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_ab9482,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Copies `a`, whatever its bits stand for. With `.v2` or `.v4` it is a short vector of registers.

// mov.pred d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool mov_pred(arg::pred a) {
  uint32_t d{};
  PTXLIB_REQUIRE(mov_pred, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "mov.pred _d, _a;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits));
  return d != 0;
}

// mov.b16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mov_b16(arg::b16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(mov_b16, sm_75_348112)
  asm("mov.b16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// mov.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mov_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(mov_b32, sm_75_348112)
  asm("mov.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// mov.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mov_b64(arg::b64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(mov_b64, sm_75_348112)
  asm("mov.b64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// mov.v2.b16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> mov_v2_b16(arg::list<arg::b16, 2> a) {
  vec<uint16_t, 2> d{};
  PTXLIB_REQUIRE(mov_v2_b16, sm_75_348112)
  asm("mov.v2.b16 {%0, %1}, {%2, %3};" : "=h"(d[0]), "=h"(d[1]) : "h"(a.bits[0]), "h"(a.bits[1]));
  return d;
}

// mov.v2.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mov_v2_b32(arg::list<arg::b32, 2> a) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mov_v2_b32, sm_75_348112)
  asm("mov.v2.b32 {%0, %1}, {%2, %3};" : "=r"(d[0]), "=r"(d[1]) : "r"(a.bits[0]), "r"(a.bits[1]));
  return d;
}

// mov.v2.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> mov_v2_b64(arg::list<arg::b64, 2> a) {
  vec<uint64_t, 2> d{};
  PTXLIB_REQUIRE(mov_v2_b64, sm_75_348112)
  asm("mov.v2.b64 {%0, %1}, {%2, %3};" : "=l"(d[0]), "=l"(d[1]) : "l"(a.bits[0]), "l"(a.bits[1]));
  return d;
}

// mov.v4.b16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> mov_v4_b16(arg::list<arg::b16, 4> a) {
  vec<uint16_t, 4> d{};
  PTXLIB_REQUIRE(mov_v4_b16, sm_75_348112)
  asm(
    "mov.v4.b16 {%0, %1, %2, %3}, {%4, %5, %6, %7};"
    : "=h"(d[0]), "=h"(d[1]), "=h"(d[2]), "=h"(d[3])
    : "h"(a.bits[0]), "h"(a.bits[1]), "h"(a.bits[2]), "h"(a.bits[3]));
  return d;
}

// mov.v4.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> mov_v4_b32(arg::list<arg::b32, 4> a) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(mov_v4_b32, sm_75_348112)
  asm(
    "mov.v4.b32 {%0, %1, %2, %3}, {%4, %5, %6, %7};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Joins two halves into one value, with `lo` in the lower bits.

// mov.b16 d, {lo, hi};  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mov_b16_pack(arg::b8 lo, arg::b8 hi) {
  uint16_t d{};
  PTXLIB_REQUIRE(mov_b16_pack, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _lo;\n"
    "mov.b16 {_lo, _}, %1;\n"
    ".reg .b8 _hi;\n"
    "mov.b16 {_hi, _}, %2;\n"
    "mov.b16 %0, {_lo, _hi};\n"
    "}"
    : "=h"(d)
    : "h"(lo.bits), "h"(hi.bits));
  return d;
}

// mov.b32 d, {lo, hi};  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mov_b32_pack(arg::b16 lo, arg::b16 hi) {
  uint32_t d{};
  PTXLIB_REQUIRE(mov_b32_pack, sm_75_348112)
  asm("mov.b32 %0, {%1, %2};" : "=r"(d) : "h"(lo.bits), "h"(hi.bits));
  return d;
}

// mov.b64 d, {lo, hi};  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mov_b64_pack(arg::b32 lo, arg::b32 hi) {
  uint64_t d{};
  PTXLIB_REQUIRE(mov_b64_pack, sm_75_348112)
  asm("mov.b64 %0, {%1, %2};" : "=l"(d) : "r"(lo.bits), "r"(hi.bits));
  return d;
}

// mov.b128 d, {lo, hi};  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 mov_b128_pack(arg::b64 lo, arg::b64 hi) {
  b128 d{};
  PTXLIB_REQUIRE(mov_b128_pack, sm_75_ab9482)
  asm(
    "{\n"
    ".reg .b128 _d;\n"
    "mov.b128 _d, {%2, %3};\n"
    "mov.b128 {%0, %1}, _d;\n"
    "}"
    : "=l"(d.lo), "=l"(d.hi)
    : "l"(lo.bits), "l"(hi.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Splits `a` into its halves, the lower one first.

// mov.b16 {lo, hi}, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint8_t, uint8_t> mov_b16_unpack(arg::b16 a) {
  uint16_t lo{};
  uint16_t hi{};
  PTXLIB_REQUIRE(mov_b16_unpack, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _lo;\n"
    ".reg .b8 _hi;\n"
    "mov.b16 {_lo, _hi}, %2;\n"
    "mov.b16 %0, {_lo, 0};\n"
    "mov.b16 %1, {_hi, 0};\n"
    "}"
    : "=h"(lo), "=h"(hi)
    : "h"(a.bits));
  return {static_cast<uint8_t>(lo), static_cast<uint8_t>(hi)};
}

// mov.b32 {lo, hi}, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint16_t, uint16_t> mov_b32_unpack(arg::b32 a) {
  uint16_t lo{};
  uint16_t hi{};
  PTXLIB_REQUIRE(mov_b32_unpack, sm_75_348112)
  asm("mov.b32 {%0, %1}, %2;" : "=h"(lo), "=h"(hi) : "r"(a.bits));
  return {lo, hi};
}

// mov.b64 {lo, hi}, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> mov_b64_unpack(arg::b64 a) {
  uint32_t lo{};
  uint32_t hi{};
  PTXLIB_REQUIRE(mov_b64_unpack, sm_75_348112)
  asm("mov.b64 {%0, %1}, %2;" : "=r"(lo), "=r"(hi) : "l"(a.bits));
  return {lo, hi};
}

// mov.b128 {lo, hi}, a;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint64_t> mov_b128_unpack(arg::b128 a) {
  uint64_t lo{};
  uint64_t hi{};
  PTXLIB_REQUIRE(mov_b128_unpack, sm_75_ab9482)
  asm(
    "{\n"
    ".reg .b128 _a;\n"
    "mov.b128 _a, {%2, %3};\n"
    "mov.b128 {%0, %1}, _a;\n"
    "}"
    : "=l"(lo), "=l"(hi)
    : "l"(a.bits.lo), "l"(a.bits.hi));
  return {lo, hi};
}

// ----------------------------------------------------------------------------------------------------
// Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.

// mov.b32 d, {x, y, z, w};  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mov_b32_pack4(arg::b8 x, arg::b8 y, arg::b8 z, arg::b8 w) {
  uint32_t d{};
  PTXLIB_REQUIRE(mov_b32_pack4, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _x;\n"
    "mov.b16 {_x, _}, %1;\n"
    ".reg .b8 _y;\n"
    "mov.b16 {_y, _}, %2;\n"
    ".reg .b8 _z;\n"
    "mov.b16 {_z, _}, %3;\n"
    ".reg .b8 _w;\n"
    "mov.b16 {_w, _}, %4;\n"
    "mov.b32 %0, {_x, _y, _z, _w};\n"
    "}"
    : "=r"(d)
    : "h"(x.bits), "h"(y.bits), "h"(z.bits), "h"(w.bits));
  return d;
}

// mov.b64 d, {x, y, z, w};  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t mov_b64_pack4(arg::b16 x, arg::b16 y, arg::b16 z, arg::b16 w) {
  uint64_t d{};
  PTXLIB_REQUIRE(mov_b64_pack4, sm_75_348112)
  asm("mov.b64 %0, {%1, %2, %3, %4};" : "=l"(d) : "h"(x.bits), "h"(y.bits), "h"(z.bits), "h"(w.bits));
  return d;
}

// mov.b128 d, {x, y, z, w};  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 mov_b128_pack4(arg::b32 x, arg::b32 y, arg::b32 z, arg::b32 w) {
  b128 d{};
  PTXLIB_REQUIRE(mov_b128_pack4, sm_75_ab9482)
  asm(
    "{\n"
    ".reg .b128 _d;\n"
    "mov.b128 _d, {%2, %3, %4, %5};\n"
    "mov.b128 {%0, %1}, _d;\n"
    "}"
    : "=l"(d.lo), "=l"(d.hi)
    : "r"(x.bits), "r"(y.bits), "r"(z.bits), "r"(w.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Splits `a` into its quarters, the lowest one first.

// mov.b32 {x, y, z, w}, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint8_t, uint8_t, uint8_t, uint8_t> mov_b32_unpack4(arg::b32 a) {
  uint16_t x{};
  uint16_t y{};
  uint16_t z{};
  uint16_t w{};
  PTXLIB_REQUIRE(mov_b32_unpack4, sm_75_348112)
  asm(
    "{\n"
    ".reg .b8 _x;\n"
    ".reg .b8 _y;\n"
    ".reg .b8 _z;\n"
    ".reg .b8 _w;\n"
    "mov.b32 {_x, _y, _z, _w}, %4;\n"
    "mov.b16 %0, {_x, 0};\n"
    "mov.b16 %1, {_y, 0};\n"
    "mov.b16 %2, {_z, 0};\n"
    "mov.b16 %3, {_w, 0};\n"
    "}"
    : "=h"(x), "=h"(y), "=h"(z), "=h"(w)
    : "r"(a.bits));
  return {static_cast<uint8_t>(x), static_cast<uint8_t>(y), static_cast<uint8_t>(z), static_cast<uint8_t>(w)};
}

// mov.b64 {x, y, z, w}, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint16_t, uint16_t, uint16_t, uint16_t> mov_b64_unpack4(arg::b64 a) {
  uint16_t x{};
  uint16_t y{};
  uint16_t z{};
  uint16_t w{};
  PTXLIB_REQUIRE(mov_b64_unpack4, sm_75_348112)
  asm("mov.b64 {%0, %1, %2, %3}, %4;" : "=h"(x), "=h"(y), "=h"(z), "=h"(w) : "l"(a.bits));
  return {x, y, z, w};
}

// mov.b128 {x, y, z, w}, a;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t, uint32_t, uint32_t> mov_b128_unpack4(arg::b128 a) {
  uint32_t x{};
  uint32_t y{};
  uint32_t z{};
  uint32_t w{};
  PTXLIB_REQUIRE(mov_b128_unpack4, sm_75_ab9482)
  asm(
    "{\n"
    ".reg .b128 _a;\n"
    "mov.b128 _a, {%4, %5};\n"
    "mov.b128 {%0, %1, %2, %3}, _a;\n"
    "}"
    : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
    : "l"(a.bits.lo), "l"(a.bits.hi));
  return {x, y, z, w};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mov_pred, sm_75_348112)
PTXLIB_HAS(mov_b16, sm_75_348112)
PTXLIB_HAS(mov_b32, sm_75_348112)
PTXLIB_HAS(mov_b64, sm_75_348112)
PTXLIB_HAS(mov_v2_b16, sm_75_348112)
PTXLIB_HAS(mov_v2_b32, sm_75_348112)
PTXLIB_HAS(mov_v2_b64, sm_75_348112)
PTXLIB_HAS(mov_v4_b16, sm_75_348112)
PTXLIB_HAS(mov_v4_b32, sm_75_348112)
PTXLIB_HAS(mov_b16_pack, sm_75_348112)
PTXLIB_HAS(mov_b32_pack, sm_75_348112)
PTXLIB_HAS(mov_b64_pack, sm_75_348112)
PTXLIB_HAS(mov_b128_pack, sm_75_ab9482)
PTXLIB_HAS(mov_b16_unpack, sm_75_348112)
PTXLIB_HAS(mov_b32_unpack, sm_75_348112)
PTXLIB_HAS(mov_b64_unpack, sm_75_348112)
PTXLIB_HAS(mov_b128_unpack, sm_75_ab9482)
PTXLIB_HAS(mov_b32_pack4, sm_75_348112)
PTXLIB_HAS(mov_b64_pack4, sm_75_348112)
PTXLIB_HAS(mov_b128_pack4, sm_75_ab9482)
PTXLIB_HAS(mov_b32_unpack4, sm_75_348112)
PTXLIB_HAS(mov_b64_unpack4, sm_75_348112)
PTXLIB_HAS(mov_b128_unpack4, sm_75_ab9482)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
