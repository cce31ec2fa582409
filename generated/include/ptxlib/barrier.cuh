// Written by `catalog gen` as include/ptxlib/barrier.cuh. Do not edit.
// Hardware barriers for a warp, a CTA and a cluster.
#ifndef PTXLIB_FAMILY_BARRIER_CUH
#define PTXLIB_FAMILY_BARRIER_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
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

// ----------------------------------------------------------------------------------------------------
// Waits at barrier `id` for the whole CTA, or for `threads` threads, and orders their memory. `threads` is a
// multiple of 32. `id` is below 16, and `__syncthreads` uses 0. With `bar` or `aligned`, whole warps must run the
// same instruction: the threads that take part must not have diverged. No clobber protects `__restrict__` data:
// such reads may move above this or become `ld.global.nc`.

// bar.sync id;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void bar_sync(arg::u32 id) {
  PTXLIB_REQUIRE(bar_sync, sm_75_348112)
  asm volatile("bar.sync %0;" : : "r"(id.bits) : "memory");
}

// bar.sync id, threads;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void bar_sync_count(arg::u32 id, arg::u32 threads) {
  PTXLIB_REQUIRE(bar_sync_count, sm_75_348112)
  asm volatile("bar.sync %0, %1;" : : "r"(id.bits), "r"(threads.bits) : "memory");
}

// barrier.sync id;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void barrier_sync(arg::u32 id) {
  PTXLIB_REQUIRE(barrier_sync, sm_75_348112)
  asm volatile("barrier.sync %0;" : : "r"(id.bits) : "memory");
}

// barrier.sync id, threads;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void barrier_sync_count(arg::u32 id, arg::u32 threads) {
  PTXLIB_REQUIRE(barrier_sync_count, sm_75_348112)
  asm volatile("barrier.sync %0, %1;" : : "r"(id.bits), "r"(threads.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Counts this warp toward the `threads` that barrier `id` waits for, and goes on. `threads` is a nonzero multiple
// of 32. The warp must not use this barrier again until it has completed. `id` is below 16, and `__syncthreads`
// uses 0. With `bar` or `aligned`, whole warps must run the same instruction: the threads that take part must not
// have diverged.

// bar.arrive id, threads;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void bar_arrive(arg::u32 id, arg::u32 threads) {
  PTXLIB_REQUIRE(bar_arrive, sm_75_348112)
  asm volatile("bar.arrive %0, %1;" : : "r"(id.bits), "r"(threads.bits) : "memory");
}

// barrier.arrive id, threads;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void barrier_arrive(arg::u32 id, arg::u32 threads) {
  PTXLIB_REQUIRE(barrier_arrive, sm_75_348112)
  asm volatile("barrier.arrive %0, %1;" : : "r"(id.bits), "r"(threads.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits at barrier `id` and counts the threads whose `vote` is true. All of the CTA, or `threads` threads in whole
// warps, must use this reduction. `id` is below 16, and `__syncthreads` uses 0. With `bar` or `aligned`, whole
// warps must run the same instruction: the threads that take part must not have diverged. No clobber protects
// `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// bar.red.popc.u32 d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bar_red_popc_u32(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_popc_u32, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "bar.red.popc.u32 %0, %1, _vote;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d;
}

// bar.red.popc.u32 d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bar_red_popc_u32_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_popc_u32_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "bar.red.popc.u32 %0, %1, %2, _vote;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d;
}

// barrier.red.popc.u32 d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t barrier_red_popc_u32(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_popc_u32, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "barrier.red.popc.u32 %0, %1, _vote;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d;
}

// barrier.red.popc.u32 d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t barrier_red_popc_u32_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_popc_u32_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "barrier.red.popc.u32 %0, %1, %2, _vote;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Waits at barrier `id` and tells whether `vote` is true in all threads (`and`) or any (`or`). All of the CTA, or
// `threads` threads in whole warps, must use this reduction. `id` is below 16, and `__syncthreads` uses 0. With
// `bar` or `aligned`, whole warps must run the same instruction: the threads that take part must not have diverged.
// No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// bar.red.and.pred d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool bar_red_and_pred(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_and_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "bar.red.and.pred _d, %1, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// bar.red.and.pred d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool bar_red_and_pred_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_and_pred_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "bar.red.and.pred _d, %1, %2, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// bar.red.or.pred d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool bar_red_or_pred(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_or_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "bar.red.or.pred _d, %1, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// bar.red.or.pred d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool bar_red_or_pred_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(bar_red_or_pred_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "bar.red.or.pred _d, %1, %2, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// barrier.red.and.pred d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool barrier_red_and_pred(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_and_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "barrier.red.and.pred _d, %1, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// barrier.red.and.pred d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool barrier_red_and_pred_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_and_pred_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "barrier.red.and.pred _d, %1, %2, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// barrier.red.or.pred d, id, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool barrier_red_or_pred(arg::u32 id, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_or_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %2, 0;\n"
    "barrier.red.or.pred _d, %1, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// barrier.red.or.pred d, id, threads, vote;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool barrier_red_or_pred_count(arg::u32 id, arg::u32 threads, arg::pred vote) {
  uint32_t d{};
  PTXLIB_REQUIRE(barrier_red_or_pred_count, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _vote;\n"
    "setp.ne.u32 _vote, %3, 0;\n"
    "barrier.red.or.pred _d, %1, %2, _vote;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(id.bits), "r"(threads.bits), "r"(vote.bits)
    : "memory");
  return d != 0;
}

