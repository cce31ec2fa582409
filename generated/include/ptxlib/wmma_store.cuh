// Written by `catalog gen` as include/ptxlib/wmma_store.cuh. Do not edit.
// Stores of the matrices that `wmma.mma` computes.
#ifndef PTXLIB_FAMILY_WMMA_STORE_CUH
#define PTXLIB_FAMILY_WMMA_STORE_CUH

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
// Stores the result D of a `wmma.mma` of this shape from its fragments across a warp. All 32 lanes take part, with
// the same `addr` and `stride`. Its rows, or with `col` its columns, start `stride` elements apart, which must be a
// multiple of 16 bytes and no less than their length. `addr` must be aligned to 16 bytes. Where `r` holds 32 bytes,
// the manual asks for every row or column to be aligned to 32. A generic address must point into global or shared
// memory. Which elements a lane holds is unspecified, and differs between targets.

// wmma.store.d.sync.aligned.row.m16n16k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.global.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_global_f16_stride(
    arg::global<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.global.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.global.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_global_f32_stride(
    arg::global<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_global_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.global.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.global.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_global_s32_stride(
    arg::global<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_global_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.global.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.shared.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_shared_f16_stride(
    arg::shared<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.shared.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "r"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.shared.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_shared_f32_stride(
    arg::shared<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_shared_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.shared.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k16.shared.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k16_shared_s32_stride(
    arg::shared<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k16.shared.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.global.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_global_f16_stride(
    arg::global<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.global.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.global.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_global_f32_stride(
    arg::global<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_global_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.global.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.global.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_global_s32_stride(
    arg::global<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_global_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.global.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.shared.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_shared_f16_stride(
    arg::shared<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.shared.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "r"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.shared.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_shared_f32_stride(
    arg::shared<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_shared_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.shared.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k16.shared.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k16_shared_s32_stride(
    arg::shared<16> addr, arg::list<arg::s32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k16.shared.s32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]), "r"(r.bits[5]),
      "r"(r.bits[6]), "r"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k8.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k8_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k8_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k8.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k8.global.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k8_global_f32_stride(
    arg::global<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k8_global_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k8.global.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m16n16k8.shared.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m16n16k8_shared_f32_stride(
    arg::shared<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m16n16k8_shared_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m16n16k8.shared.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n8k4.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n8k4_f64_stride(
    arg::generic<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n8k4.f64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n8k4.global.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n8k4_global_f64_stride(
    arg::global<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n8k4.global.f64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n8k4.shared.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n8k4_shared_f64_stride(
    arg::shared<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n8k4.shared.f64 [%0], {%1, %2}, %3;"
    :
    : "r"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k8.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k8_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k8_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k8.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k8.global.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k8_global_f32_stride(
    arg::global<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k8_global_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k8.global.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m16n16k8.shared.f32 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m16n16k8_shared_f32_stride(
    arg::shared<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m16n16k8_shared_f32_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m16n16k8.shared.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "r"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n8k4.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n8k4_f64_stride(
    arg::generic<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n8k4.f64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n8k4.global.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n8k4_global_f64_stride(
    arg::global<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n8k4.global.f64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n8k4.shared.f64 [addr], r, stride;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n8k4_shared_f64_stride(
    arg::shared<16> addr, arg::list<arg::f64, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n8k4.shared.f64 [%0], {%1, %2}, %3;"
    :
    : "r"(addr.bits), "d"(r.bits[0]), "d"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n32k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n32k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n32k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n32k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n32k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n32k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n32k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m32n8k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m32n8k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m32n8k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m32n8k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m32n8k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m32n8k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m32n8k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n8k32.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n8k32_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n8k32_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n8k32.s32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.row.m8n8k128.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_row_m8n8k128_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_row_m8n8k128_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.store.d.sync.aligned.row.m8n8k128.s32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n32k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n32k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n32k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n32k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n32k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n32k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n32k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m32n8k16.f16 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m32n8k16_f16_stride(
    arg::generic<16> addr, arg::list<arg::packed32, 4> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m32n8k16.f16 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m32n8k16.f32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m32n8k16_f32_stride(
    arg::generic<16> addr, arg::list<arg::f32, 8> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m32n8k16_f32_stride, sm_75_68441c)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m32n8k16.f32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "f"(r.bits[0]), "f"(r.bits[1]), "f"(r.bits[2]), "f"(r.bits[3]), "f"(r.bits[4]), "f"(r.bits[5]),
      "f"(r.bits[6]), "f"(r.bits[7]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n8k32.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n8k32_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n8k32_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n8k32.s32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

// wmma.store.d.sync.aligned.col.m8n8k128.s32 [addr], r, stride;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void wmma_store_d_sync_aligned_col_m8n8k128_s32_stride(
    arg::generic<16> addr, arg::list<arg::s32, 2> r, arg::u32 stride) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(wmma_store_d_sync_aligned_col_m8n8k128_s32_stride, sm_75_10911a)
  asm volatile(
    "wmma.store.d.sync.aligned.col.m8n8k128.s32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(stride.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_global_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_global_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_shared_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_global_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_global_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_global_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_shared_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_shared_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k16_shared_s32_stride, sm_75_9ad2cb)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k8_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k8_global_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m16n16k8_shared_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k8_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k8_global_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m16n16k8_shared_f32_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n8k4_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n8k4_global_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n8k4_shared_f64_stride, sm_80_374584)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n32k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m32n8k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n8k32_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_store_d_sync_aligned_row_m8n8k128_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n32k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n32k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m32n8k16_f16_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m32n8k16_f32_stride, sm_75_68441c)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n8k32_s32_stride, sm_75_10911a)
PTXLIB_HAS(wmma_store_d_sync_aligned_col_m8n8k128_s32_stride, sm_75_10911a)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
