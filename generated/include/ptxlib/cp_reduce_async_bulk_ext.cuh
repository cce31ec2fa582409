// Written by `catalog gen` as include/ptxlib/cp_reduce_async_bulk_ext.cuh. Do not edit.
// Bulk reductions that are atomic within a narrower scope than the system, and `add.noftz.f32`.
#ifndef PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_EXT_CUH
#define PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_EXT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_c3b2c8
#define PTXLIB_NEEDS_sm_90_c3b2c8 "sm_90 and later, PTX 9.3"
PTXLIB_GATE(sm_90_c3b2c8,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of shared memory into global memory. `size` must be a multiple of 16. Each element
// is updated atomically and with relaxed order, within the scope, which is `sys` by default. It runs in the async
// proxy, so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it. `noftz` says outright that a sum keeps subnormals. On an H100 `add.f32` keeps them
// without it, though the manual of PTX 9.1 says that it flushes them.

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.min.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.max.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.inc.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_inc_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.inc.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.dec.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_dec_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.dec.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.and.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.and.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.and.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.and.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.or.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.or.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.or.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.or.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.xor.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.xor.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.xor.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.xor.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.min.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.max.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.inc.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_inc_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.inc.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.dec.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_dec_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.dec.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.and.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.and.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.and.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.and.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.or.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.or.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.or.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.or.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.xor.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.xor.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.xor.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.xor.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.min.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.s64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.max.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.inc.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_inc_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.inc.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.dec.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_dec_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.dec.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.and.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.and.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.and.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.and.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.or.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.or.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.or.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.or.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.xor.b32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.xor.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.xor.b64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.xor.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f32 [dst], [src], size;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32, sm_90_a40c19)
  asm volatile(
    "cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.reduce.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.add.noftz.f32 [dst], [src], size, policy;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_f32, sm_90_a40c19)
  asm volatile(
    "cp.reduce.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.add.noftz.f32 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of this CTA's shared memory into another CTA's. `size` must be a multiple of 16.
// Each element is updated atomically and with relaxed order, within the scope, which is `sys` by default. It counts
// its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as `dst`. It
// runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.inc.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.inc.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.xor.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.xor.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.add.u64 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.max.s32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.inc.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.inc.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.dec.u32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.and.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.or.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.xor.b32 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32, sm_90_c3b2c8)
  asm volatile(
    "cp.reduce.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.xor.b32 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_min_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_s64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_f16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_max_bf16, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_inc_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_dec_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_and_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_or_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_xor_b64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(cp_reduce_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_min_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_max_s32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_inc_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_dec_u32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_and_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_or_b32, sm_90_c3b2c8)
PTXLIB_HAS(cp_reduce_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_xor_b32, sm_90_c3b2c8)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
