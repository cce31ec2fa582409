// Written by `catalog gen` as include/ptxlib/mma.cuh. Do not edit.
// Warp-wide matrix products of f16, bf16, tf32 and f64. The other `mma_` families have other types and sparsity.
#ifndef PTXLIB_FAMILY_MMA_CUH
#define PTXLIB_FAMILY_MMA_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_6c8820
#define PTXLIB_NEEDS_sm_75_6c8820 "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_6c8820,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_c4d940
#define PTXLIB_NEEDS_sm_75_c4d940 "sm_75 and later, PTX 6.4"
PTXLIB_GATE(sm_75_c4d940,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<64, since_sm_70 | sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on floats across a warp. All 32 lanes take part, each with its fragment of every matrix.
// Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and, with 16 rows, in row l / 4 + 8.

// mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3}, {%4}, {%5, %6};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 d, a, b, c;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32, sm_75_6c8820)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 2> c) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%8, %9};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]),
      "r"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 1> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 4> mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 4> c) {
  vec<float, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]),
      "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes four separate 8x8x4 products D = A * B + C in one warp. Product i belongs to lanes 4i to 4i + 3 and the
// four lanes 16 above them. All 32 lanes take part. The shape was made for sm_70, and may be much slower elsewhere.

// mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f32 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]),
      "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]),
      "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]),
      "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.col.f16.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.col.f16.f16.f16.f16 {%0, %1, %2, %3}, {%4, %5}, {%6, %7}, {%8, %9, %10, %11};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::packed32, 4> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f32 d, a, b, c;  [sm_75 and later, PTX 6.4]
template <class Late = void>
PTXLIB_FN vec<float, 8> mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32, sm_75_c4d940)
  asm volatile(
    "mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]),
      "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C in double precision across a warp. It rounds as `fma` does, to nearest even by default.
// All 32 lanes take part, each with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next of
// D, in row l / 4 and, with 16 rows, in row l / 4 + 8.

// mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rn d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rn {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rz d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rz {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rm d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rm {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rp d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp, sm_80_374584)
  asm volatile(
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rp {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64(
    arg::list<arg::f64, 2> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rn d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn(
    arg::list<arg::f64, 2> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rn {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rz d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz(
    arg::list<arg::f64, 2> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rz {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rm d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm(
    arg::list<arg::f64, 2> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rm {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rp d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp(
    arg::list<arg::f64, 2> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64.rp {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %8, %9, %10};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64(
    arg::list<arg::f64, 4> a, arg::list<arg::f64, 2> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(c.bits[0]),
      "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rn d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn(
    arg::list<arg::f64, 4> a, arg::list<arg::f64, 2> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rn {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(c.bits[0]),
      "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rz d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz(
    arg::list<arg::f64, 4> a, arg::list<arg::f64, 2> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rz {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(c.bits[0]),
      "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rm d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm(
    arg::list<arg::f64, 4> a, arg::list<arg::f64, 2> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rm {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(c.bits[0]),
      "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rp d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp(
    arg::list<arg::f64, 4> a, arg::list<arg::f64, 2> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64.rp {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(c.bits[0]),
      "d"(c.bits[1]), "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64(
    arg::list<arg::f64, 8> a, arg::list<arg::f64, 4> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(a.bits[4]), "d"(a.bits[5]), "d"(a.bits[6]),
      "d"(a.bits[7]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(b.bits[2]), "d"(b.bits[3]), "d"(c.bits[0]), "d"(c.bits[1]),
      "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rn d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn(
    arg::list<arg::f64, 8> a, arg::list<arg::f64, 4> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rn {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(a.bits[4]), "d"(a.bits[5]), "d"(a.bits[6]),
      "d"(a.bits[7]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(b.bits[2]), "d"(b.bits[3]), "d"(c.bits[0]), "d"(c.bits[1]),
      "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rz d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz(
    arg::list<arg::f64, 8> a, arg::list<arg::f64, 4> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rz {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(a.bits[4]), "d"(a.bits[5]), "d"(a.bits[6]),
      "d"(a.bits[7]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(b.bits[2]), "d"(b.bits[3]), "d"(c.bits[0]), "d"(c.bits[1]),
      "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rm d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm(
    arg::list<arg::f64, 8> a, arg::list<arg::f64, 4> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rm {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(a.bits[4]), "d"(a.bits[5]), "d"(a.bits[6]),
      "d"(a.bits[7]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(b.bits[2]), "d"(b.bits[3]), "d"(c.bits[0]), "d"(c.bits[1]),
      "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

// mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rp d, a, b, c;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<double, 4> mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp(
    arg::list<arg::f64, 8> a, arg::list<arg::f64, 4> b, arg::list<arg::f64, 4> c) {
  vec<double, 4> d{};
  PTXLIB_REQUIRE(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
  asm volatile(
    "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64.rp {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19};"
    : "=d"(d[0]), "=d"(d[1]), "=d"(d[2]), "=d"(d[3])
    : "d"(a.bits[0]), "d"(a.bits[1]), "d"(a.bits[2]), "d"(a.bits[3]), "d"(a.bits[4]), "d"(a.bits[5]), "d"(a.bits[6]),
      "d"(a.bits[7]), "d"(b.bits[0]), "d"(b.bits[1]), "d"(b.bits[2]), "d"(b.bits[3]), "d"(c.bits[0]), "d"(c.bits[1]),
      "d"(c.bits[2]), "d"(c.bits[3]));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32, sm_75_6c8820)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32, sm_75_c4d940)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp, sm_80_374584)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm, sm_90_9fb93f)
PTXLIB_HAS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
