// Written by `catalog gen` as include/ptxlib/wmma_mma.cuh. Do not edit.
// Warp-wide matrix products on opaque fragments, which `wmma_load` and `wmma_store` move.
#ifndef PTXLIB_FAMILY_WMMA_MMA_CUH
#define PTXLIB_FAMILY_WMMA_MMA_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_10911a
#define PTXLIB_NEEDS_sm_75_10911a "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_10911a,
    unprobed | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103
    | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_9ad2cb
#define PTXLIB_NEEDS_sm_75_9ad2cb "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_9ad2cb,
    unprobed | since_sm_72 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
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
// Computes D = A * B + C on f16 inputs across a warp. All 32 lanes take part. Each fragment must have been loaded
// or computed for this shape and type, and those of A and B for these layouts. Which elements a lane holds is
// unspecified, and differs between targets. An f16 accumulator can't be made an f32 one, or back, by converting its
// elements.

// wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m8n32k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m8n32k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m8n32k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m8n32k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m32n8k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m32n8k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m32n8k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m32n8k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n32k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n32k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n32k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n32k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m32n8k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m32n8k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m32n8k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m32n8k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m8n32k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m8n32k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m8n32k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m8n32k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m32n8k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m32n8k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m32n8k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m32n8k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m8n32k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m8n32k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m8n32k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m8n32k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m32n8k16.f16.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::packed32, 4> c) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m32n8k16.f16.f16 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]), "r"(c.bits[3]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m32n8k16.f32.f32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32, sm_75_68441c)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m32n8k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27, %28, %29, %30, %31};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]),
      "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on bf16 inputs across a warp. All 32 lanes take part. Each fragment must have been loaded
// or computed for this shape and type, and those of A and B for these layouts. Which elements a lane holds is
// unspecified, and differs between targets.

// wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m8n32k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m8n32k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]),
      "r"(b.bits[5]), "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m32n8k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m32n8k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]),
      "r"(b.bits[5]), "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m8n32k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m8n32k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]),
      "r"(b.bits[5]), "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m32n8k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m32n8k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m8n32k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 8> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m8n32k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]),
      "r"(b.bits[5]), "r"(b.bits[6]), "r"(b.bits[7]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m32n8k16.f32.bf16.bf16.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32(
    arg::list<arg::packed32, 8> a, arg::list<arg::packed32, 2> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m32n8k16.f32.bf16.bf16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17}, {%18, %19, %20, %21, %22, %23, %24, %25};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]),
      "f"(c.bits[4]), "f"(c.bits[5]), "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on tf32 inputs across a warp. All 32 lanes take part. Each fragment must have been loaded
// or computed for this shape and type, and those of A and B for these layouts. Which elements a lane holds is
// unspecified, and differs between targets.

// wmma.mma.sync.aligned.row.row.m16n16k8.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k8.f32.tf32.tf32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k8.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k8.f32.tf32.tf32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k8.f32.tf32.tf32.f32 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32(
    arg::list<arg::packed32, 4> a, arg::list<arg::packed32, 4> b, arg::list<arg::f32, 8> c) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k8.f32.tf32.tf32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, {%12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23};"
    : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]), "f"(c.bits[0]), "f"(c.bits[1]), "f"(c.bits[2]), "f"(c.bits[3]), "f"(c.bits[4]), "f"(c.bits[5]),
      "f"(c.bits[6]), "f"(c.bits[7]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C in double precision across a warp. It rounds to nearest even by default. All 32 lanes take
// part. Each fragment must have been loaded or computed for this shape and type, and those of A and B for these
// layouts. Which elements a lane holds is unspecified, and differs between targets.

// wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m8n8k4.f64.f64.f64.f64 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64(
    arg::list<arg::f64, 1> a, arg::list<arg::f64, 1> b, arg::list<arg::f64, 2> c) {
  vec<double, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64, sm_80_374584)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m8n8k4.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=d"(d[0]), "=d"(d[1])
    : "d"(a.bits[0]), "d"(b.bits[0]), "d"(c.bits[0]), "d"(c.bits[1]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes D = A * B + C on integers across a warp. Sums wrap, or clamp with `satfinite`. All 32 lanes take part.
// Each fragment must have been loaded or computed for this shape and type, and those of A and B for these layouts.
// Which elements a lane holds is unspecified, and differs between targets.

// wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite(
    arg::list<arg::packed32, 2> a, arg::list<arg::packed32, 2> b, arg::list<arg::s32, 8> c) {
  vec<int32_t, 8> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
  asm volatile(
    "wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32.satfinite {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19};"
    : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6]), "=r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(c.bits[0]), "r"(c.bits[1]), "r"(c.bits[2]),
      "r"(c.bits[3]), "r"(c.bits[4]), "r"(c.bits[5]), "r"(c.bits[6]), "r"(c.bits[7]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32, sm_75_10911a)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite, sm_75_10911a)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32, sm_75_10911a)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32.satfinite d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite, sm_75_10911a)
  asm volatile(
    "wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32.satfinite {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds to C the number of bits set in the AND or XOR of each row of A and column of B. All 32 lanes take part. Each
// fragment must have been loaded or computed for this shape and type, and those of A and B for these layouts. Which
// elements a lane holds is unspecified, and differs between targets.

// wmma.mma.xor.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, sm_75_10911a)
  asm volatile(
    "wmma.mma.xor.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

// wmma.mma.and.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 d, a, b, c;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_mma_and_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32(
    arg::list<arg::b32, 1> a, arg::list<arg::b32, 1> b, arg::list<arg::s32, 2> c) {
  vec<int32_t, 2> d{};
  PTXLIB_REQUIRE(wmma_mma_and_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, sm_80_840518)
  asm volatile(
    "wmma.mma.and.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 {%0, %1}, {%2}, {%3}, {%4, %5};"
    : "=r"(d[0]), "=r"(d[1])
    : "r"(a.bits[0]), "r"(b.bits[0]), "r"(c.bits[0]), "r"(c.bits[1]));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32, sm_75_68441c)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64, sm_80_374584)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite, sm_75_9ad2cb)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32, sm_75_10911a)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite, sm_75_10911a)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32, sm_75_10911a)
PTXLIB_HAS(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite, sm_75_10911a)
PTXLIB_HAS(wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, sm_75_10911a)
PTXLIB_HAS(wmma_mma_and_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, sm_80_840518)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
