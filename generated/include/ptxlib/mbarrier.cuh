// Written by `catalog gen` as include/ptxlib/mbarrier.cuh. Do not edit.
// Barriers in shared memory that count arrivals and bytes.
#ifndef PTXLIB_FAMILY_MBARRIER_CUH
#define PTXLIB_FAMILY_MBARRIER_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_2abb09
#define PTXLIB_NEEDS_sm_80_2abb09 "sm_80 and later, PTX 7.8"
PTXLIB_GATE(sm_80_2abb09,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<78, sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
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
// synchronizes with the others before they use it; other CTAs also need `fence.mbarrier_init`.

// mbarrier.init.shared::cta.b64 [barrier], count;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_init_shared_cta_b64(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_init_shared_cta_b64, sm_80_2abb09)
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" : : "r"(barrier.bits), "r"(count.bits) : "memory");
}

// @guard mbarrier.init.shared::cta.b64 [barrier], count;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_init_shared_cta_b64_guarded(arg::shared<8> barrier, arg::u32 count, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_init_shared_cta_b64_guarded, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard mbarrier.init.shared::cta.b64 [%0], %1;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(count.bits), "r"(guard.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Ends a barrier's life, so that its memory can be reused. Nothing may still wait on it or signal it.

// mbarrier.inval.shared::cta.b64 [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_inval_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_inval_shared_cta_b64, sm_80_2abb09)
  asm volatile("mbarrier.inval.shared::cta.b64 [%0];" : : "r"(barrier.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the current phase waits for, without arriving. The total must stay below 2^20.

// mbarrier.expect_tx.shared::cta.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_shared_cta_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.expect_tx.shared::cta.b64 [%0], %1;" : : "r"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.expect_tx.shared::cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.expect_tx.shared::cluster.b64 [%0], %1;" : : "r"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.expect_tx.relaxed.cluster.shared::cta.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.expect_tx.relaxed.cluster.shared::cta.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.expect_tx.relaxed.cluster.shared::cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.expect_tx.relaxed.cluster.shared::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Counts `bytes` as delivered, as a finished copy would. It moves no data and orders none.

// mbarrier.complete_tx.shared::cta.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_shared_cta_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.complete_tx.shared::cta.b64 [%0], %1;" : : "r"(barrier.bits), "r"(bytes.bits) : "memory");
}

// mbarrier.complete_tx.shared::cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.complete_tx.shared::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.complete_tx.relaxed.cluster.shared::cta.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_relaxed_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.complete_tx.relaxed.cluster.shared::cta.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.complete_tx.relaxed.cluster.shared::cluster.b64 [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.complete_tx.relaxed.cluster.shared::cluster.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times. With no order it is `release.cta`. `state`, where it is returned, is a token for
// waiting on this phase; otherwise wait by parity. Another CTA's barrier takes a `shared::cluster` or generic
// address, and a form that returns nothing. That CTA must be running, and sees this thread's writes only with
// `release.cluster`.

// mbarrier.arrive.shared::cta.b64 state, [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cta_b64, sm_80_2abb09)
  asm volatile("mbarrier.arrive.shared::cta.b64 %0, [%1];" : "=l"(state) : "r"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.shared::cta.b64 _, [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cta_b64_sink, sm_80_2abb09)
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// @guard mbarrier.arrive.shared::cta.b64 _, [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cta_b64_sink_guarded(arg::shared<8> barrier, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cta_b64_sink_guarded, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %1, 0;\n"
    "@_guard mbarrier.arrive.shared::cta.b64 _, [%0];\n"
    "}"
    :
    : "r"(barrier.bits), "r"(guard.bits)
    : "memory");
}

