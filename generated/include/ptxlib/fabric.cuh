// Written by `catalog gen` as include/ptxlib/fabric.cuh. Do not edit.
// Copies between shared memory and another GPU, named by a logical endpoint and an offset into it.
#ifndef PTXLIB_FAMILY_FABRIC_CUH
#define PTXLIB_FAMILY_FABRIC_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_100_e81d27
#define PTXLIB_NEEDS_sm_100_e81d27 "sm_100 and later, PTX 9.5"
PTXLIB_GATE(sm_100_e81d27,
    unprobed | from_ptx<95, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from a fabric endpoint to shared memory. `size` and `offset` are multiples of 16.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. It counts `size` on `barrier`, which
// is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before
// that phase completes, and await it before the grid ends. Between it and ordinary accesses, put
// `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.b128 [dst], [endpoint, offset], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_b128(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.b128 [%0], [%1, %2], %3, [%4];"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [dst], [endpoint, offset], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128(
    arg::shared<16> dst, arg::u32 endpoint, arg::u64 offset, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [%0], [%1, %2], %3, [%4], %5;"
    :
    : "r"(dst.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. It counts `size / 16` on `barrier`,
// which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it
// before that phase completes, and await it before the grid ends. Between it and ordinary accesses, put
// `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.b128 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. `counter` is the offset, a multiple
// of 256 outside the data, of the receiver's 64-bit count of bytes. The endpoint must support counting. It counts
// `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread
// must `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.b128 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.b128 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.relaxed.sys.b128 [endpoint, offset, counter], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.relaxed.sys.b128 [%0, %1, %2], [%3], %4, [%5], %6;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16. Of
// every 16 bytes, it writes only those that `byte_mask` selects. `endpoint` is a unicast logical endpoint, which
// names another GPU's memory. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must
// expect it and reports failure. The thread must `fabric.submit` it before that phase completes, and await it
// before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory,
// and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier], byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b16 byte_mask) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a multicast logical endpoint that this GPU belongs to. It counts `size / 16` on `barrier`, which is
// in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that
// phase completes, and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for
// its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.b128 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.b128 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a multicast logical endpoint that this GPU belongs to. `counter` is the offset, a multiple of 256
// outside the data, of the receiver's 64-bit count of bytes. The endpoint must support counting. It counts `size /
// 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must
// `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.b128 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.b128 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.relaxed.sys.b128 [endpoint, offset, counter], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.relaxed.sys.b128 [%0, %1, %2], [%3], %4, [%5], %6;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes of shared memory to a fabric endpoint. `size` and `offset` are multiples of 16. Of
// every 16 bytes, it writes only those that `byte_mask` selects. `endpoint` is a multicast logical endpoint that
// this GPU belongs to. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it
// and reports failure. The thread must `fabric.submit` it before that phase completes, and await it before the grid
// ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric`
// proxy fence for the endpoint's.

// fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128 [endpoint, offset], [src], size, [barrier], byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b16 byte_mask) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, sm_100_65d989)
  asm volatile(
    "fabric.try_put.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.cp_mask.relaxed.sys.b128 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sends this thread's fabric operations on their way, or only its gets and pulled reductions. It must come before
// the phase that tracks them completes.

// fabric.submit;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_submit() {
  PTXLIB_REQUIRE(fabric_submit, sm_100_65d989)
  asm volatile("fabric.submit;" : : : "memory");
}

// fabric.submit.op_restrict::fetching;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_submit_op_restrict_fetching() {
  PTXLIB_REQUIRE(fabric_submit_op_restrict_fetching, sm_100_65d989)
  asm volatile("fabric.submit.op_restrict::fetching;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sends this thread's fabric operations on their way, as one group for `fabric.wait.sync_restrict::read`.

// fabric.submit.commit_group;  [sm_100 and later, PTX 9.5]
template <class Late = void>
PTXLIB_FN void fabric_submit_commit_group() {
  PTXLIB_REQUIRE(fabric_submit_commit_group, sm_100_e81d27)
  asm volatile("fabric.submit.commit_group;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until all but the `pending` newest fabric groups have read their shared memory. It may then be overwritten,
// though the data may not have arrived. No clobber protects `__restrict__` data: such accesses may move across the
// wait.

// fabric.wait.sync_restrict::read pending;  [sm_100 and later, PTX 9.5]
template <int pending, class Late = void>
PTXLIB_FN void fabric_wait_sync_restrict_read() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 63,
    "ptxlib::fabric_wait_sync_restrict_read needs pending in 0..63");
  PTXLIB_REQUIRE(fabric_wait_sync_restrict_read, sm_100_e81d27)
  asm volatile("fabric.wait.sync_restrict::read %0;" : : "n"(pending) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until the submitted fabric operations have read their shared memory. PTX 9.5 deprecates it for
// `sync_restrict::read`. No clobber protects `__restrict__` data: such accesses may move across the wait.

// fabric.wait.sync_restrict::reads;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_wait_sync_restrict_reads() {
  PTXLIB_REQUIRE(fabric_wait_sync_restrict_reads, sm_100_65d989)
  asm volatile("fabric.wait.sync_restrict::reads;" : : : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, sm_100_65d989)
PTXLIB_HAS(fabric_submit, sm_100_65d989)
PTXLIB_HAS(fabric_submit_op_restrict_fetching, sm_100_65d989)
PTXLIB_HAS(fabric_submit_commit_group, sm_100_e81d27)
PTXLIB_HAS(fabric_wait_sync_restrict_read, sm_100_e81d27)
PTXLIB_HAS(fabric_wait_sync_restrict_reads, sm_100_65d989)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
