// Written by `catalog gen` as include/ptxlib/mma_fp8.cuh. Do not edit.
// Warp-wide matrix products of e4m3 and e5m2.
#ifndef PTXLIB_FAMILY_MMA_FP8_CUH
#define PTXLIB_FAMILY_MMA_FP8_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_89_26a083
#define PTXLIB_NEEDS_sm_89_26a083 "sm_89 and later, PTX 8.7"
PTXLIB_GATE(sm_89_26a083,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<87, sm_89 | sm_90 | sm_90a | sm_100 |
    sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_89_b6a926
#define PTXLIB_NEEDS_sm_89_b6a926 "sm_89 and later, PTX 8.4"
PTXLIB_GATE(sm_89_b6a926,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, sm_89 | sm_90 |
    sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on floats across a warp. All 32 lanes take part, each with its fragment of every matrix.
// Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and, with 16 rows, in row l / 4 + 8.

// mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e4m3.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e4m3.f16 {%0, %1}, {%2, %3}, {%4}, {%5, %6};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e5m2.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e5m2.f16 {%0, %1}, {%2, %3}, {%4}, {%5, %6};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16 {%0, %1}, {%2, %3}, {%4}, {%5, %6};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e5m2.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e5m2.f16 {%0, %1}, {%2, %3}, {%4}, {%5, %6};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e4m3.f32 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e5m2.f32 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e4m3.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e5m2.f16 d, a, b, c;  [sm_89 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16, sm_89_26a083)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 d, a, b, c;  [sm_89 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32, sm_89_b6a926)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 d, a, b, c;  [sm_89 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32, sm_89_b6a926)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 d, a, b, c;  [sm_89 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32, sm_89_b6a926)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32 d, a, b, c;  [sm_89 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32, sm_89_b6a926)
  asm volatile(
    "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16, sm_89_26a083)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32, sm_89_b6a926)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
