// Written by `catalog gen` as include/ptxlib/fence.cuh. Do not edit.
// Memory fences, between threads and between proxies.
#ifndef PTXLIB_FAMILY_FENCE_CUH
#define PTXLIB_FAMILY_FENCE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_66783f
#define PTXLIB_NEEDS_sm_75_66783f "sm_75 and later, PTX 7.5"
PTXLIB_GATE(sm_75_66783f,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<75, since_sm_60 | sm_75 | sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_75f53f
#define PTXLIB_NEEDS_sm_75_75f53f "sm_75 and later, PTX 7.5"
PTXLIB_GATE(sm_75_75f53f,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<75, since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_460738
#define PTXLIB_NEEDS_sm_90_460738 "sm_90 and later, PTX 8.3"
PTXLIB_GATE(sm_90_460738,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_90 | sm_90a>)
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
// Orders this thread's memory accesses as seen within the scope. `acq_rel`, the default, is enough to pass data
// behind a flag; `sc` also puts all such fences in one order, and is slower. No clobber protects `__restrict__`
// data: such reads may move above this or become `ld.global.nc`.

// fence.sc.cta;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_sc_cta() {
  PTXLIB_REQUIRE(fence_sc_cta, sm_75_68441c)
  asm volatile("fence.sc.cta;" : : : "memory");
}

// fence.sc.cluster;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void fence_sc_cluster() {
  PTXLIB_REQUIRE(fence_sc_cluster, sm_90_9fb93f)
  asm volatile("fence.sc.cluster;" : : : "memory");
}

// fence.sc.gpu;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_sc_gpu() {
  PTXLIB_REQUIRE(fence_sc_gpu, sm_75_68441c)
  asm volatile("fence.sc.gpu;" : : : "memory");
}

// fence.sc.sys;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_sc_sys() {
  PTXLIB_REQUIRE(fence_sc_sys, sm_75_68441c)
  asm volatile("fence.sc.sys;" : : : "memory");
}

// fence.acq_rel.cta;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_acq_rel_cta() {
  PTXLIB_REQUIRE(fence_acq_rel_cta, sm_75_68441c)
  asm volatile("fence.acq_rel.cta;" : : : "memory");
}

// fence.acq_rel.cluster;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void fence_acq_rel_cluster() {
  PTXLIB_REQUIRE(fence_acq_rel_cluster, sm_90_9fb93f)
  asm volatile("fence.acq_rel.cluster;" : : : "memory");
}

// fence.acq_rel.gpu;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_acq_rel_gpu() {
  PTXLIB_REQUIRE(fence_acq_rel_gpu, sm_75_68441c)
  asm volatile("fence.acq_rel.gpu;" : : : "memory");
}

// fence.acq_rel.sys;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void fence_acq_rel_sys() {
  PTXLIB_REQUIRE(fence_acq_rel_sys, sm_75_68441c)
  asm volatile("fence.acq_rel.sys;" : : : "memory");
}

// fence.acquire.cta;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_acquire_cta() {
  PTXLIB_REQUIRE(fence_acquire_cta, sm_90_b638c7)
  asm volatile("fence.acquire.cta;" : : : "memory");
}

// fence.acquire.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_acquire_cluster() {
  PTXLIB_REQUIRE(fence_acquire_cluster, sm_90_b638c7)
  asm volatile("fence.acquire.cluster;" : : : "memory");
}

// fence.acquire.gpu;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_acquire_gpu() {
  PTXLIB_REQUIRE(fence_acquire_gpu, sm_90_b638c7)
  asm volatile("fence.acquire.gpu;" : : : "memory");
}

// fence.acquire.sys;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_acquire_sys() {
  PTXLIB_REQUIRE(fence_acquire_sys, sm_90_b638c7)
  asm volatile("fence.acquire.sys;" : : : "memory");
}

// fence.release.cta;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_release_cta() {
  PTXLIB_REQUIRE(fence_release_cta, sm_90_b638c7)
  asm volatile("fence.release.cta;" : : : "memory");
}

// fence.release.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_release_cluster() {
  PTXLIB_REQUIRE(fence_release_cluster, sm_90_b638c7)
  asm volatile("fence.release.cluster;" : : : "memory");
}

// fence.release.gpu;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_release_gpu() {
  PTXLIB_REQUIRE(fence_release_gpu, sm_90_b638c7)
  asm volatile("fence.release.gpu;" : : : "memory");
}

