// Written by `catalog gen` as include/ptxlib/mma_int.cuh. Do not edit.
// Warp-wide matrix products of 8-bit, 4-bit and single-bit integers.
#ifndef PTXLIB_FAMILY_MMA_INT_CUH
#define PTXLIB_FAMILY_MMA_INT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_6c8820
#define PTXLIB_NEEDS_sm_75_6c8820 "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_6c8820,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_918a12
#define PTXLIB_NEEDS_sm_75_918a12 "sm_75 and later, PTX 7.0"
PTXLIB_GATE(sm_75_918a12,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<70, sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_840518
#define PTXLIB_NEEDS_sm_80_840518 "sm_80 and later, PTX 7.1"
PTXLIB_GATE(sm_80_840518,
    unprobed | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a |
    sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 |
    sm_121a | sm_121f | from_ptx<71, sm_80>)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on integers across a warp. Sums wrap, or clamp with `satfinite`. All 32 lanes take part,
// each with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and,
// with 16 rows, in row l / 4 + 8.

// mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 1> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.u8.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.u4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.u4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.s4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.s4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.u4.s32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.u4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.s4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.u4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.s32.u4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds to C the number of bits set in the AND or XOR of each row of A and column of B. All 32 lanes take part, each
// with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and, with 16
// rows, in row l / 4 + 8.

// mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.and.popc d, a, b, c;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
  asm volatile(
    "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.and.popc {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc d, a, b, c;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc, sm_75_918a12)
  asm volatile(
    "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.and.popc d, a, b, c;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
  asm volatile(
    "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.and.popc {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc d, a, b, c;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
  asm volatile(
    "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c) {
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
PTXLIB_HAS(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc, sm_75_918a12)
PTXLIB_HAS(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
PTXLIB_HAS(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc, sm_80_840518)
PTXLIB_HAS(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc, sm_80_374584)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
