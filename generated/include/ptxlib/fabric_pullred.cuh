// Written by `catalog gen` as include/ptxlib/fabric_pullred.cuh. Do not edit.
// Reductions across the GPUs of a multicast endpoint, delivered to shared memory.
#ifndef PTXLIB_FAMILY_FABRIC_PULLRED_CUH
#define PTXLIB_FAMILY_FABRIC_PULLRED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_e5bfbf
#define PTXLIB_NEEDS_sm_100a_e5bfbf "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.3. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_e5bfbf,
    unprobed | sm_107a | sm_107f | from_ptx<93, sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f | sm_120a
    | sm_120f | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts reading `size` bytes from each GPU of an endpoint, combined into shared memory. All 32 lanes run it with
// the same operands. `size` and `offset` are multiples of 16. `endpoint` is a multicast logical endpoint that this
// GPU belongs to. It must support pulled reductions. The read counts `size` on `barrier`, which is in this CTA, has
// `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that phase completes,
// and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in
// shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.and.b64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.or.b32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.or.b32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.or.b64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.or.b64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.xor.b32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.xor.b32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.xor.b64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.xor.b64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.u32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.u32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.s32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.s32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.u64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.u64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.s64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.s64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.f16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_f16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_f16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.f16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.bf16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_bf16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_bf16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.bf16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.e4m3.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e4m3_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e4m3_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.e4m3.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.e5m2.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e5m2_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e5m2_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.min.e5m2.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.u32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.u32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.s32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.s32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.u64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.u64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.s64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.s64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.f16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_f16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_f16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.f16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.bf16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_bf16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_bf16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.bf16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.e4m3.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e4m3_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e4m3_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.e4m3.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.e5m2.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e5m2_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e5m2_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.max.e5m2.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.u32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.u32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.u64.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u64_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u64_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.u64.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.f16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.f16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.bf16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_bf16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_bf16_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.bf16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.f32.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f32_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f32_sync, sm_100_65d989)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.f32.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f16.e4m3.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e4m3_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e4m3_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f16.e4m3.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f16.e5m2.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e5m2_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e5m2_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f16.e5m2.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f32.f16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_f16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_f16_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f32.f16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f32.bf16.sync [dst], [endpoint, offset], size, [barrier], 0xffffffff;  [sm_100a and 11 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_bf16_sync(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_bf16_sync, sm_100a_e5bfbf)
  asm volatile(
    "fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.add.acc::f32.bf16.sync [%0], [%1, %2], %3, [%4], 0xffffffff;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_and_b64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_or_b64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_xor_b64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_u64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_s64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_f16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_bf16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e4m3_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_min_e5m2_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_u64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_s64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_f16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_bf16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e4m3_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_max_e5m2_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_u64_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_bf16_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_f32_sync, sm_100_65d989)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e4m3_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f16_e5m2_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_f16_sync, sm_100a_e5bfbf)
PTXLIB_HAS(fabric_try_pullred_async_multimem_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_add_acc_f32_bf16_sync, sm_100a_e5bfbf)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
