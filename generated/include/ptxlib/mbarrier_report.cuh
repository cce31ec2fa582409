// Written by `catalog gen` as include/ptxlib/mbarrier_report.cuh. Do not edit.
// Mbarriers of `layout::v1`, on which fabric operations and checked copies report trouble.
#ifndef PTXLIB_FAMILY_MBARRIER_REPORT_CUH
#define PTXLIB_FAMILY_MBARRIER_REPORT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_c3b2c8
#define PTXLIB_NEEDS_sm_90_c3b2c8 "sm_90 and later, PTX 9.3"
PTXLIB_GATE(sm_90_c3b2c8,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1. One thread does this, and
// synchronizes with the others before they use it; other CTAs also need `fence.mbarrier_init`. This layout takes no
// reports.

// mbarrier.init.layout::v0.shared::cta.b64 [barrier], count;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void mbarrier_init_layout_v0_shared_cta_b64(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_init_layout_v0_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "mbarrier.init.layout::v0.shared::cta.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets up a barrier that expects `count` arrivals a phase, from 1 to 511. One thread does this, and synchronizes
// with the others before they use it; other CTAs also need `fence.mbarrier_init`. Fabric operations and checked
// copies can report trouble on this layout.

// mbarrier.init.layout::v1.shared::cta.b64 [barrier], count;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void mbarrier_init_layout_v1_shared_cta_b64(arg::shared<8> barrier, arg::u32 count) {
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(mbarrier_init_layout_v1_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "mbarrier.init.layout::v1.shared::cta.b64 [%0], %1;"
    :
    : "r"(barrier.bits), "r"(count.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase of the token `state` has completed. It must be the current phase or the one
// before. A primary phase completes as usual, and carries any report. `try_wait` may sleep, for about `time_hint`
// ns at a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__` data: such reads may
// move above this or become `ld.global.nc`.

// mbarrier.test_wait.phase_type::primary.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_phase_type_primary_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.phase_type::primary.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_shared_cta_b64(arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase of the token `state` has completed. It must be the current phase or the one
// before. A primary phase completes as usual, and carries any report. `reported` tells whether there was one, and
// means nothing until `done`. `try_wait` may sleep, for about `time_hint` ns at a time if given. With no order it
// is `acquire.cta`. No clobber protects `__restrict__` data: such reads may move above this or become
// `ld.global.nc`.

// mbarrier.test_wait.phase_type::primary.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_phase_type_primary_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done|reported, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase of the token `state` has completed. It must be the current phase or the one
// before. A primary phase completes as usual, and carries any report. `reported` and `report` give it, and mean
// nothing until `done`. `try_wait` may sleep, for about `time_hint` ns at a time if given. With no order it is
// `acquire.cta`. No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_phase_type_primary_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::b64 state) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], state, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::b64 state, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "l"(state.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase with this parity has completed. The first phase has parity 0, so on a new barrier
// 1 counts as complete. A parity tells only the current phase from the one before: a waiter that falls two phases
// behind could wait for ever. A primary phase completes as usual, and carries any report. `try_wait` may sleep, for
// about `time_hint` ns at a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__`
// data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64(arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase with this parity has completed. The first phase has parity 0, so on a new barrier
// 1 counts as complete. A parity tells only the current phase from the one before: a waiter that falls two phases
// behind could wait for ever. A primary phase completes as usual, and carries any report. `reported` tells whether
// there was one, and means nothing until `done`. `try_wait` may sleep, for about `time_hint` ns at a time if given.
// With no order it is `acquire.cta`. No clobber protects `__restrict__` data: such reads may move above this or
// become `ld.global.nc`.

// mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done|reported, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool> mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, [%2], %3, %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "}"
    : "=r"(done), "=r"(reported)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0};
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the primary phase with this parity has completed. The first phase has parity 0, so on a new barrier
// 1 counts as complete. A parity tells only the current phase from the one before: a waiter that falls two phases
// behind could wait for ever. A primary phase completes as usual, and carries any report. `reported` and `report`
// give it, and mean nothing until `done`. `try_wait` may sleep, for about `time_hint` ns at a time if given. With
// no order it is `acquire.cta`. No clobber protects `__restrict__` data: such reads may move above this or become
// `ld.global.nc`.

// mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.test_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 done|reported, report, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 done|reported, report, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.acquire.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 done|reported, report, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cta.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 done|reported, report, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN results<bool, bool, uint8_t> mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  uint32_t reported{};
  uint16_t report{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    ".reg .pred _reported;\n"
    ".reg .b8 _report;\n"
    "mbarrier.try_wait.parity.phase_type::primary.relaxed.cluster.shared::cta.b64 _done|_reported, _report, [%3], %4, %5;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "selp.u32 %1, 1, 0, _reported;\n"
    "mov.b16 %2, {_report, 0};\n"
    "}"
    : "=r"(done), "=r"(reported), "=h"(report)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return {done != 0, reported != 0, static_cast<uint8_t>(report)};
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the conditional phase with this parity has completed. The first phase has parity 0, so on a new
// barrier 1 counts as complete. A parity tells only the current phase from the one before: a waiter that falls two
// phases behind could wait for ever. A report holds it back, so a wait for it can hang. `try_wait` may sleep, for
// about `time_hint` ns at a time if given. With no order it is `acquire.cta`. No clobber protects `__restrict__`
// data: such reads may move above this or become `ld.global.nc`.

// mbarrier.test_wait.parity.phase_type::conditional.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_conditional_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_conditional_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::conditional.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.test_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_test_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.test_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.acquire.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.relaxed.cta.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 done, [barrier], parity;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64(
    arg::shared<8> barrier, arg::u32 parity) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 _done, [%1], %2;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits)
    : "memory");
  return done != 0;
}