// fence.release.sys;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_release_sys() {
  PTXLIB_REQUIRE(fence_release_sys, sm_90_b638c7)
  asm volatile("fence.release.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// The older name of `fence.sc`, with `gl` for `gpu`. No clobber protects `__restrict__` data: such reads may move
// above this or become `ld.global.nc`.

// membar.cta;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void membar_cta() {
  PTXLIB_REQUIRE(membar_cta, sm_75_348112)
  asm volatile("membar.cta;" : : : "memory");
}

// membar.gl;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void membar_gl() {
  PTXLIB_REQUIRE(membar_gl, sm_75_348112)
  asm volatile("membar.gl;" : : : "memory");
}

// membar.sys;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void membar_sys() {
  PTXLIB_REQUIRE(membar_sys, sm_75_348112)
  asm volatile("membar.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// A cheap acquire that covers only the cluster's shared memory. Use it after a relaxed wait. No clobber protects
// `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// fence.acquire.sync_restrict::shared::cluster.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_acquire_sync_restrict_shared_cluster_cluster() {
  PTXLIB_REQUIRE(fence_acquire_sync_restrict_shared_cluster_cluster, sm_90_b638c7)
  asm volatile("fence.acquire.sync_restrict::shared::cluster.cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// A cheap release to the cluster that covers only this CTA's shared memory. Use it before a relaxed arrival.

// fence.release.sync_restrict::shared::cta.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_release_sync_restrict_shared_cta_cluster() {
  PTXLIB_REQUIRE(fence_release_sync_restrict_shared_cta_cluster, sm_90_b638c7)
  asm volatile("fence.release.sync_restrict::shared::cta.cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Releases this thread's `mbarrier.init`s, and nothing else, to the cluster. A cluster barrier must follow.

// fence.mbarrier_init.release.cluster;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void fence_mbarrier_init_release_cluster() {
  PTXLIB_REQUIRE(fence_mbarrier_init_release_cluster, sm_90_6fd3d0)
  asm volatile("fence.mbarrier_init.release.cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Orders ordinary accesses against asynchronous ones, in one space or in all. A thread that wrote what a bulk copy
// or `wgmma` will read runs this, then synchronizes with the thread that starts it. A proxy is a path to memory:
// ordinary accesses take the generic one; bulk copies and tensor cores the async one; tensor maps their own.

// fence.proxy.async;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void fence_proxy_async() {
  PTXLIB_REQUIRE(fence_proxy_async, sm_90_6fd3d0)
  asm volatile("fence.proxy.async;" : : : "memory");
}

// fence.proxy.async.global;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_global() {
  PTXLIB_REQUIRE(fence_proxy_async_global, sm_90_6fd3d0)
  asm volatile("fence.proxy.async.global;" : : : "memory");
}

// fence.proxy.async.shared::cta;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_shared_cta() {
  PTXLIB_REQUIRE(fence_proxy_async_shared_cta, sm_90_6fd3d0)
  asm volatile("fence.proxy.async.shared::cta;" : : : "memory");
}

// fence.proxy.async.shared::cluster;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_shared_cluster() {
  PTXLIB_REQUIRE(fence_proxy_async_shared_cluster, sm_90_6fd3d0)
  asm volatile("fence.proxy.async.shared::cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Orders accesses that reach the same memory through different virtual addresses, such as multimem ones.

// fence.proxy.alias;  [sm_75 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void fence_proxy_alias() {
  PTXLIB_REQUIRE(fence_proxy_alias, sm_75_75f53f)
  asm volatile("fence.proxy.alias;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// The older name of `fence.proxy.alias`, which orders accesses to one place through different virtual addresses.

// membar.proxy.alias;  [sm_75 and later, PTX 7.5]
template <class Late = void>
PTXLIB_FN void membar_proxy_alias() {
  PTXLIB_REQUIRE(membar_proxy_alias, sm_75_66783f)
  asm volatile("membar.proxy.alias;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Releases ordinary accesses to this CTA's shared memory to the cluster's asynchronous operations. A proxy is a
// path to memory: ordinary accesses take the generic one; bulk copies and tensor cores the async one; tensor maps
// their own.

// fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_generic_release_sync_restrict_shared_cta_cluster() {
  PTXLIB_REQUIRE(fence_proxy_async_generic_release_sync_restrict_shared_cta_cluster, sm_90_b638c7)
  asm volatile("fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Makes later asynchronous operations follow released accesses to the cluster's shared memory. A proxy is a path to
// memory: ordinary accesses take the generic one; bulk copies and tensor cores the async one; tensor maps their
// own. No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void fence_proxy_async_generic_acquire_sync_restrict_shared_cluster_cluster() {
  PTXLIB_REQUIRE(fence_proxy_async_generic_acquire_sync_restrict_shared_cluster_cluster, sm_90_b638c7)
  asm volatile("fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Releases this thread's edits of tensor maps. Each user of such a map then runs the acquiring fence on it. A proxy
// is a path to memory: ordinary accesses take the generic one; bulk copies and tensor cores the async one; tensor
// maps their own.

// fence.proxy.tensormap::generic.release.cta;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_release_cta() {
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_release_cta, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.release.cta;" : : : "memory");
}

// fence.proxy.tensormap::generic.release.cluster;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_release_cluster() {
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_release_cluster, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.release.cluster;" : : : "memory");
}

// fence.proxy.tensormap::generic.release.gpu;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_release_gpu() {
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_release_gpu, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.release.gpu;" : : : "memory");
}

// fence.proxy.tensormap::generic.release.sys;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_release_sys() {
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_release_sys, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.release.sys;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Makes later tensor copies see the released edits of a tensor map. The map must be in global memory. A proxy is a
// path to memory: ordinary accesses take the generic one; bulk copies and tensor cores the async one; tensor maps
// their own. No clobber protects `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// fence.proxy.tensormap::generic.acquire.cta [tensor_map], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_acquire_cta(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_acquire_cta, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.acquire.cta [%0], 128;" : : "l"(tensor_map.bits) : "memory");
}

// fence.proxy.tensormap::generic.acquire.cluster [tensor_map], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_acquire_cluster(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_acquire_cluster, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.acquire.cluster [%0], 128;" : : "l"(tensor_map.bits) : "memory");
}

// fence.proxy.tensormap::generic.acquire.gpu [tensor_map], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_acquire_gpu(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_acquire_gpu, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.acquire.gpu [%0], 128;" : : "l"(tensor_map.bits) : "memory");
}

// fence.proxy.tensormap::generic.acquire.sys [tensor_map], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void fence_proxy_tensormap_generic_acquire_sys(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(fence_proxy_tensormap_generic_acquire_sys, sm_90_460738)
  asm volatile("fence.proxy.tensormap::generic.acquire.sys [%0], 128;" : : "l"(tensor_map.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fence_sc_cta, sm_75_68441c)
PTXLIB_HAS(fence_sc_cluster, sm_90_9fb93f)
PTXLIB_HAS(fence_sc_gpu, sm_75_68441c)
PTXLIB_HAS(fence_sc_sys, sm_75_68441c)
PTXLIB_HAS(fence_acq_rel_cta, sm_75_68441c)
PTXLIB_HAS(fence_acq_rel_cluster, sm_90_9fb93f)
PTXLIB_HAS(fence_acq_rel_gpu, sm_75_68441c)
PTXLIB_HAS(fence_acq_rel_sys, sm_75_68441c)
PTXLIB_HAS(fence_acquire_cta, sm_90_b638c7)
PTXLIB_HAS(fence_acquire_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_acquire_gpu, sm_90_b638c7)
PTXLIB_HAS(fence_acquire_sys, sm_90_b638c7)
PTXLIB_HAS(fence_release_cta, sm_90_b638c7)
PTXLIB_HAS(fence_release_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_release_gpu, sm_90_b638c7)
PTXLIB_HAS(fence_release_sys, sm_90_b638c7)
PTXLIB_HAS(membar_cta, sm_75_348112)
PTXLIB_HAS(membar_gl, sm_75_348112)
PTXLIB_HAS(membar_sys, sm_75_348112)
PTXLIB_HAS(fence_acquire_sync_restrict_shared_cluster_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_release_sync_restrict_shared_cta_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_mbarrier_init_release_cluster, sm_90_6fd3d0)
PTXLIB_HAS(fence_proxy_async, sm_90_6fd3d0)
PTXLIB_HAS(fence_proxy_async_global, sm_90_6fd3d0)
PTXLIB_HAS(fence_proxy_async_shared_cta, sm_90_6fd3d0)
PTXLIB_HAS(fence_proxy_async_shared_cluster, sm_90_6fd3d0)
PTXLIB_HAS(fence_proxy_alias, sm_75_75f53f)
PTXLIB_HAS(membar_proxy_alias, sm_75_66783f)
PTXLIB_HAS(fence_proxy_async_generic_release_sync_restrict_shared_cta_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_proxy_async_generic_acquire_sync_restrict_shared_cluster_cluster, sm_90_b638c7)
PTXLIB_HAS(fence_proxy_tensormap_generic_release_cta, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_release_cluster, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_release_gpu, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_release_sys, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_acquire_cta, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_acquire_cluster, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_acquire_gpu, sm_90_460738)
PTXLIB_HAS(fence_proxy_tensormap_generic_acquire_sys, sm_90_460738)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
