// Written by `catalog gen` as include/ptxlib/wgmma.cuh. Do not edit.
// The fence, commit and wait around the warpgroup matrix products of `wgmma_bf16`, `wgmma_sp_bf16` and the like.
#ifndef PTXLIB_FAMILY_WGMMA_CUH
#define PTXLIB_FAMILY_WGMMA_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_f89df7
#define PTXLIB_NEEDS_sm_90a_f89df7 "sm_90a, PTX 8.0. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_f89df7,
    unprobed | sm_90a)
#endif

// ----------------------------------------------------------------------------------------------------
// Orders earlier accesses to registers before the `wgmma.mma_async` that next uses them. The whole warpgroup needs
// it before its first product, and again whenever other code has touched an accumulator or a fragment of A. Call
// `ptxlib::fence_registers` on those registers first, so that the compiler keeps their writes above it. Writes to
// shared memory need `fence.proxy.async` instead.

// wgmma.fence.sync.aligned;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_fence_sync_aligned() {
  PTXLIB_REQUIRE(wgmma_fence_sync_aligned, sm_90a_f89df7)
  asm volatile("wgmma.fence.sync.aligned;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Closes a group of the `wgmma.mma_async` products started since the last commit. The group may be empty, and
// `wgmma.wait_group` waits for it. The whole warpgroup takes part.

// wgmma.commit_group.sync.aligned;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_commit_group_sync_aligned() {
  PTXLIB_REQUIRE(wgmma_commit_group_sync_aligned, sm_90a_f89df7)
  asm volatile("wgmma.commit_group.sync.aligned;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until at most the newest `pending` groups of `wgmma.mma_async` are unfinished. The whole warpgroup takes
// part. Follow it with `ptxlib::fence_registers` on the accumulators, or the compiler may read them too early. No
// clobber protects `__restrict__` data, so the compiler may still move accesses to it across this call.

// wgmma.wait_group.sync.aligned pending;  [sm_90a, PTX 8.0]
template <int pending, class Late = void>
PTXLIB_FN void wgmma_wait_group_sync_aligned() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 7,
    "ptxlib::wgmma_wait_group_sync_aligned needs pending in 0..7");
  PTXLIB_REQUIRE(wgmma_wait_group_sync_aligned, sm_90a_f89df7)
  asm volatile("wgmma.wait_group.sync.aligned %0;" : : "n"(pending) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_fence_sync_aligned, sm_90a_f89df7)
PTXLIB_HAS(wgmma_commit_group_sync_aligned, sm_90a_f89df7)
PTXLIB_HAS(wgmma_wait_group_sync_aligned, sm_90a_f89df7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