// mbarrier.arrive.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cta_b64_count, sm_90_9fb93f)
  asm volatile(
    "mbarrier.arrive.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cta_b64_count_sink, sm_90_9fb93f)
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0], %1;" : : "r"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive.release.cluster.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_release_cluster_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cta.b64 %0, [%1];"
    : "=l"(state)
    : "r"(barrier.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.release.cluster.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.release.cluster.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive.release.cluster.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_release_cluster_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cta_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.release.cluster.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cta_b64_count_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cta_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.shared::cta.b64 %0, [%1];" : "=l"(state) : "r"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cta.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cta_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cta.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cta_b64_count_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cta.b64 %0, [%1];"
    : "=l"(state)
    : "r"(barrier.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cluster.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cluster.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_relaxed_cluster_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.relaxed.cluster.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// @guard mbarrier.arrive.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cluster_b64_guarded(arg::cluster<8> barrier, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cluster_b64_guarded, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %1, 0;\n"
    "@_guard mbarrier.arrive.shared::cluster.b64 _, [%0];\n"
    "}"
    :
    : "r"(barrier.bits), "r"(guard.bits)
    : "memory");
}

// mbarrier.arrive.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_shared_cluster_b64_count, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0], %1;" : : "r"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive.release.cluster.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// @guard mbarrier.arrive.release.cluster.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cluster_b64_guarded(arg::cluster<8> barrier, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cluster_b64_guarded, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %1, 0;\n"
    "@_guard mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%0];\n"
    "}"
    :
    : "r"(barrier.bits), "r"(guard.bits)
    : "memory");
}

// mbarrier.arrive.release.cluster.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_release_cluster_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_release_cluster_shared_cluster_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cta.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cta.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cta_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cta_shared_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cta.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_relaxed_cluster_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_relaxed_cluster_shared_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once. With no order it is `release.cta`. `state`, where it
// is returned, is a token for waiting on this phase; otherwise wait by parity. Another CTA's barrier takes a
// `shared::cluster` or generic address, and a form that returns nothing. That CTA must be running, and sees this
// thread's writes only with `release.cluster`.

