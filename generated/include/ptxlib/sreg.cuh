// Written by `catalog gen` as include/ptxlib/sreg.cuh. Do not edit.
// Special registers. Those that never change for a thread are pure; the others are read anew each time.
#ifndef PTXLIB_FAMILY_SREG_CUH
#define PTXLIB_FAMILY_SREG_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_b9baa9
#define PTXLIB_NEEDS_sm_75_b9baa9 "sm_75 and later, PTX 8.0"
PTXLIB_GATE(sm_75_b9baa9,
    unprobed | sm_88 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80,
    since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_89 | sm_90>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_1e8d18
#define PTXLIB_NEEDS_sm_80_1e8d18 "sm_80 and later, PTX 7.6"
PTXLIB_GATE(sm_80_1e8d18,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<76, sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// The thread's index within its block.

// mov.u32 d, %tid.x;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_tid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_tid_x, sm_75_348112)
  asm("mov.u32 %0, %%tid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %tid.y;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_tid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_tid_y, sm_75_348112)
  asm("mov.u32 %0, %%tid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %tid.z;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_tid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_tid_z, sm_75_348112)
  asm("mov.u32 %0, %%tid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's size in threads.

// mov.u32 d, %ntid.x;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ntid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ntid_x, sm_75_348112)
  asm("mov.u32 %0, %%ntid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %ntid.y;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ntid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ntid_y, sm_75_348112)
  asm("mov.u32 %0, %%ntid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %ntid.z;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ntid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ntid_z, sm_75_348112)
  asm("mov.u32 %0, %%ntid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The thread's place in its warp, from 0 to 31.

// mov.u32 d, %laneid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_laneid() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_laneid, sm_75_348112)
  asm("mov.u32 %0, %%laneid;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The hardware slot that the warp is in just now. It can change, so derive a warp's index from `%tid`.

// mov.u32 d, %warpid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_warpid() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_warpid, sm_75_348112)
  asm volatile("mov.u32 %0, %%warpid;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The number of warp slots, which is above every `%warpid`.

// mov.u32 d, %nwarpid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nwarpid() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nwarpid, sm_75_348112)
  asm("mov.u32 %0, %%nwarpid;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's index within the grid.

// mov.u32 d, %ctaid.x;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ctaid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ctaid_x, sm_75_348112)
  asm("mov.u32 %0, %%ctaid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %ctaid.y;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ctaid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ctaid_y, sm_75_348112)
  asm("mov.u32 %0, %%ctaid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %ctaid.z;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_ctaid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_ctaid_z, sm_75_348112)
  asm("mov.u32 %0, %%ctaid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The grid's size in blocks.

// mov.u32 d, %nctaid.x;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nctaid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nctaid_x, sm_75_348112)
  asm("mov.u32 %0, %%nctaid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %nctaid.y;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nctaid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nctaid_y, sm_75_348112)
  asm("mov.u32 %0, %%nctaid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %nctaid.z;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nctaid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nctaid_z, sm_75_348112)
  asm("mov.u32 %0, %%nctaid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The multiprocessor that the thread is on just now. It can change, and the numbers may have gaps.

// mov.u32 d, %smid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_smid() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_smid, sm_75_348112)
  asm volatile("mov.u32 %0, %%smid;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A bound above every `%smid`. It may exceed the number of multiprocessors.

// mov.u32 d, %nsmid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nsmid() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nsmid, sm_75_348112)
  asm("mov.u32 %0, %%nsmid;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A number that tells this launch from the others in its context.

// mov.u64 d, %gridid;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_gridid() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_gridid, sm_75_348112)
  asm("mov.u64 %0, %%gridid;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Whether the launch set a cluster size.

// mov.pred d, %is_explicit_cluster;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool sreg_is_explicit_cluster() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_is_explicit_cluster, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _d;\n"
    "mov.pred _d, %%is_explicit_cluster;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    :);
  return d != 0;
}

// ----------------------------------------------------------------------------------------------------
// The cluster's index within the grid.

// mov.u32 d, %clusterid.x;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_clusterid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_clusterid_x, sm_90_9fb93f)
  asm("mov.u32 %0, %%clusterid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %clusterid.y;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_clusterid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_clusterid_y, sm_90_9fb93f)
  asm("mov.u32 %0, %%clusterid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %clusterid.z;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_clusterid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_clusterid_z, sm_90_9fb93f)
  asm("mov.u32 %0, %%clusterid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The grid's size in clusters.

// mov.u32 d, %nclusterid.x;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nclusterid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nclusterid_x, sm_90_9fb93f)
  asm("mov.u32 %0, %%nclusterid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %nclusterid.y;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nclusterid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nclusterid_y, sm_90_9fb93f)
  asm("mov.u32 %0, %%nclusterid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %nclusterid.z;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_nclusterid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_nclusterid_z, sm_90_9fb93f)
  asm("mov.u32 %0, %%nclusterid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's index within its cluster.

// mov.u32 d, %cluster_ctaid.x;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_ctaid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_ctaid_x, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_ctaid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %cluster_ctaid.y;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_ctaid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_ctaid_y, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_ctaid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %cluster_ctaid.z;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_ctaid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_ctaid_z, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_ctaid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The cluster's size in blocks, by dimension.

// mov.u32 d, %cluster_nctaid.x;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_nctaid_x() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_nctaid_x, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_nctaid.x;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %cluster_nctaid.y;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_nctaid_y() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_nctaid_y, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_nctaid.y;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %cluster_nctaid.z;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_nctaid_z() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_nctaid_z, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_nctaid.z;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's rank within its cluster, as `mapa` and multicast masks count it.

// mov.u32 d, %cluster_ctarank;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_ctarank() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_ctarank, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The number of blocks in the cluster.

// mov.u32 d, %cluster_nctarank;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sreg_cluster_nctarank() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_cluster_nctarank, sm_90_9fb93f)
  asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of this lane alone.

// mov.u32 d, %lanemask_eq;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_lanemask_eq() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_lanemask_eq, sm_75_348112)
  asm("mov.u32 %0, %%lanemask_eq;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of this lane and those below it.

// mov.u32 d, %lanemask_le;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_lanemask_le() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_lanemask_le, sm_75_348112)
  asm("mov.u32 %0, %%lanemask_le;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of the lanes below this one.

// mov.u32 d, %lanemask_lt;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_lanemask_lt() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_lanemask_lt, sm_75_348112)
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of this lane and those above it.

// mov.u32 d, %lanemask_ge;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_lanemask_ge() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_lanemask_ge, sm_75_348112)
  asm("mov.u32 %0, %%lanemask_ge;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of the lanes above this one.

// mov.u32 d, %lanemask_gt;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_lanemask_gt() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_lanemask_gt, sm_75_348112)
  asm("mov.u32 %0, %%lanemask_gt;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The low 32 bits of the multiprocessor's cycle counter, which wrap around.

// mov.u32 d, %clock;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_clock() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_clock, sm_75_348112)
  asm volatile("mov.u32 %0, %%clock;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The high 32 bits of the multiprocessor's cycle counter.

// mov.u32 d, %clock_hi;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_clock_hi() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_clock_hi, sm_75_348112)
  asm volatile("mov.u32 %0, %%clock_hi;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The multiprocessor's cycle counter. Readings from different multiprocessors don't compare.

// mov.u64 d, %clock64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_clock64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_clock64, sm_75_348112)
  asm volatile("mov.u64 %0, %%clock64;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The low 32 bits of a performance counter, whose meaning PTX leaves open.

// mov.u32 d, %pm0;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm0() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm0, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm0;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm1;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm1() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm1, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm1;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm2;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm2() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm2, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm2;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm3;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm3() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm3, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm3;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm4;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm4() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm4, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm4;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm5;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm5() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm5, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm5;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm6;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm6() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm6, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm6;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %pm7;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_pm7() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_pm7, sm_75_348112)
  asm volatile("mov.u32 %0, %%pm7;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A performance counter, whose meaning PTX leaves open.

// mov.u64 d, %pm0_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm0_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm0_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm0_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm1_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm1_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm1_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm1_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm2_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm2_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm2_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm2_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm3_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm3_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm3_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm3_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm4_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm4_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm4_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm4_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm5_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm5_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm5_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm5_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm6_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm6_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm6_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm6_64;" : "=l"(d) :);
  return d;
}

// mov.u64 d, %pm7_64;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_pm7_64() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_pm7_64, sm_75_348112)
  asm volatile("mov.u64 %0, %%pm7_64;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A value that the driver sets for the launch, and whose meaning it defines.

// mov.b32 d, %envreg0;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg0() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg0, sm_75_348112)
  asm("mov.b32 %0, %%envreg0;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg1;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg1() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg1, sm_75_348112)
  asm("mov.b32 %0, %%envreg1;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg2;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg2() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg2, sm_75_348112)
  asm("mov.b32 %0, %%envreg2;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg3;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg3() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg3, sm_75_348112)
  asm("mov.b32 %0, %%envreg3;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg4;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg4() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg4, sm_75_348112)
  asm("mov.b32 %0, %%envreg4;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg5;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg5() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg5, sm_75_348112)
  asm("mov.b32 %0, %%envreg5;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg6;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg6() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg6, sm_75_348112)
  asm("mov.b32 %0, %%envreg6;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg7;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg7() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg7, sm_75_348112)
  asm("mov.b32 %0, %%envreg7;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg8;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg8() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg8, sm_75_348112)
  asm("mov.b32 %0, %%envreg8;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg9;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg9() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg9, sm_75_348112)
  asm("mov.b32 %0, %%envreg9;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg10;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg10() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg10, sm_75_348112)
  asm("mov.b32 %0, %%envreg10;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg11;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg11() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg11, sm_75_348112)
  asm("mov.b32 %0, %%envreg11;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg12;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg12() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg12, sm_75_348112)
  asm("mov.b32 %0, %%envreg12;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg13;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg13() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg13, sm_75_348112)
  asm("mov.b32 %0, %%envreg13;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg14;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg14() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg14, sm_75_348112)
  asm("mov.b32 %0, %%envreg14;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg15;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg15() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg15, sm_75_348112)
  asm("mov.b32 %0, %%envreg15;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg16;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg16() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg16, sm_75_348112)
  asm("mov.b32 %0, %%envreg16;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg17;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg17() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg17, sm_75_348112)
  asm("mov.b32 %0, %%envreg17;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg18;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg18() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg18, sm_75_348112)
  asm("mov.b32 %0, %%envreg18;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg19;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg19() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg19, sm_75_348112)
  asm("mov.b32 %0, %%envreg19;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg20;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg20() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg20, sm_75_348112)
  asm("mov.b32 %0, %%envreg20;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg21;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg21() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg21, sm_75_348112)
  asm("mov.b32 %0, %%envreg21;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg22;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg22() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg22, sm_75_348112)
  asm("mov.b32 %0, %%envreg22;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg23;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg23() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg23, sm_75_348112)
  asm("mov.b32 %0, %%envreg23;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg24;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg24() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg24, sm_75_348112)
  asm("mov.b32 %0, %%envreg24;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg25;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg25() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg25, sm_75_348112)
  asm("mov.b32 %0, %%envreg25;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg26;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg26() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg26, sm_75_348112)
  asm("mov.b32 %0, %%envreg26;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg27;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg27() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg27, sm_75_348112)
  asm("mov.b32 %0, %%envreg27;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg28;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg28() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg28, sm_75_348112)
  asm("mov.b32 %0, %%envreg28;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg29;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg29() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg29, sm_75_348112)
  asm("mov.b32 %0, %%envreg29;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg30;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg30() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg30, sm_75_348112)
  asm("mov.b32 %0, %%envreg30;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %envreg31;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_envreg31() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_envreg31, sm_75_348112)
  asm("mov.b32 %0, %%envreg31;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The device's timer in nanoseconds. How often it ticks depends on the GPU.

// mov.u64 d, %globaltimer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t sreg_globaltimer() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_globaltimer, sm_75_348112)
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Half of the device's nanosecond timer. Two halves read apart may not belong together.

// mov.u32 d, %globaltimer_lo;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_globaltimer_lo() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_globaltimer_lo, sm_75_348112)
  asm volatile("mov.u32 %0, %%globaltimer_lo;" : "=r"(d) :);
  return d;
}

// mov.u32 d, %globaltimer_hi;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_globaltimer_hi() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_globaltimer_hi, sm_75_348112)
  asm volatile("mov.u32 %0, %%globaltimer_hi;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A bound of, or an offset into, the shared memory kept for system software. Kernels must not touch it.

// mov.b32 d, %reserved_smem_offset_begin;  [sm_80 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t sreg_reserved_smem_offset_begin() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_reserved_smem_offset_begin, sm_80_1e8d18)
  asm("mov.b32 %0, %%reserved_smem_offset_begin;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %reserved_smem_offset_end;  [sm_80 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t sreg_reserved_smem_offset_end() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_reserved_smem_offset_end, sm_80_1e8d18)
  asm("mov.b32 %0, %%reserved_smem_offset_end;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %reserved_smem_offset_cap;  [sm_80 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t sreg_reserved_smem_offset_cap() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_reserved_smem_offset_cap, sm_80_1e8d18)
  asm("mov.b32 %0, %%reserved_smem_offset_cap;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %reserved_smem_offset_0;  [sm_80 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t sreg_reserved_smem_offset_0() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_reserved_smem_offset_0, sm_80_1e8d18)
  asm("mov.b32 %0, %%reserved_smem_offset_0;" : "=r"(d) :);
  return d;
}

// mov.b32 d, %reserved_smem_offset_1;  [sm_80 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t sreg_reserved_smem_offset_1() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_reserved_smem_offset_1, sm_80_1e8d18)
  asm("mov.b32 %0, %%reserved_smem_offset_1;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's static and dynamic shared memory in bytes, rounded up to the allocation unit.

// mov.u32 d, %total_smem_size;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_total_smem_size() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_total_smem_size, sm_75_348112)
  asm("mov.u32 %0, %%total_smem_size;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's shared memory in bytes, with the part kept for system software. An H100 does not round it up.

// mov.u32 d, %aggr_smem_size;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t sreg_aggr_smem_size() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_aggr_smem_size, sm_90_2b9c8b)
  asm("mov.u32 %0, %%aggr_smem_size;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The block's dynamic shared memory in bytes, as given at launch.

// mov.u32 d, %dynamic_smem_size;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sreg_dynamic_smem_size() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_dynamic_smem_size, sm_75_348112)
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The handle of the device graph that launched this kernel, or 0.

// mov.u64 d, %current_graph_exec;  [sm_75 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN uint64_t sreg_current_graph_exec() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_current_graph_exec, sm_75_b9baa9)
  asm("mov.u64 %0, %%current_graph_exec;" : "=l"(d) :);
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(sreg_tid_x, sm_75_348112)
PTXLIB_HAS(sreg_tid_y, sm_75_348112)
PTXLIB_HAS(sreg_tid_z, sm_75_348112)
PTXLIB_HAS(sreg_ntid_x, sm_75_348112)
PTXLIB_HAS(sreg_ntid_y, sm_75_348112)
PTXLIB_HAS(sreg_ntid_z, sm_75_348112)
PTXLIB_HAS(sreg_laneid, sm_75_348112)
PTXLIB_HAS(sreg_warpid, sm_75_348112)
PTXLIB_HAS(sreg_nwarpid, sm_75_348112)
PTXLIB_HAS(sreg_ctaid_x, sm_75_348112)
PTXLIB_HAS(sreg_ctaid_y, sm_75_348112)
PTXLIB_HAS(sreg_ctaid_z, sm_75_348112)
PTXLIB_HAS(sreg_nctaid_x, sm_75_348112)
PTXLIB_HAS(sreg_nctaid_y, sm_75_348112)
PTXLIB_HAS(sreg_nctaid_z, sm_75_348112)
PTXLIB_HAS(sreg_smid, sm_75_348112)
PTXLIB_HAS(sreg_nsmid, sm_75_348112)
PTXLIB_HAS(sreg_gridid, sm_75_348112)
PTXLIB_HAS(sreg_is_explicit_cluster, sm_90_9fb93f)
PTXLIB_HAS(sreg_clusterid_x, sm_90_9fb93f)
PTXLIB_HAS(sreg_clusterid_y, sm_90_9fb93f)
PTXLIB_HAS(sreg_clusterid_z, sm_90_9fb93f)
PTXLIB_HAS(sreg_nclusterid_x, sm_90_9fb93f)
PTXLIB_HAS(sreg_nclusterid_y, sm_90_9fb93f)
PTXLIB_HAS(sreg_nclusterid_z, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_ctaid_x, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_ctaid_y, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_ctaid_z, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_nctaid_x, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_nctaid_y, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_nctaid_z, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_ctarank, sm_90_9fb93f)
PTXLIB_HAS(sreg_cluster_nctarank, sm_90_9fb93f)
PTXLIB_HAS(sreg_lanemask_eq, sm_75_348112)
PTXLIB_HAS(sreg_lanemask_le, sm_75_348112)
PTXLIB_HAS(sreg_lanemask_lt, sm_75_348112)
PTXLIB_HAS(sreg_lanemask_ge, sm_75_348112)
PTXLIB_HAS(sreg_lanemask_gt, sm_75_348112)
PTXLIB_HAS(sreg_clock, sm_75_348112)
PTXLIB_HAS(sreg_clock_hi, sm_75_348112)
PTXLIB_HAS(sreg_clock64, sm_75_348112)
PTXLIB_HAS(sreg_pm0, sm_75_348112)
PTXLIB_HAS(sreg_pm1, sm_75_348112)
PTXLIB_HAS(sreg_pm2, sm_75_348112)
PTXLIB_HAS(sreg_pm3, sm_75_348112)
PTXLIB_HAS(sreg_pm4, sm_75_348112)
PTXLIB_HAS(sreg_pm5, sm_75_348112)
PTXLIB_HAS(sreg_pm6, sm_75_348112)
PTXLIB_HAS(sreg_pm7, sm_75_348112)
PTXLIB_HAS(sreg_pm0_64, sm_75_348112)
PTXLIB_HAS(sreg_pm1_64, sm_75_348112)
PTXLIB_HAS(sreg_pm2_64, sm_75_348112)
PTXLIB_HAS(sreg_pm3_64, sm_75_348112)
PTXLIB_HAS(sreg_pm4_64, sm_75_348112)
PTXLIB_HAS(sreg_pm5_64, sm_75_348112)
PTXLIB_HAS(sreg_pm6_64, sm_75_348112)
PTXLIB_HAS(sreg_pm7_64, sm_75_348112)
PTXLIB_HAS(sreg_envreg0, sm_75_348112)
PTXLIB_HAS(sreg_envreg1, sm_75_348112)
PTXLIB_HAS(sreg_envreg2, sm_75_348112)
PTXLIB_HAS(sreg_envreg3, sm_75_348112)
PTXLIB_HAS(sreg_envreg4, sm_75_348112)
PTXLIB_HAS(sreg_envreg5, sm_75_348112)
PTXLIB_HAS(sreg_envreg6, sm_75_348112)
PTXLIB_HAS(sreg_envreg7, sm_75_348112)
PTXLIB_HAS(sreg_envreg8, sm_75_348112)
PTXLIB_HAS(sreg_envreg9, sm_75_348112)
PTXLIB_HAS(sreg_envreg10, sm_75_348112)
PTXLIB_HAS(sreg_envreg11, sm_75_348112)
PTXLIB_HAS(sreg_envreg12, sm_75_348112)
PTXLIB_HAS(sreg_envreg13, sm_75_348112)
PTXLIB_HAS(sreg_envreg14, sm_75_348112)
PTXLIB_HAS(sreg_envreg15, sm_75_348112)
PTXLIB_HAS(sreg_envreg16, sm_75_348112)
PTXLIB_HAS(sreg_envreg17, sm_75_348112)
PTXLIB_HAS(sreg_envreg18, sm_75_348112)
PTXLIB_HAS(sreg_envreg19, sm_75_348112)
PTXLIB_HAS(sreg_envreg20, sm_75_348112)
PTXLIB_HAS(sreg_envreg21, sm_75_348112)
PTXLIB_HAS(sreg_envreg22, sm_75_348112)
PTXLIB_HAS(sreg_envreg23, sm_75_348112)
PTXLIB_HAS(sreg_envreg24, sm_75_348112)
PTXLIB_HAS(sreg_envreg25, sm_75_348112)
PTXLIB_HAS(sreg_envreg26, sm_75_348112)
PTXLIB_HAS(sreg_envreg27, sm_75_348112)
PTXLIB_HAS(sreg_envreg28, sm_75_348112)
PTXLIB_HAS(sreg_envreg29, sm_75_348112)
PTXLIB_HAS(sreg_envreg30, sm_75_348112)
PTXLIB_HAS(sreg_envreg31, sm_75_348112)
PTXLIB_HAS(sreg_globaltimer, sm_75_348112)
PTXLIB_HAS(sreg_globaltimer_lo, sm_75_348112)
PTXLIB_HAS(sreg_globaltimer_hi, sm_75_348112)
PTXLIB_HAS(sreg_reserved_smem_offset_begin, sm_80_1e8d18)
PTXLIB_HAS(sreg_reserved_smem_offset_end, sm_80_1e8d18)
PTXLIB_HAS(sreg_reserved_smem_offset_cap, sm_80_1e8d18)
PTXLIB_HAS(sreg_reserved_smem_offset_0, sm_80_1e8d18)
PTXLIB_HAS(sreg_reserved_smem_offset_1, sm_80_1e8d18)
PTXLIB_HAS(sreg_total_smem_size, sm_75_348112)
PTXLIB_HAS(sreg_aggr_smem_size, sm_90_2b9c8b)
PTXLIB_HAS(sreg_dynamic_smem_size, sm_75_348112)
PTXLIB_HAS(sreg_current_graph_exec, sm_75_b9baa9)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