// ----------------------------------------------------------------------------------------------------
// Waits for the lanes in `membermask`, and orders their memory. Each must call it with the same mask, which
// includes the caller. No clobber protects `__restrict__` data: such reads may move above this or become
// `ld.global.nc`.

// bar.warp.sync membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void bar_warp_sync(arg::b32 membermask) {
  PTXLIB_REQUIRE(bar_warp_sync, sm_75_348112)
  asm volatile("bar.warp.sync %0;" : : "r"(membermask.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Arrives at the cluster's barrier and goes on, releasing earlier writes unless `relaxed`. Every thread of the
// cluster arrives once, then waits. With `aligned`, the whole warp must run the same instruction.

// barrier.cluster.arrive;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void barrier_cluster_arrive() {
  PTXLIB_REQUIRE(barrier_cluster_arrive, sm_90_9fb93f)
  asm volatile("barrier.cluster.arrive;" : : : "memory");
}

// barrier.cluster.arrive.aligned;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void barrier_cluster_arrive_aligned() {
  PTXLIB_REQUIRE(barrier_cluster_arrive_aligned, sm_90_9fb93f)
  asm volatile("barrier.cluster.arrive.aligned;" : : : "memory");
}

// barrier.cluster.arrive.relaxed;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void barrier_cluster_arrive_relaxed() {
  PTXLIB_REQUIRE(barrier_cluster_arrive_relaxed, sm_90_6fd3d0)
  asm volatile("barrier.cluster.arrive.relaxed;" : : : "memory");
}

// barrier.cluster.arrive.relaxed.aligned;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void barrier_cluster_arrive_relaxed_aligned() {
  PTXLIB_REQUIRE(barrier_cluster_arrive_relaxed_aligned, sm_90_6fd3d0)
  asm volatile("barrier.cluster.arrive.relaxed.aligned;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until every thread of the cluster has arrived, and acquires what they released. With `aligned`, the whole
// warp must run the same instruction. No clobber protects `__restrict__` data: such reads may move above this or
// become `ld.global.nc`.

// barrier.cluster.wait;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void barrier_cluster_wait() {
  PTXLIB_REQUIRE(barrier_cluster_wait, sm_90_9fb93f)
  asm volatile("barrier.cluster.wait;" : : : "memory");
}

// barrier.cluster.wait.aligned;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void barrier_cluster_wait_aligned() {
  PTXLIB_REQUIRE(barrier_cluster_wait_aligned, sm_90_9fb93f)
  asm volatile("barrier.cluster.wait.aligned;" : : : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(bar_sync, sm_75_348112)
PTXLIB_HAS(bar_sync_count, sm_75_348112)
PTXLIB_HAS(barrier_sync, sm_75_348112)
PTXLIB_HAS(barrier_sync_count, sm_75_348112)
PTXLIB_HAS(bar_arrive, sm_75_348112)
PTXLIB_HAS(barrier_arrive, sm_75_348112)
PTXLIB_HAS(bar_red_popc_u32, sm_75_348112)
PTXLIB_HAS(bar_red_popc_u32_count, sm_75_348112)
PTXLIB_HAS(barrier_red_popc_u32, sm_75_348112)
PTXLIB_HAS(barrier_red_popc_u32_count, sm_75_348112)
PTXLIB_HAS(bar_red_and_pred, sm_75_348112)
PTXLIB_HAS(bar_red_and_pred_count, sm_75_348112)
PTXLIB_HAS(bar_red_or_pred, sm_75_348112)
PTXLIB_HAS(bar_red_or_pred_count, sm_75_348112)
PTXLIB_HAS(barrier_red_and_pred, sm_75_348112)
PTXLIB_HAS(barrier_red_and_pred_count, sm_75_348112)
PTXLIB_HAS(barrier_red_or_pred, sm_75_348112)
PTXLIB_HAS(barrier_red_or_pred_count, sm_75_348112)
PTXLIB_HAS(bar_warp_sync, sm_75_348112)
PTXLIB_HAS(barrier_cluster_arrive, sm_90_9fb93f)
PTXLIB_HAS(barrier_cluster_arrive_aligned, sm_90_9fb93f)
PTXLIB_HAS(barrier_cluster_arrive_relaxed, sm_90_6fd3d0)
PTXLIB_HAS(barrier_cluster_arrive_relaxed_aligned, sm_90_6fd3d0)
PTXLIB_HAS(barrier_cluster_wait, sm_90_9fb93f)
PTXLIB_HAS(barrier_cluster_wait_aligned, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
