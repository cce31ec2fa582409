// Written by `catalog gen` as include/ptxlib/tcgen05.cuh. Do not edit.
// Allocation of tensor memory, and the fences, waits and commits that the other `tcgen05_*` families need.
#ifndef PTXLIB_FAMILY_TCGEN05_CUH
#define PTXLIB_FAMILY_TCGEN05_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_d9f869
#define PTXLIB_NEEDS_sm_100a_d9f869 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 9.4. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_d9f869,
    unprobed | sm_107a | sm_107f | from_ptx<94, sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f>)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Allocates columns of tensor memory, and writes their address to `dst` in shared memory. It blocks until they are
// free. `columns` is the same in all lanes, a power of two from 32 to 512, and no more than the CTA last asked for.
// An `exclusive` allocation is the only live one, and may be any multiple of 32 that fits. Free it with
// `tcgen05.dealloc` before the kernel ends. One whole warp calls it; with `cta_group::2`, one in each CTA of the
// pair. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [dst], columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_cta_group_1_sync_aligned_shared_cta_b32(arg::shared<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_cta_group_1_sync_aligned_shared_cta_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%0], %1;"
    :
    : "r"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.cta_group::1.sync.aligned.b32 [dst], columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_cta_group_1_sync_aligned_b32(arg::generic<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_cta_group_1_sync_aligned_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.alloc.cta_group::1.sync.aligned.b32 [%0], %1;"
    :
    : "l"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.cta_group::2.sync.aligned.shared::cta.b32 [dst], columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_cta_group_2_sync_aligned_shared_cta_b32(arg::shared<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_cta_group_2_sync_aligned_shared_cta_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.alloc.cta_group::2.sync.aligned.shared::cta.b32 [%0], %1;"
    :
    : "r"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.cta_group::2.sync.aligned.b32 [dst], columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_cta_group_2_sync_aligned_b32(arg::generic<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_cta_group_2_sync_aligned_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.alloc.cta_group::2.sync.aligned.b32 [%0], %1;"
    :
    : "l"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.exclusive.cta_group::1.sync.aligned.shared::cta.b32 [dst], columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_exclusive_cta_group_1_sync_aligned_shared_cta_b32(
    arg::shared<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_shared_cta_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.alloc.exclusive.cta_group::1.sync.aligned.shared::cta.b32 [%0], %1;"
    :
    : "r"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.exclusive.cta_group::1.sync.aligned.b32 [dst], columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_exclusive_cta_group_1_sync_aligned_b32(arg::generic<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.alloc.exclusive.cta_group::1.sync.aligned.b32 [%0], %1;"
    :
    : "l"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.exclusive.cta_group::2.sync.aligned.shared::cta.b32 [dst], columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_exclusive_cta_group_2_sync_aligned_shared_cta_b32(
    arg::shared<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_shared_cta_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.alloc.exclusive.cta_group::2.sync.aligned.shared::cta.b32 [%0], %1;"
    :
    : "r"(dst.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.alloc.exclusive.cta_group::2.sync.aligned.b32 [dst], columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_alloc_exclusive_cta_group_2_sync_aligned_b32(arg::generic<4> dst, arg::u32 columns) {
  PTXLIB_CHECK(dst);
  PTXLIB_REQUIRE(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.alloc.exclusive.cta_group::2.sync.aligned.b32 [%0], %1;"
    :
    : "l"(dst.bits), "r"(columns.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Frees an allocation of tensor memory. `taddr`, `columns` and `exclusive` must match the allocation, and all
// accesses to it, the peer CTA's too, must be over. One whole warp calls it; with `cta_group::2`, one in each CTA
// of the pair. It may then block until the other arrives.

// tcgen05.dealloc.cta_group::1.sync.aligned.b32 taddr, columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_dealloc_cta_group_1_sync_aligned_b32(arg::tmem<1> taddr, arg::u32 columns) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_dealloc_cta_group_1_sync_aligned_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.dealloc.cta_group::1.sync.aligned.b32 %0, %1;"
    :
    : "r"(taddr.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.dealloc.cta_group::2.sync.aligned.b32 taddr, columns;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_dealloc_cta_group_2_sync_aligned_b32(arg::tmem<1> taddr, arg::u32 columns) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_dealloc_cta_group_2_sync_aligned_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.dealloc.cta_group::2.sync.aligned.b32 %0, %1;"
    :
    : "r"(taddr.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.dealloc.exclusive.cta_group::1.sync.aligned.b32 taddr, columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_dealloc_exclusive_cta_group_1_sync_aligned_b32(arg::tmem<1> taddr, arg::u32 columns) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_dealloc_exclusive_cta_group_1_sync_aligned_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.dealloc.exclusive.cta_group::1.sync.aligned.b32 %0, %1;"
    :
    : "r"(taddr.bits), "r"(columns.bits)
    : "memory");
}

// tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 taddr, columns;  [sm_100a and 7 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_dealloc_exclusive_cta_group_2_sync_aligned_b32(arg::tmem<1> taddr, arg::u32 columns) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_dealloc_exclusive_cta_group_2_sync_aligned_b32, sm_100a_d9f869)
  asm volatile(
    "tcgen05.dealloc.exclusive.cta_group::2.sync.aligned.b32 %0, %1;"
    :
    : "r"(taddr.bits), "r"(columns.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Promises that this CTA will allocate no more tensor memory. One whole warp calls it; with `cta_group::2`, one in
// each CTA of the pair.

// tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_relinquish_alloc_permit_cta_group_1_sync_aligned() {
  PTXLIB_REQUIRE(tcgen05_relinquish_alloc_permit_cta_group_1_sync_aligned, sm_100a_c43247)
  asm volatile("tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;" : : : "memory");
}

// tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_relinquish_alloc_permit_cta_group_2_sync_aligned() {
  PTXLIB_REQUIRE(tcgen05_relinquish_alloc_permit_cta_group_2_sync_aligned, sm_100a_c43247)
  asm volatile("tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once on `barrier` when this thread's earlier `tcgen05` products, copies and shifts end. It returns at
// once; wait on the mbarrier, which must lie in the cluster's shared memory. With `multicast`, it arrives at the
// same offset in each CTA whose rank is set in `cta_mask`. With `sync_restrict`, the arrival means only that the
// products have read A from shared memory. A kernel must use one `cta_group` throughout; with 2, the peer CTA must
// be running.

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.b64 [%0];"
    :
    : "r"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64(
    arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_b64, sm_100a_c43247)
  asm volatile("tcgen05.commit.cta_group::1.mbarrier::arrive::one.b64 [%0];" : : "l"(barrier.bits) : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.multicast::cluster.b64 [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_b64(
    arg::generic<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.multicast::cluster.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_32b_b64(
    arg::generic<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64 [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64(
    arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64 [%0];"
    :
    : "r"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64(
    arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.b64 [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64(
    arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.b64 [%0];"
    :
    : "l"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64(
    arg::generic<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64(
    arg::generic<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::1.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.b64 [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.b64 [%0];"
    :
    : "r"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64(
    arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.b64 [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_b64, sm_100a_c43247)
  asm volatile("tcgen05.commit.cta_group::2.mbarrier::arrive::one.b64 [%0];" : : "l"(barrier.bits) : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.multicast::cluster.b64 [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_b64(
    arg::generic<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_b64, sm_100a_c43247)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.multicast::cluster.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_32b_b64(
    arg::generic<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64 [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64(
    arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64 [%0];"
    :
    : "r"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64(
    arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.b64 [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64(
    arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.b64 [%0];"
    :
    : "l"(barrier.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64(
    arg::generic<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster::32b.b64 [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64(
    arg::generic<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.multicast::cluster::32b.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Keeps this thread's earlier `tcgen05` operations ahead of the synchronisation that follows. Put it before the
// barrier or flag that hands tensor memory to another thread, which then needs `tcgen05.fence::after_thread_sync`.
// It waits for nothing, so complete loads and stores with `tcgen05.wait` first.

// tcgen05.fence::before_thread_sync;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_fence_before_thread_sync() {
  PTXLIB_REQUIRE(tcgen05_fence_before_thread_sync, sm_100a_c43247)
  asm volatile("tcgen05.fence::before_thread_sync;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Keeps this thread's later `tcgen05` operations behind the synchronisation just passed. Put it after the barrier
// or flag through which another thread handed over tensor memory, and after a wait for a `tcgen05.commit`, even
// this thread's own. It waits for nothing.

// tcgen05.fence::after_thread_sync;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_fence_after_thread_sync() {
  PTXLIB_REQUIRE(tcgen05_fence_after_thread_sync, sm_100a_c43247)
  asm volatile("tcgen05.fence::after_thread_sync;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until this thread's earlier `tcgen05.ld` have filled their registers. The whole warp takes part. Follow it
// with `ptxlib::fence_registers` on those registers, or the compiler may use them too early. No clobber protects
// `__restrict__` data, so the compiler may still move accesses to it across this call.

// tcgen05.wait::ld.sync.aligned;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_wait_ld_sync_aligned() {
  PTXLIB_REQUIRE(tcgen05_wait_ld_sync_aligned, sm_100a_c43247)
  asm volatile("tcgen05.wait::ld.sync.aligned;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until this thread's earlier `tcgen05.st` have reached tensor memory. The whole warp takes part. No clobber
// protects `__restrict__` data, so the compiler may still move accesses to it across this call.

// tcgen05.wait::st.sync.aligned;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_wait_st_sync_aligned() {
  PTXLIB_REQUIRE(tcgen05_wait_st_sync_aligned, sm_100a_c43247)
  asm volatile("tcgen05.wait::st.sync.aligned;" : : : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_alloc_cta_group_1_sync_aligned_shared_cta_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_alloc_cta_group_1_sync_aligned_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_alloc_cta_group_2_sync_aligned_shared_cta_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_alloc_cta_group_2_sync_aligned_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_shared_cta_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_alloc_exclusive_cta_group_1_sync_aligned_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_shared_cta_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_alloc_exclusive_cta_group_2_sync_aligned_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_dealloc_cta_group_1_sync_aligned_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_dealloc_cta_group_2_sync_aligned_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_dealloc_exclusive_cta_group_1_sync_aligned_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_dealloc_exclusive_cta_group_2_sync_aligned_b32, sm_100a_d9f869)
PTXLIB_HAS(tcgen05_relinquish_alloc_permit_cta_group_1_sync_aligned, sm_100a_c43247)
PTXLIB_HAS(tcgen05_relinquish_alloc_permit_cta_group_2_sync_aligned, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_1_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_b64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_commit_cta_group_2_mbarrier_arrive_one_sync_restrict_shared_read_mma_a_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_fence_before_thread_sync, sm_100a_c43247)
PTXLIB_HAS(tcgen05_fence_after_thread_sync, sm_100a_c43247)
PTXLIB_HAS(tcgen05_wait_ld_sync_aligned, sm_100a_c43247)
PTXLIB_HAS(tcgen05_wait_st_sync_aligned, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
