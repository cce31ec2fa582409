// Written by `catalog gen` as include/ptxlib/mma_sp_fp8.cuh. Do not edit.
// Sparse warp-wide matrix products of e4m3 and e5m2.
#ifndef PTXLIB_FAMILY_MMA_SP_FP8_CUH
#define PTXLIB_FAMILY_MMA_SP_FP8_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_120a_a4ece7
#define PTXLIB_NEEDS_sm_120a_a4ece7 "sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7. With nvcc write -gencode=arch=compute_120a,code=sm_120a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_120a_a4ece7,
    unprobed | sm_120a | sm_120f | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_89_b6a926
#define PTXLIB_NEEDS_sm_89_b6a926 "sm_89 and later, PTX 8.4"
PTXLIB_GATE(sm_89_b6a926,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, sm_89 | sm_90 |
    sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_89_f0393b
#define PTXLIB_NEEDS_sm_89_f0393b "sm_89 and later, PTX 8.5"
PTXLIB_GATE(sm_89_f0393b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<85, sm_89 | sm_90 |
    sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on floats across a warp, where half of A is zeros. A stores two of every four elements,
// and the `metadata` of every lane says which. With `ordered_metadata`, which is faster on some targets, the
// indices of each group must ascend from the low bits. All 32 lanes take part, each with its fragment of every
// matrix.

// mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.4]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, sm_89_b6a926)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.4]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, sm_89_b6a926)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.4]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, sm_89_b6a926)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.4]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, sm_89_b6a926)
  asm volatile(
    "mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, sm_89_f0393b)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, sm_89_f0393b)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, sm_89_f0393b)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 d, a, b, c, metadata, selector;  [sm_89 and later, PTX 8.5]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, sm_89_f0393b)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e4m3.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e4m3.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e4m3.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e4m3.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e5m2.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e5m2.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e5m2.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.e5m2.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, sm_89_b6a926)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32, sm_89_f0393b)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32, sm_89_f0393b)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32, sm_89_f0393b)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32, sm_89_f0393b)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16, sm_120a_a4ece7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
