// Written by `catalog gen` as include/ptxlib/wmma_load.cuh. Do not edit.
// Loads of matrices into the opaque fragments that `wmma.mma` takes.
#ifndef PTXLIB_FAMILY_WMMA_LOAD_CUH
#define PTXLIB_FAMILY_WMMA_LOAD_CUH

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

// ----------------------------------------------------------------------------------------------------
// Loads the matrix A of a `wmma.mma` into fragments across a warp. All 32 lanes take part, with the same `addr` and
// `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple of 16
// bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes, the manual
// asks for every row or column to be aligned to 32. A generic address must point into global or shared memory.
// Which elements a lane holds is unspecified, and differs between targets.

// wmma.load.a.sync.aligned.row.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.global.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.global.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.shared.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n32k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m32n8k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m8n32k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m32n8k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads the matrix B of a `wmma.mma` into fragments across a warp. All 32 lanes take part, with the same `addr` and
// `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple of 16
// bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes, the manual
// asks for every row or column to be aligned to 32. A generic address must point into global or shared memory.
// Which elements a lane holds is unspecified, and differs between targets.

// wmma.load.b.sync.aligned.row.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.global.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.shared.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.global.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.shared.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m8n32k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m32n8k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n32k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m32n8k16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads the matrix A of a `wmma.mma` into fragments across a warp. All 32 lanes take part, with the same `addr` and
// `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple of 16
// bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes, the manual
// asks for every row or column to be aligned to 32. A generic address must point into global or shared memory.
// Which elements a lane holds is unspecified, and differs between targets.

// wmma.load.a.sync.aligned.row.m16n16k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_s8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_u8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.global.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k16_global_bf16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_global_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.global.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.global.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_global_s8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_global_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.global.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.global.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_global_u8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_global_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.global.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.shared.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k16_shared_bf16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_shared_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.shared.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.shared.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_shared_s8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.shared.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k16.shared.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m16n16k16_shared_u8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k16.shared.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_s8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_u8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.global.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k16_global_bf16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_global_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.global.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.global.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_global_s8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_global_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.global.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.global.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_global_u8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_global_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.global.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.shared.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k16_shared_bf16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_shared_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.shared.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.shared.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_shared_s8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.shared.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k16.shared.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m16n16k16_shared_u8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k16.shared.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k8.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k8_tf32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k8_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k8.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k8.global.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k8_global_tf32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k8_global_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k8.global.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m16n16k8.shared.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_row_m16n16k8_shared_tf32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m16n16k8_shared_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m16n16k8.shared.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k8.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k8_tf32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k8_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k8.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k8.global.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k8_global_tf32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k8_global_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k8.global.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m16n16k8.shared.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_a_sync_aligned_col_m16n16k8_shared_tf32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m16n16k8_shared_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m16n16k8.shared.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_row_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k4.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_row_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k4.global.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_row_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k4.shared.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_col_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m8n8k4.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_col_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m8n8k4.global.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_a_sync_aligned_col_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m8n8k4.shared.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n32k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_row_m8n32k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n32k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n32k16.bf16 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m32n8k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_row_m32n8k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m32n8k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m32n8k16.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m8n32k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_a_sync_aligned_col_m8n32k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m8n32k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m8n32k16.bf16 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.col.m32n8k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_a_sync_aligned_col_m32n8k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_col_m32n8k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.a.sync.aligned.col.m32n8k16.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k32.s4 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_a_sync_aligned_row_m8n8k32_s4_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k32_s4_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k32.s4 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k32.u4 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_a_sync_aligned_row_m8n8k32_u4_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k32_u4_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k32.u4 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.a.sync.aligned.row.m8n8k128.b1 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_a_sync_aligned_row_m8n8k128_b1_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_a_sync_aligned_row_m8n8k128_b1_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.a.sync.aligned.row.m8n8k128.b1 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads the matrix B of a `wmma.mma` into fragments across a warp. All 32 lanes take part, with the same `addr` and
// `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple of 16
// bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes, the manual
// asks for every row or column to be aligned to 32. A generic address must point into global or shared memory.
// Which elements a lane holds is unspecified, and differs between targets.

