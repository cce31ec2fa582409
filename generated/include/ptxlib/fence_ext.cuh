// Written by `catalog gen` as include/ptxlib/fence_ext.cuh. Do not edit.
// One-way fences for aliased addresses and the fabric proxy, and fences that release reads alone.
#ifndef PTXLIB_FAMILY_FENCE_EXT_CUH
#define PTXLIB_FAMILY_FENCE_EXT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_b2db53
#define PTXLIB_NEEDS_sm_90_b2db53 "sm_90 and later, PTX 9.5"
PTXLIB_GATE(sm_90_b2db53,
    unprobed | from_ptx<95, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Releases or acquires accesses that reach the same memory through different virtual addresses. No clobber protects
// `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// fence.proxy.alias.acquire.sys;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fence_proxy_alias_acquire_sys() {
  PTXLIB_REQUIRE(fence_proxy_alias_acquire_sys, sm_90_a40c19)
  asm volatile("fence.proxy.alias.acquire.sys;" : : : "memory");
}

// fence.proxy.alias.release.sys;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fence_proxy_alias_release_sys() {
  PTXLIB_REQUIRE(fence_proxy_alias_release_sys, sm_90_a40c19)
  asm volatile("fence.proxy.alias.release.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Releases this thread's earlier reads, and no writes, to accesses through other virtual addresses.

// fence.alias.sync_restrict::read.release.sys;  [sm_90 and later, PTX 9.5]
template <class Late = void>
PTXLIB_FN void fence_alias_sync_restrict_read_release_sys() {
  PTXLIB_REQUIRE(fence_alias_sync_restrict_read_release_sys, sm_90_b2db53)
  asm volatile("fence.alias.sync_restrict::read.release.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Orders accesses through the second proxy named before those through the first. The producer releases and the
// consumer acquires. No clobber protects `__restrict__` data: such reads may move above this or become
// `ld.global.nc`.

// fence.proxy.generic::fabric.alias.acquire.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_generic_fabric_alias_acquire_sys() {
  PTXLIB_REQUIRE(fence_proxy_generic_fabric_alias_acquire_sys, sm_100_65d989)
  asm volatile("fence.proxy.generic::fabric.alias.acquire.sys;" : : : "memory");
}

// fence.proxy.generic::fabric.alias.release.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_generic_fabric_alias_release_sys() {
  PTXLIB_REQUIRE(fence_proxy_generic_fabric_alias_release_sys, sm_100_65d989)
  asm volatile("fence.proxy.generic::fabric.alias.release.sys;" : : : "memory");
}

// fence.proxy.fabric::generic.alias.acquire.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_fabric_generic_alias_acquire_sys() {
  PTXLIB_REQUIRE(fence_proxy_fabric_generic_alias_acquire_sys, sm_100_65d989)
  asm volatile("fence.proxy.fabric::generic.alias.acquire.sys;" : : : "memory");
}

// fence.proxy.fabric::generic.alias.release.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_fabric_generic_alias_release_sys() {
  PTXLIB_REQUIRE(fence_proxy_fabric_generic_alias_release_sys, sm_100_65d989)
  asm volatile("fence.proxy.fabric::generic.alias.release.sys;" : : : "memory");
}

// fence.proxy.fabric::fabric.alias.acquire.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_fabric_fabric_alias_acquire_sys() {
  PTXLIB_REQUIRE(fence_proxy_fabric_fabric_alias_acquire_sys, sm_100_65d989)
  asm volatile("fence.proxy.fabric::fabric.alias.acquire.sys;" : : : "memory");
}

// fence.proxy.fabric::fabric.alias.release.sys;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_fabric_fabric_alias_release_sys() {
  PTXLIB_REQUIRE(fence_proxy_fabric_fabric_alias_release_sys, sm_100_65d989)
  asm volatile("fence.proxy.fabric::fabric.alias.release.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Releases ordinary reads of the cluster's shared memory, and no writes, to asynchronous operations.

// fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cta;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cta() {
  PTXLIB_REQUIRE(fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cta, sm_90_a40c19)
  asm volatile("fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cta;" : : : "memory");
}

// fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cluster;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cluster() {
  PTXLIB_REQUIRE(fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cluster, sm_90_a40c19)
  asm volatile("fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cluster;" : : : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fence_proxy_alias_acquire_sys, sm_90_a40c19)
PTXLIB_HAS(fence_proxy_alias_release_sys, sm_90_a40c19)
PTXLIB_HAS(fence_alias_sync_restrict_read_release_sys, sm_90_b2db53)
PTXLIB_HAS(fence_proxy_generic_fabric_alias_acquire_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_generic_fabric_alias_release_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_fabric_generic_alias_acquire_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_fabric_generic_alias_release_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_fabric_fabric_alias_acquire_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_fabric_fabric_alias_release_sys, sm_100_65d989)
PTXLIB_HAS(fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cta, sm_90_a40c19)
PTXLIB_HAS(fence_proxy_async_generic_release_sync_restrict_shared_cluster_read_cluster, sm_90_a40c19)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