// mbarrier.arrive.expect_tx.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_shared_cta_b64_sink(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// @guard mbarrier.arrive.expect_tx.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_shared_cta_b64_sink_guarded(
    arg::shared<8> barrier, arg::u32 bytes, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cta_b64_sink_guarded, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(guard.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.release.cluster.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.release.cluster.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64_sink(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cta.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.relaxed.cta.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64_sink(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cluster.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.expect_tx.relaxed.cluster.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64_sink(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// @guard mbarrier.arrive.expect_tx.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_shared_cluster_b64_guarded(
    arg::cluster<8> barrier, arg::u32 bytes, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_shared_cluster_b64_guarded, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard mbarrier.arrive.expect_tx.shared::cluster.b64 _, [%0], %1;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(bytes.bits), "r"(guard.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.release.cluster.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64(
    arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive.expect_tx.release.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cta.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cta.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64(
    arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives `count` times, which must not complete the phase. With no order it is `release.cta`. `state`, where it is
// returned, is a token for waiting on this phase; otherwise wait by parity. `mbarrier.pending_count` reads the
// token. The barrier must be in this CTA.

// mbarrier.arrive.noComplete.shared::cta.b64 state, [barrier], count;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_noComplete_shared_cta_b64(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_noComplete_shared_cta_b64, sm_80_2abb09)
  asm volatile(
    "mbarrier.arrive.noComplete.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive.noComplete.shared::cta.b64 _, [barrier], count;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_noComplete_shared_cta_b64_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_noComplete_shared_cta_b64_sink, sm_80_2abb09)
  asm volatile(
    "mbarrier.arrive.noComplete.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives once, or `count` times, and drops out. Later phases then expect that many fewer arrivals. With no order
// it is `release.cta`. `state`, where it is returned, is a token for waiting on this phase; otherwise wait by
// parity. Another CTA's barrier takes a `shared::cluster` or generic address, and a form that returns nothing. That
// CTA must be running, and sees this thread's writes only with `release.cluster`.

// mbarrier.arrive_drop.shared::cta.b64 state, [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cta_b64, sm_80_2abb09)
  asm volatile("mbarrier.arrive_drop.shared::cta.b64 %0, [%1];" : "=l"(state) : "r"(barrier.bits) : "memory");
  return state;
}

// mbarrier.arrive_drop.shared::cta.b64 _, [barrier];  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cta_b64_sink, sm_80_2abb09)
  asm volatile("mbarrier.arrive_drop.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cta_b64_count, sm_90_9fb93f)
  asm volatile(
    "mbarrier.arrive_drop.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cta_b64_count_sink, sm_90_9fb93f)
  asm volatile("mbarrier.arrive_drop.shared::cta.b64 _, [%0], %1;" : : "r"(barrier.bits), "r"(count.bits) : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_release_cluster_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cta.b64 %0, [%1];"
    : "=l"(state)
    : "r"(barrier.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.release.cluster.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.release.cluster.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_release_cluster_shared_cta_b64_count(
    arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.release.cluster.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cta_b64_count_sink(
    arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cta_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 %0, [%1];"
    : "=l"(state)
    : "r"(barrier.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count_sink(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 state, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 %0, [%1];"
    : "=l"(state)
    : "r"(barrier.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_sink(arg::shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 state, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count(
    arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count_sink(
    arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_shared_cluster_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile("mbarrier.arrive_drop.release.cluster.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.release.cluster.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_release_cluster_shared_cluster_b64_count(
    arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_release_cluster_shared_cluster_b64_count, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.release.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cta.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cta.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64_count(arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cta.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _, [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64(arg::cluster<8> barrier) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
  asm volatile("mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _, [%0];" : : "r"(barrier.bits) : "memory");
}

// mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _, [barrier], count;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64_count(
    arg::cluster<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64_count, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Adds `bytes` to what the phase waits for, then arrives once, and drops out. Later phases then expect that many
// fewer arrivals. With no order it is `release.cta`. `state`, where it is returned, is a token for waiting on this
// phase; otherwise wait by parity. Another CTA's barrier takes a `shared::cluster` or generic address, and a form
// that returns nothing. That CTA must be running, and sees this thread's writes only with `release.cluster`.

// mbarrier.arrive_drop.expect_tx.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_shared_cta_b64(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_shared_cta_b64_sink(arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.release.cluster.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.release.cluster.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64_sink(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64_sink(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 state, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
  return state;
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64_sink(
    arg::shared<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_shared_cluster_b64(arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64(
    arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64(
    arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cta.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cluster.b64 _, [barrier], bytes;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64(
    arg::cluster<8> barrier, arg::u32 bytes) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
  asm volatile(
    "mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cluster.b64 _, [%0], %1;"
    :
    : "r"(barrier.bits), "r"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives `count` times, which must not complete the phase, and drops out. Later phases then expect that many fewer
// arrivals. With no order it is `release.cta`. `state`, where it is returned, is a token for waiting on this phase;
// otherwise wait by parity. `mbarrier.pending_count` reads the token. The barrier must be in this CTA.

// mbarrier.arrive_drop.noComplete.shared::cta.b64 state, [barrier], count;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mbarrier_arrive_drop_noComplete_shared_cta_b64(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  uint64_t state{};
  PTXLIB_REQUIRE(mbarrier_arrive_drop_noComplete_shared_cta_b64, sm_80_2abb09)
  asm volatile(
    "mbarrier.arrive_drop.noComplete.shared::cta.b64 %0, [%1], %2;"
    : "=l"(state)
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
  return state;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the phase of the token `state` has completed. It must be the current phase or the one before. A
// phase completes when every expected arrival and byte has come. `try_wait` may sleep, for about `time_hint` ns at
// a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__` data: such reads may move
// above this or become `ld.global.nc`.

// mbarrier.test_wait.shared::cta.b64 done, [barrier], state;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_shared_cta_b64, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.acquire.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_acquire_cluster_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.relaxed.cta.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_relaxed_cta_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.relaxed.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_shared_cta_b64, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_shared_cta_b64_time_hint, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.acquire.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_acquire_cluster_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.acquire.cluster.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.acquire.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cta.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cta_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cta.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cta.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.relaxed.cluster.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.relaxed.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the phase with this parity has completed. The first phase has parity 0, so on a new barrier 1
// counts as complete. A parity tells only the current phase from the one before: a waiter that falls two phases
// behind could wait for ever. A phase completes when every expected arrival and byte has come. `try_wait` may
// sleep, for about `time_hint` ns at a time if given. With no order it is `acquire.cta`. No clobber protects
// `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.parity.shared::cta.b64 done, [barrier], parity;  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_shared_cta_b64, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_shared_cta_b64, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_shared_cta_b64_time_hint, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Blocks until the phase of the token `state` has completed. It must be the current phase or the one before. A
// phase completes when every expected arrival and byte has come. `try_wait` may sleep, for about `time_hint` ns at
// a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__` data: such reads may move
// above this or become `ld.global.nc`.

// mbarrier.test_wait.shared::cta.b64  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_shared_cta_b64_loop, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.test_wait.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_acquire_cluster_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.acquire.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.test_wait.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_relaxed_cta_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.relaxed.cta.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.test_wait.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_relaxed_cluster_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.relaxed.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.shared::cta.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_shared_cta_b64_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.shared::cta.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_shared_cta_b64_time_hint_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_acquire_cluster_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.acquire.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.acquire.cluster.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_relaxed_cta_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.relaxed.cta.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.relaxed.cta.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_relaxed_cluster_shared_cta_b64_loop(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.relaxed.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
}

// mbarrier.try_wait.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.relaxed.cluster.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Blocks until the phase with this parity has completed. The first phase has parity 0, so on a new barrier 1 counts
// as complete. A parity tells only the current phase from the one before: a waiter that falls two phases behind
// could wait for ever. A phase completes when every expected arrival and byte has come. `try_wait` may sleep, for
// about `time_hint` ns at a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__`
// data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.parity.shared::cta.b64  [sm_80 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_shared_cta_b64_loop(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_shared_cta_b64_loop, sm_80_2abb09)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.test_wait.parity.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64_loop(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.acquire.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.test_wait.parity.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64_loop(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.relaxed.cta.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.test_wait.parity.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64_loop(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.test_wait.parity.relaxed.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.shared::cta.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_shared_cta_b64_loop(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_shared_cta_b64_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.shared::cta.b64  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_shared_cta_b64_time_hint_loop, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_loop(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint_loop, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_loop(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.relaxed.cta.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
}

// mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_loop(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 done, [%0], %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
}

// mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint_loop(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint_loop, sm_90_b638c7)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "mbarrier.try_wait.parity.relaxed.cluster.shared::cta.b64 done, [%0], %1, %2;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// The arrivals still missing just before the one that returned `state`. That one must have been `noComplete`.

// mbarrier.pending_count.b64 count, state;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t mbarrier_pending_count_b64(arg::b64 state) {
  uint32_t count{};
  PTXLIB_REQUIRE(mbarrier_pending_count_b64, sm_80_374584)
  asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(count) : "l"(state.bits));
  return count;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mbarrier_init_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_init_shared_cta_b64_guarded, sm_80_2abb09)
PTXLIB_HAS(mbarrier_inval_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_expect_tx_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_relaxed_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_shared_cta_b64_sink, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_shared_cta_b64_sink_guarded, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_shared_cta_b64_count, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_shared_cta_b64_count_sink, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cta_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cta_b64_count_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_shared_cluster_b64_guarded, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_shared_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cluster_b64_guarded, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_release_cluster_shared_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cta_shared_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_relaxed_cluster_shared_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cta_b64_sink_guarded, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_shared_cluster_b64_guarded, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_noComplete_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_noComplete_shared_cta_b64_sink, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cta_b64_sink, sm_80_2abb09)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cta_b64_count, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cta_b64_count_sink, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_shared_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_release_cluster_shared_cluster_b64_count, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64_count, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64_sink, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64_sink, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_arrive_drop_noComplete_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_test_wait_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_test_wait_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_shared_cta_b64, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_shared_cta_b64_time_hint, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_shared_cta_b64, sm_80_2abb09)
PTXLIB_HAS(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_shared_cta_b64, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_shared_cta_b64_time_hint, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_shared_cta_b64_loop, sm_80_2abb09)
PTXLIB_HAS(mbarrier_test_wait_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_shared_cta_b64_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_shared_cta_b64_time_hint_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_shared_cta_b64_loop, sm_80_2abb09)
PTXLIB_HAS(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_shared_cta_b64_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_shared_cta_b64_time_hint_loop, sm_90_9fb93f)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint_loop, sm_90_6fd3d0)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint_loop, sm_90_b638c7)
PTXLIB_HAS(mbarrier_pending_count_b64, sm_80_374584)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
