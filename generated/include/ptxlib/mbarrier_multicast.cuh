// Written by `catalog gen` as include/ptxlib/mbarrier_multicast.cuh. Do not edit.
// Signalling the mbarriers of several CTAs at once.
#ifndef PTXLIB_FAMILY_MBARRIER_MULTICAST_CUH
#define PTXLIB_FAMILY_MBARRIER_MULTICAST_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the current phase waits for, without arriving, in each CTA of `cta_mask`. The total must
// stay below 2^20. Each CTA whose rank is set in the mask must be running, and is signalled at the offset of
// `barrier` in its own shared memory.

// mbarrier.expect_tx.shared::cluster.multicast::cluster::32b.b64 [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.expect_tx.shared::cluster.multicast::cluster::32b.b64 [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Counts `bytes` as delivered, as a finished copy would, in each CTA of `cta_mask`. It moves no data and orders
// none. Each CTA whose rank is set in the mask must be running, and is signalled at the offset of `barrier` in its
// own shared memory.

// mbarrier.complete_tx.shared::cluster.multicast::cluster::32b.b64 [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.complete_tx.shared::cluster.multicast::cluster::32b.b64 [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.complete_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.complete_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times, in each CTA of `cta_mask`. Each CTA whose rank is set in the mask must be
// running, and is signalled at the offset of `barrier` in its own shared memory. With no order it is `release.cta`.

// mbarrier.arrive.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64(arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times, in each CTA of `cta_mask`. Later phases then expect that many fewer arrivals.
// Each CTA whose rank is set in the mask must be running, and is signalled at the offset of `barrier` in its own
// shared memory. With no order it is `release.cta`.

// mbarrier.arrive_drop.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], count, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count(
    arg::cluster<8> barrier, arg::u32 count, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`. Each CTA whose rank is
// set in the mask must be running, and is signalled at the offset of `barrier` in its own shared memory. With no
// order it is `release.cta`.

// mbarrier.arrive.expect_tx.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.expect_tx.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once, in each CTA of `cta_mask`. Later phases then expect
// that many fewer arrivals. Each CTA whose rank is set in the mask must be running, and is signalled at the offset
// of `barrier` in its own shared memory. With no order it is `release.cta`.

// mbarrier.arrive_drop.expect_tx.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [barrier], bytes, cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64(
    arg::cluster<8> barrier, arg::u32 bytes, arg::b32 cta_mask) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cluster.multicast::cluster::32b.b64 _, [%0], %1, %2;"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(cta_mask.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mbarrier_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_complete_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_complete_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64_count, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_multicast_cluster_32b_b64, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
