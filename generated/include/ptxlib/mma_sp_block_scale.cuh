// Written by `catalog gen` as include/ptxlib/mma_sp_block_scale.cuh. Do not edit.
// Sparse warp-wide matrix products with a scale for each block of inputs, as in the MX and NVFP4 formats.
#ifndef PTXLIB_FAMILY_MMA_SP_BLOCK_SCALE_CUH
#define PTXLIB_FAMILY_MMA_SP_BLOCK_SCALE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_120a_58b8d1
#define PTXLIB_NEEDS_sm_120a_58b8d1 "sm_120a, sm_121a, PTX 9.1. With nvcc write -gencode=arch=compute_120a,code=sm_120a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_120a_58b8d1,
    unprobed | from_ptx<91, sm_120a | sm_121a>)
#endif

#ifndef PTXLIB_NEEDS_sm_120a_a4ece7
#define PTXLIB_NEEDS_sm_120a_a4ece7 "sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7. With nvcc write -gencode=arch=compute_120a,code=sm_120a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_120a_a4ece7,
    unprobed | sm_120a | sm_120f | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_120a_aa9d3c
#define PTXLIB_NEEDS_sm_120a_aa9d3c "sm_120a, sm_121a, PTX 8.7. With nvcc write -gencode=arch=compute_120a,code=sm_120a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_120a_aa9d3c,
    unprobed | sm_120a | sm_121a)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on a sparse A of 8-, 6- or 4-bit floats with block scales. A stores two of every four
// elements, and the `metadata` of every lane says which. The indices of each group must ascend from the low bits.
// Every input takes a byte: a 6-bit value in bits 0 to 5, a 4-bit value in bits 2 to 5. Each row of A and column of
// B has one scale. In each four lanes, pair `a_thread` (0 or 1) supplies the scales of A and lane `b_thread` (0 to
// 3) those of B. `a_byte` and `b_byte` (0 to 3) pick the byte that holds the scale. All 32 lanes take part, each
// with its fragment of every matrix.

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on a sparse A of 4-bit floats with block scales. A stores two of every four pairs of
// elements, and the `metadata` of every lane says which. The indices of each group must ascend from the low bits.
// Inputs are packed eight to a register. In each four lanes, pair `a_thread` (0 or 1) supplies the scales of A and
// lane `b_thread` (0 to 3) those of B. With `2X`, the default of `mxf4`, a row of A or column of B has two scales,
// from byte `a_byte` or `b_byte` (0 or 2) on; with `4X` it has four, and both must be 0. All 32 lanes take part,
// each with its fragment of every matrix.

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a, sm_121a, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a, sm_121a, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a, sm_121a, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue8m0 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a, sm_121a, PTX 9.1]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue8m0(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue8m0 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_58b8d1)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue8m0 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 d, a, b, c, metadata, selector, a_scales, {a_byte, a_thread}, b_scales, {b_byte, b_thread};  [sm_120a, sm_121a, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata,
    arg::b32 a_scales, arg::u16 a_byte, arg::u16 a_thread, arg::b32 b_scales, arg::u16 b_byte, arg::u16 b_thread) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3, sm_120a_aa9d3c)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, {%19, %20}, %21, {%22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector), "r"(a_scales.bits), "h"(a_byte.bits), "h"(a_thread.bits), "r"(b_scales.bits), "h"(b_byte.bits),
      "h"(b_thread.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_2X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_aa9d3c)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue8m0, sm_120a_58b8d1)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_kind_mxf4nvf4_block_scale_scale_vec_4X_f32_e2m1_e2m1_f32_ue4m3, sm_120a_aa9d3c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
