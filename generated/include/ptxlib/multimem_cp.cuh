// Written by `catalog gen` as include/ptxlib/multimem_cp.cuh. Do not edit.
// Bulk copies and reductions from shared memory to a multimem address, which stands for memory on several GPUs.
#ifndef PTXLIB_FAMILY_MULTIMEM_CP_CUH
#define PTXLIB_FAMILY_MULTIMEM_CP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_100_aab197
#define PTXLIB_NEEDS_sm_100_aab197 "sm_100 and later, PTX 9.1"
PTXLIB_GATE(sm_100_aab197,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<91, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_5da99b
#define PTXLIB_NEEDS_sm_90_5da99b "sm_90 and later, PTX 9.1"
PTXLIB_GATE(sm_90_5da99b,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<91, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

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
// Starts a copy of `size` bytes to every GPU behind the multimem address `dst`. `size` must be a multiple of 16. It
// runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
// `cp.async.bulk.commit_group` and `wait_group` complete it.

// multimem.cp.async.bulk.global.shared::cta.bulk_group [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_global_shared_cta_bulk_group(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_global_shared_cta_bulk_group, sm_90_5da99b)
  asm volatile(
    "multimem.cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes to every GPU behind the multimem address `dst`. `size` must be a multiple of 16. Of
// every 16 bytes, it writes only those that `byte_mask` selects. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group`
// complete it.

// multimem.cp.async.bulk.global.shared::cta.bulk_group.cp_mask [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_global_shared_cta_bulk_group_cp_mask(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_global_shared_cta_bulk_group_cp_mask, sm_100_aab197)
  asm volatile(
    "multimem.cp.async.bulk.global.shared::cta.bulk_group.cp_mask [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move
// atomically if it is `relaxed`. `size` must be a multiple of 16. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group`
// complete it.

// multimem.cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes to every GPU behind the multimem address `dst`, in which every 16 bytes move
// atomically if it is `relaxed`. `size` must be a multiple of 16. Of every 16 bytes, it writes only those that
// `byte_mask` selects. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads
// of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// multimem.cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// multimem.cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "multimem.cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes into every GPU behind the multimem address `dst`. `size` must be a multiple of 16.
// Each element is updated atomically and with relaxed order, within the scope, which is `sys` by default. A
// narrower scope does not span the GPUs. It runs in the async proxy, so put `fence.proxy.async` between ordinary
// writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cta.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.s32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f32 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f64 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.f64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.f16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
  asm volatile(
    "multimem.cp.reduce.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.add.noftz.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f32 [dst], [src], size;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32, sm_90_a40c19)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.min.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.u64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.s64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.f16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.f16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.bf16 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.max.bf16 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.inc.u32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.inc.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.dec.u32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.dec.u32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.and.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.or.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b32 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [dst], [src], size;  [sm_90 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64, sm_90_5da99b)
  asm volatile(
    "multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.xor.b64 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(multimem_cp_async_bulk_global_shared_cta_bulk_group, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_async_bulk_global_shared_cta_bulk_group_cp_mask, sm_100_aab197)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(multimem_cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_s32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_u64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_f64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cta_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_s32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_u64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f32, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_f64, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_f16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_add_noftz_bf16, sm_90_c3b2c8)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_u64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_s64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_f16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_min_bf16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_u64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_s64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_f16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_max_bf16, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_inc_u32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_dec_u32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_and_b64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_or_b64, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b32, sm_90_5da99b)
PTXLIB_HAS(multimem_cp_reduce_async_bulk_global_shared_cta_bulk_group_xor_b64, sm_90_5da99b)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