// mbarrier.try_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 done, [barrier], parity, time_hint;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64_time_hint(
    arg::shared<8> barrier, arg::u32 parity, arg::u32 time_hint) {
  PTXLIB_CHECK(barrier);
  uint32_t done{};
  PTXLIB_REQUIRE(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _done;\n"
    "mbarrier.try_wait.parity.phase_type::conditional.relaxed.cluster.shared::cta.b64 _done, [%1], %2, %3;\n"
    "selp.u32 %0, 1, 0, _done;\n"
    "}"
    : "=r"(done)
    : "r"(barrier.bits), "r"(parity.bits), "r"(time_hint.bits)
    : "memory");
  return done != 0;
}

// ----------------------------------------------------------------------------------------------------
// The arrivals still missing just before the one that returned `state`. That one must have been `noComplete`.

// mbarrier.pending_count.layout::v0.b64 count, state;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint32_t mbarrier_pending_count_layout_v0_b64(arg::b64 state) {
  uint32_t count{};
  PTXLIB_REQUIRE(mbarrier_pending_count_layout_v0_b64, sm_90_c3b2c8)
  asm("mbarrier.pending_count.layout::v0.b64 %0, %1;" : "=r"(count) : "l"(state.bits));
  return count;
}

// ----------------------------------------------------------------------------------------------------
// Tells whether a barrier was set up with this layout.

// mbarrier.check_layout.layout::v0.shared::cta.b64 matches, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_check_layout_layout_v0_shared_cta_b64(arg::const_shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint32_t matches{};
  PTXLIB_REQUIRE(mbarrier_check_layout_layout_v0_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _matches;\n"
    "mbarrier.check_layout.layout::v0.shared::cta.b64 _matches, [%1];\n"
    "selp.u32 %0, 1, 0, _matches;\n"
    "}"
    : "=r"(matches)
    : "r"(barrier.bits)
    : "memory");
  return matches != 0;
}

// mbarrier.check_layout.layout::v1.shared::cta.b64 matches, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN bool mbarrier_check_layout_layout_v1_shared_cta_b64(arg::const_shared<8> barrier) {
  PTXLIB_CHECK(barrier);
  uint32_t matches{};
  PTXLIB_REQUIRE(mbarrier_check_layout_layout_v1_shared_cta_b64, sm_90_c3b2c8)
  asm volatile(
    "{\n"
    ".reg .pred _matches;\n"
    "mbarrier.check_layout.layout::v1.shared::cta.b64 _matches, [%1];\n"
    "selp.u32 %0, 1, 0, _matches;\n"
    "}"
    : "=r"(matches)
    : "r"(barrier.bits)
    : "memory");
  return matches != 0;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mbarrier_init_layout_v0_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_init_layout_v1_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_conditional_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64_time_hint, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_pending_count_layout_v0_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_check_layout_layout_v0_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_HAS(mbarrier_check_layout_layout_v1_shared_cta_b64, sm_90_c3b2c8)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
