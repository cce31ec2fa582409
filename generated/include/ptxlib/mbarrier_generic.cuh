// Written by `catalog gen` as include/ptxlib/mbarrier_generic.cuh. Do not edit.
// The `mbarrier` operations on a generic pointer, which must point into shared memory.
#ifndef PTXLIB_FAMILY_MBARRIER_GENERIC_CUH
#define PTXLIB_FAMILY_MBARRIER_GENERIC_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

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

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_90_b638c7
#define PTXLIB_NEEDS_sm_90_b638c7 "sm_90 and later, PTX 8.6"
PTXLIB_GATE(sm_90_b638c7,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<86, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1. One thread does this, and
// synchronizes with the others before they use it; other CTAs also need `fence.mbarrier_init`. `barrier` must point
// into this CTA's shared memory.

// mbarrier.init.b64 [barrier], count;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void mbarrier_init_b64(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_init_b64, sm_80_374584)
  asm volatile("mbarrier.init.b64 [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Ends a barrier's life, so that its memory can be reused. Nothing may still wait on it or signal it. `barrier`
// must point into this CTA's shared memory.

// mbarrier.inval.b64 [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void mbarrier_inval_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_inval_b64, sm_80_374584)
  asm volatile("mbarrier.inval.b64 [%0];" : : "l"(barrier.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the current phase waits for, without arriving. The total must stay below 2^20. `barrier`
// must point into the shared memory of this CTA, or of a running one in the cluster.

// mbarrier.expect_tx.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.expect_tx.b64 [%0], %1;" : : "l"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.expect_tx.relaxed.cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_relaxed_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.expect_tx.relaxed.cluster.b64 [%0], %1;" : : "l"(barrier.bits), "r"(bytes.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Counts `bytes` as delivered, as a finished copy would. It moves no data and orders none. `barrier` must point
// into the shared memory of this CTA, or of a running one in the cluster.

// mbarrier.complete_tx.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.complete_tx.b64 [%0], %1;" : : "l"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.complete_tx.relaxed.cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_relaxed_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.complete_tx.relaxed.cluster.b64 [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives `count` times, which must not complete the phase. With no order it is `release.cta`. `barrier` must point
// into shared memory. `state`, where it is returned, is a token for waiting on this phase; otherwise wait by
// parity. `mbarrier.pending_count` reads the token. The barrier must be in this CTA.

// mbarrier.arrive.noComplete.b64 state, [barrier], count;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_noComplete_b64(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_noComplete_b64, sm_80_374584)
  asm volatile(
    "mbarrier.arrive.noComplete.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// ----------------------------------------------------------------------------------------------------
// Arrives `count` times, which must not complete the phase. Later phases then expect that many fewer arrivals. With
// no order it is `release.cta`. `barrier` must point into shared memory. `state`, where it is returned, is a token
// for waiting on this phase; otherwise wait by parity. `mbarrier.pending_count` reads the token. The barrier must
// be in this CTA.

// mbarrier.arrive_drop.noComplete.b64 state, [barrier], count;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_noComplete_b64(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_noComplete_b64, sm_80_374584)
  asm volatile(
    "mbarrier.arrive_drop.noComplete.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times. With no order it is `release.cta`. `barrier` must point into shared memory.
// `state`, where it is returned, is a token for waiting on this phase; otherwise wait by parity. Another CTA's
// barrier takes a `shared::cluster` or generic address, and a form that returns nothing. That CTA must be running,
// and sees this thread's writes only with `release.cluster`.

// mbarrier.arrive.b64 state, [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_b64, sm_80_374584)
  asm volatile("mbarrier.arrive.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.b64 _, [barrier];  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_b64_sink, sm_80_840518)
  asm volatile("mbarrier.arrive.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive.b64 state, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_b64_count, sm_90_9fb93f)
  asm volatile("mbarrier.arrive.b64 %0, [%1], %2;" : "=l"(state) : "l"(barrier.bits), "r"(count.bits) : "memory");
  return state;
}

// mbarrier.arrive.b64 _, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_b64_count_sink, sm_90_9fb93f)
  asm volatile("mbarrier.arrive.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive.release.cluster.b64 state, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_release_cluster_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.release.cluster.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.release.cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.release.cluster.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive.release.cluster.b64 state, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_release_cluster_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.release.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.release.cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_b64_count_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.release.cluster.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive.relaxed.cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cta_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cta_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_b64_count_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive.relaxed.cluster.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cluster_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cluster.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cluster.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cluster.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cluster_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_b64_count_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cluster.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times. Later phases then expect that many fewer arrivals. With no order it is
// `release.cta`. `barrier` must point into shared memory. `state`, where it is returned, is a token for waiting on
// this phase; otherwise wait by parity. Another CTA's barrier takes a `shared::cluster` or generic address, and a
// form that returns nothing. That CTA must be running, and sees this thread's writes only with `release.cluster`.

// mbarrier.arrive_drop.b64 state, [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_b64, sm_80_374584)
  asm volatile("mbarrier.arrive_drop.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive_drop.b64 _, [barrier];  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_b64_sink, sm_80_374584)
  asm volatile("mbarrier.arrive_drop.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.b64 state, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_b64_count, sm_90_9fb93f)
  asm volatile(
    "mbarrier.arrive_drop.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.b64 _, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_b64_count_sink, sm_90_9fb93f)
  asm volatile("mbarrier.arrive_drop.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive_drop.release.cluster.b64 state, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_release_cluster_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.release.cluster.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive_drop.release.cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.release.cluster.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.release.cluster.b64 state, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_release_cluster_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.release.cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_b64_count_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cta_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cta.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cta.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cta_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_b64_count_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cta.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cluster_b64(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cluster.b64 %0, [%1];" : "=l"(state) : "l"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_b64_sink(arg::generic<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cluster.b64 _, [%0];" : : "l"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cluster_b64_count(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_b64_count_sink(arg::generic<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_b64_count_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once. With no order it is `release.cta`. `barrier` must
// point into shared memory. `state`, where it is returned, is a token for waiting on this phase; otherwise wait by
// parity. Another CTA's barrier takes a `shared::cluster` or generic address, and a form that returns nothing. That
// CTA must be running, and sees this thread's writes only with `release.cluster`.

// mbarrier.arrive.expect_tx.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.expect_tx.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.arrive.expect_tx.release.cluster.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_release_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.release.cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_release_cluster_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_relaxed_cta_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.relaxed.cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cta_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cluster.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.relaxed.cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cluster_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once. Later phases then expect that many fewer arrivals.
// With no order it is `release.cta`. `barrier` must point into shared memory. `state`, where it is returned, is a
// token for waiting on this phase; otherwise wait by parity. Another CTA's barrier takes a `shared::cluster` or
// generic address, and a form that returns nothing. That CTA must be running, and sees this thread's writes only
// with `release.cluster`.

// mbarrier.arrive_drop.expect_tx.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.expect_tx.b64 _, [%0], %1;" : : "l"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.arrive_drop.expect_tx.release.cluster.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_release_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.release.cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_release_cluster_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_relaxed_cta_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cta_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.b64 %0, [%1], %2;"
    : "=l"(state)
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64_sink(arg::generic<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.b64 _, [%0], %1;"
    :
    : "l"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the phase of the token `state` has completed. It must be the current phase or the one before. A
// phase completes when every expected arrival and byte has come. `try_wait` may sleep, for about `time_hint` ns at
// a time if given. With no order it is `acquire.cta`. `barrier` must point into this CTA's shared memory. No
// clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.b64 done, [barrier], state;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_b64, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.acquire.cluster.b64 done, [barrier], state;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_acquire_cluster_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_acquire_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.acquire.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.relaxed.cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_relaxed_cta_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.relaxed.cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.relaxed.cluster.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_relaxed_cluster_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.relaxed.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.b64 done, [barrier], state;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_b64, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_b64_time_hint(arg::generic<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_b64_time_hint, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.acquire.cluster.b64 done, [barrier], state;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_acquire_cluster_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.acquire.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.acquire.cluster.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_acquire_cluster_b64_time_hint(
    arg::generic<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_b64_time_hint, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.acquire.cluster.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cta_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cta_b64_time_hint(
    arg::generic<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cluster.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cluster_b64(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cluster.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cluster_b64_time_hint(
    arg::generic<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cluster.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the phase with this parity has completed. The first phase has parity 0, so on a new barrier 1
// counts as complete. A parity tells only the current phase from the one before: a waiter that falls two phases
// behind could wait for ever. A phase completes when every expected arrival and byte has come. `try_wait` may
// sleep, for about `time_hint` ns at a time if given. With no order it is `acquire.cta`. `barrier` must point into
// this CTA's shared memory. No clobber protects `__restrict__` data: such reads may move above this or become
// `ld.global.nc`.

// mbarrier.test_wait.parity.b64 done, [barrier], parity;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_b64, sm_80_840518)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.acquire.cluster.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_acquire_cluster_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_acquire_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.acquire.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.relaxed.cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_relaxed_cta_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.relaxed.cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.relaxed.cluster.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.relaxed.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.b64 done, [barrier], parity;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_b64, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_b64_time_hint(arg::generic<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_b64_time_hint, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.acquire.cluster.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_acquire_cluster_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.acquire.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.acquire.cluster.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_acquire_cluster_b64_time_hint(
    arg::generic<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_b64_time_hint, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.acquire.cluster.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cta_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cta_b64_time_hint(
    arg::generic<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cluster.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cluster_b64(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cluster.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cluster.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cluster_b64_time_hint(
    arg::generic<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cluster.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "l"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Blocks until the phase of the token `state` has completed. It must be the current phase or the one before. A
// phase completes when every expected arrival and byte has come. `try_wait` may sleep, for about `time_hint` ns at
// a time if given. With no order it is `acquire.cta`. `barrier` must point into this CTA's shared memory. No
// clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.b64  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_b64_loop(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_b64_loop, sm_80_374584)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.test_wait.acquire.cluster.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_acquire_cluster_b64_loop(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_acquire_cluster_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.acquire.cluster.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_b64_loop(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_b64_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.acquire.cluster.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_acquire_cluster_b64_loop(arg::generic<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.acquire.cluster.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "l"(state.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Blocks until the phase with this parity has completed. The first phase has parity 0, so on a new barrier 1 counts
// as complete. A parity tells only the current phase from the one before: a waiter that falls two phases behind
// could wait for ever. A phase completes when every expected arrival and byte has come. `try_wait` may sleep, for
// about `time_hint` ns at a time if given. With no order it is `acquire.cta`. `barrier` must point into this CTA's
// shared memory. No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.parity.b64  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_b64_loop(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_b64_loop, sm_80_840518)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.test_wait.parity.acquire.cluster.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_acquire_cluster_b64_loop(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_acquire_cluster_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.acquire.cluster.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_b64_loop(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_b64_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.acquire.cluster.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_acquire_cluster_b64_loop(arg::generic<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.acquire.cluster.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(barrier.bits), "r"(parity.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mbarrier_init_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_inval_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_expect_tx_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_expect_tx_relaxed_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_relaxed_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_noComplete_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_arrive_drop_noComplete_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_arrive_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_arrive_b64_sink, sm_80_840518)
PTXLIB_HAS(mbarrier_arrive_b64_count, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_b64_count_sink, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_release_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_b64_count_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_arrive_drop_b64_sink, sm_80_374584)
PTXLIB_HAS(mbarrier_arrive_drop_b64_count, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_drop_b64_count_sink, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_b64_count_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_b64, sm_80_374584)
PTXLIB_HAS(mbarrier_test_wait_acquire_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_b64, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_b64_time_hint, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_b64_time_hint, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_b64, sm_80_840518)
PTXLIB_HAS(mbarrier_test_wait_parity_acquire_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_b64, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_b64_time_hint, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_b64_time_hint, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_b64_loop, sm_80_374584)
PTXLIB_HAS(mbarrier_test_wait_acquire_cluster_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_b64_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_parity_b64_loop, sm_80_840518)
PTXLIB_HAS(mbarrier_test_wait_parity_acquire_cluster_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_b64_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_b64_loop, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
