// Written by `catalog gen` as include/ptxlib/mma_sp_int.cuh. Do not edit.
// Sparse warp-wide matrix products of 8-bit and 4-bit integers.
#ifndef PTXLIB_FAMILY_MMA_SP_INT_CUH
#define PTXLIB_FAMILY_MMA_SP_INT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_5a6ef7
#define PTXLIB_NEEDS_sm_80_5a6ef7 "sm_80 and later, PTX 8.5"
PTXLIB_GATE(sm_80_5a6ef7,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<85, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_840518
#define PTXLIB_NEEDS_sm_80_840518 "sm_80 and later, PTX 7.1"
PTXLIB_GATE(sm_80_840518,
    unprobed | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a |
    sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 |
    sm_121a | sm_121f | from_ptx<71, sm_80>)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on integers across a warp, where half of A is zeros. Sums wrap, or clamp with `satfinite`.
// A stores two of every four bytes, and `metadata` says which. In the smaller shape of a type, `selector` picks the
// pair of lanes in each four that supplies it; in the larger, every lane does. With `ordered_metadata`, which is
// faster on some targets, the indices of each group must ascend from the low bits. All 32 lanes take part, each
// with its fragment of every matrix.

// mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 7.1]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, sm_80_840518)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 2> a, arg::list<arg::b32, 2> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 1,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32 needs selector in 0..1");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32 d, a, b, c, metadata, selector;  [sm_80 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<int32_t, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::s32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : 0 <= selector && selector <= 0,
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32 needs selector in 0..0");
  vec<int32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, sm_80_5a6ef7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, sm_80_840518)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, sm_80_5a6ef7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, sm_80_5a6ef7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