// wmma.load.b.sync.aligned.row.m16n16k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_s8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_u8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.global.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k16_global_bf16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_global_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.global.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.global.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_global_s8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_global_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.global.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.global.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_global_u8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_global_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.global.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.shared.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k16_shared_bf16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_shared_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.shared.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.shared.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_shared_s8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.shared.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k16.shared.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m16n16k16_shared_u8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k16.shared.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_s8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_u8_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.global.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k16_global_bf16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_global_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.global.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.global.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_global_s8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_global_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.global.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.global.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_global_u8_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_global_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.global.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.shared.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k16_shared_bf16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_shared_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.shared.bf16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.shared.s8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_shared_s8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.shared.s8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k16.shared.u8 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m16n16k16_shared_u8_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k16.shared.u8 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k8.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k8_tf32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k8_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k8.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k8.global.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k8_global_tf32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k8_global_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k8.global.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m16n16k8.shared.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_row_m16n16k8_shared_tf32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m16n16k8_shared_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m16n16k8.shared.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k8.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k8_tf32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k8_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k8.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k8.global.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k8_global_tf32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k8_global_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k8.global.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m16n16k8.shared.tf32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_b_sync_aligned_col_m16n16k8_shared_tf32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m16n16k8_shared_tf32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m16n16k8.shared.tf32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_row_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m8n8k4.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_row_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m8n8k4.global.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_row_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m8n8k4.shared.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_col_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k4.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_col_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k4.global.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 1> wmma_load_b_sync_aligned_col_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k4.shared.f64 {%0}, [%1], %2;"
    : "=d"(r[0])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m8n32k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_row_m8n32k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m8n32k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m8n32k16.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.row.m32n8k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_row_m32n8k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_row_m32n8k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.row.m32n8k16.bf16 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n32k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> wmma_load_b_sync_aligned_col_m8n32k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n32k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n32k16.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m32n8k16.bf16 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> wmma_load_b_sync_aligned_col_m32n8k16_bf16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m32n8k16_bf16_stride, sm_80_374584)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m32n8k16.bf16 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k32.s4 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_b_sync_aligned_col_m8n8k32_s4_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k32_s4_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k32.s4 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k32.u4 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_b_sync_aligned_col_m8n8k32_u4_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k32_u4_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k32.u4 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.b.sync.aligned.col.m8n8k128.b1 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> wmma_load_b_sync_aligned_col_m8n8k128_b1_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(wmma_load_b_sync_aligned_col_m8n8k128_b1_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.b.sync.aligned.col.m8n8k128.b1 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads the accumulator C of a `wmma.mma` into fragments across a warp. All 32 lanes take part, with the same
// `addr` and `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple
// of 16 bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes, the
// manual asks for every row or column to be aligned to 32. A generic address must point into global or shared
// memory. Which elements a lane holds is unspecified, and differs between targets.

// wmma.load.c.sync.aligned.row.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_row_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_row_m16n16k16_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_row_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.global.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.global.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k16_global_f32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_global_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.global.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.global.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_row_m16n16k16_global_s32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_global_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.global.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_row_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.shared.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.shared.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k16_shared_f32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_shared_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.shared.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k16.shared.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_row_m16n16k16_shared_s32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k16.shared.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_col_m16n16k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_col_m16n16k16_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.global.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_col_m16n16k16_global_f16_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.global.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.global.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k16_global_f32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_global_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.global.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.global.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_col_m16n16k16_global_s32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_global_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.global.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.shared.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_col_m16n16k16_shared_f16_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.shared.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.shared.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k16_shared_f32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_shared_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.shared.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k16.shared.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 8> wmma_load_c_sync_aligned_col_m16n16k16_shared_s32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k16.shared.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k8.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k8_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k8_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k8.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k8.global.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k8_global_f32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k8_global_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k8.global.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m16n16k8.shared.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m16n16k8_shared_f32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m16n16k8_shared_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m16n16k8.shared.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k8.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k8_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k8_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k8.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k8.global.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k8_global_f32_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k8_global_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k8.global.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m16n16k8.shared.f32 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m16n16k8_shared_f32_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m16n16k8_shared_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m16n16k8.shared.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_row_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n8k4.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_row_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n8k4.global.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_row_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n8k4.shared.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n8k4.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_col_m8n8k4_f64_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n8k4.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n8k4.global.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_col_m8n8k4_global_f64_stride(
    arg::const_global<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n8k4.global.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n8k4.shared.f64 r, [addr], stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN vec<double, 2> wmma_load_c_sync_aligned_col_m8n8k4_shared_f64_stride(
    arg::const_shared<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<double, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n8k4.shared.f64 {%0, %1}, [%2], %3;"
    : "=d"(r[0]), "=d"(r[1])
    : "r"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_row_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n32k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n32k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m8n32k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n32k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n32k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_row_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m32n8k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m32n8k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_row_m32n8k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m32n8k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m32n8k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n32k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_col_m8n32k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n32k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n32k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m8n32k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n32k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n32k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m32n8k16.f16 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> wmma_load_c_sync_aligned_col_m32n8k16_f16_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m32n8k16.f16 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m32n8k16.f32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<float, 8> wmma_load_c_sync_aligned_col_m32n8k16_f32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<float, 8> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m32n8k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m32n8k16.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n8k32.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_load_c_sync_aligned_row_m8n8k32_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n8k32_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n8k32.s32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.row.m8n8k128.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_load_c_sync_aligned_row_m8n8k128_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_row_m8n8k128_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.c.sync.aligned.row.m8n8k128.s32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n8k32.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_load_c_sync_aligned_col_m8n8k32_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n8k32_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n8k32.s32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

// wmma.load.c.sync.aligned.col.m8n8k128.s32 r, [addr], stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<int32_t, 2> wmma_load_c_sync_aligned_col_m8n8k128_s32_stride(
    arg::const_generic<16> addr, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  vec<int32_t, 2> r{};
  PTXLIB_REQUIRE(wmma_load_c_sync_aligned_col_m8n8k128_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.load.c.sync.aligned.col.m8n8k128.s32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(addr.bits), "r"(stride.bits)
    : "memory");
  return r;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_global_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_global_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_global_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_shared_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_global_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_global_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_global_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_shared_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k8_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k8_global_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m16n16k8_shared_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k8_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k8_global_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m16n16k8_shared_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n32k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m32n8k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m8n32k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_col_m32n8k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k32_s4_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k32_u4_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_a_sync_aligned_row_m8n8k128_b1_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_global_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_global_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_global_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_shared_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_global_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_global_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_global_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_shared_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_shared_s8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k16_shared_u8_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k8_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k8_global_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m16n16k8_shared_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k8_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k8_global_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m16n16k8_shared_tf32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m8n32k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_row_m32n8k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n32k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m32n8k16_bf16_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k32_s4_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k32_u4_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_b_sync_aligned_col_m8n8k128_b1_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_global_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_global_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_shared_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_global_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_global_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_shared_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k8_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k8_global_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m16n16k8_shared_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k8_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k8_global_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m16n16k8_shared_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n32k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m32n8k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n32k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m32n8k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n8k32_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_c_sync_aligned_row_m8n8k128_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n8k32_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_load_c_sync_aligned_col_m8n8k128_s32_stride, sm_75_10911a)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
