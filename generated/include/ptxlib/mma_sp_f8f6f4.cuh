// Written by `catalog gen` as include/ptxlib/mma_sp_f8f6f4.cuh. Do not edit.
// Sparse warp-wide matrix products of any two 8-, 6- or 4-bit float types.
#ifndef PTXLIB_FAMILY_MMA_SP_F8F6F4_CUH
#define PTXLIB_FAMILY_MMA_SP_F8F6F4_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_120a_a4ece7
#define PTXLIB_NEEDS_sm_120a_a4ece7 "sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7. With nvcc write -gencode=arch=compute_120a,code=sm_120a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_120a_a4ece7,
    unprobed | sm_120a | sm_120f | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp, where half of A is zeros. Every input takes a
// byte: a 6-bit value in bits 0 to 5, a 4-bit value in bits 2 to 5. A stores two of every four elements, and the
// `metadata` of every lane says which. The indices of each group must ascend from the low bits. All 32 lanes take
// part, each with its fragment of every matrix.

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::packed32, 2> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16 needs selector in 0");
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7, %8, %9}, {%10, %11}, %12, %13;"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(metadata.bits), "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 d, a, b, c, metadata, selector;  [sm_100a and 11 more, PTX 8.6]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, sm_100a_eac0a7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32 d, a, b, c, metadata, selector;  [sm_100a and 11 more, PTX 8.6]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, sm_100a_eac0a7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32 d, a, b, c, metadata, selector;  [sm_100a and 11 more, PTX 8.6]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, sm_100a_eac0a7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32 d, a, b, c, metadata, selector;  [sm_100a and 11 more, PTX 8.6]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32, sm_100a_eac0a7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32 d, a, b, c, metadata, selector;  [sm_120a and 3 more, PTX 8.7]
template <int selector, class Late = void>
PTXLIB_FN vec<float, 4> mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32(
    arg::list<arg::b32, 4> a, arg::list<arg::b32, 4> b, arg::list<arg::f32, 4> c, arg::b32 metadata) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32 needs selector in 0");
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32, sm_120a_a4ece7)
  asm volatile(
    "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17;"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "r"(metadata.bits),
      "n"(selector));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, sm_100a_eac0a7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, sm_100a_eac0a7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, sm_100a_eac0a7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32, sm_100a_eac0a7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, sm_120a_a4ece7)
PTXLIB_HAS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32, sm_120a_a4ece7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
