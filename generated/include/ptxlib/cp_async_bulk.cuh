// Written by `catalog gen` as include/ptxlib/cp_async_bulk.cuh. Do not edit.
// Asynchronous copies of contiguous bytes, each started by one thread.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_b638c7
#define PTXLIB_NEEDS_sm_90_b638c7 "sm_90 and later, PTX 8.6"
PTXLIB_GATE(sm_90_b638c7,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<86, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to this CTA's shared memory. `size` must be a multiple of 16. It counts
// its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as `dst`. It
// runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [dst], [src], size, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as
// `dst`. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [src], size, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. It writes at the offset of `dst`, and
// signals at that of `barrier`, for each CTA ranked in `cta_mask`. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [src], size, [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [src], size, [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from this CTA's shared memory to another CTA's. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as
// `dst`. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [dst], [src], size, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from shared to global memory. `size` must be a multiple of 16. It runs in the async
// proxy, so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it.

// cp.async.bulk.global.shared::cta.bulk_group [dst], [src], size;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_global_shared_cta_bulk_group(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [dst], [src], size, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for `size` bytes of global memory to be brought into L2. `size` must be a multiple of 16.

// cp.async.bulk.prefetch.L2.global [src], size;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_L2_global(arg::const_global<16> src, arg::u32 size) {
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_L2_global, sm_90_6fd3d0)
  asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" : : "l"(src.bits), "r"(size.bits) : "memory");
}

// cp.async.bulk.prefetch.L2.global.L2::cache_hint [src], size, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_L2_global_L2_cache_hint(
    arg::const_global<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.L2.global.L2::cache_hint [%0], %1, %2;"
    :
    : "l"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Closes a group of this thread's `bulk_group` operations since the last commit. A group has no inner order.

// cp.async.bulk.commit_group;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_commit_group() {
  PTXLIB_REQUIRE(cp_async_bulk_commit_group, sm_90_6fd3d0)
  asm volatile("cp.async.bulk.commit_group;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until at most the `pending` newest bulk groups of this thread are unfinished. With `read` it waits only
// until their sources may be overwritten. No clobber protects `__restrict__` data: such reads may move above the
// wait or become `ld.global.nc`.

// cp.async.bulk.wait_group pending;  [sm_90 and later, PTX 8.0]
template <int pending, class Late = void>
PTXLIB_FN void cp_async_bulk_wait_group() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 63,
    "ptxlib::cp_async_bulk_wait_group needs pending in 0..63");
  PTXLIB_REQUIRE(cp_async_bulk_wait_group, sm_90_6fd3d0)
  asm volatile("cp.async.bulk.wait_group %0;" : : "n"(pending) : "memory");
}

// cp.async.bulk.wait_group.read pending;  [sm_90 and later, PTX 8.0]
template <int pending, class Late = void>
PTXLIB_FN void cp_async_bulk_wait_group_read() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 63,
    "ptxlib::cp_async_bulk_wait_group_read needs pending in 0..63");
  PTXLIB_REQUIRE(cp_async_bulk_wait_group_read, sm_90_6fd3d0)
  asm volatile("cp.async.bulk.wait_group.read %0;" : : "n"(pending) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_shared_cluster_shared_cta_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_commit_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_wait_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_wait_group_read, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
