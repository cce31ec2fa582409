// Written by `catalog gen` as include/ptxlib/getctarank.cuh. Do not edit.
// Finds the block of the cluster that owns a shared address.
#ifndef PTXLIB_FAMILY_GETCTARANK_CUH
#define PTXLIB_FAMILY_GETCTARANK_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// The rank in the cluster of the block whose shared memory holds `addr`, a shared address and not a pointer.

// getctarank.shared::cluster.u32 rank, addr;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t getctarank_shared_cluster_u32(arg::const_cluster<1> addr) {
  PTXLIB_CHECK(addr);
  uint32_t rank{};
  PTXLIB_REQUIRE(getctarank_shared_cluster_u32, sm_90_9fb93f)
  asm("getctarank.shared::cluster.u32 %0, %1;" : "=r"(rank) : "r"(addr.bits));
  return rank;
}

// getctarank.shared::cluster.u64 rank, addr;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t getctarank_shared_cluster_u64(arg::u64 addr) {
  uint32_t rank{};
  PTXLIB_REQUIRE(getctarank_shared_cluster_u64, sm_90_9fb93f)
  asm("getctarank.shared::cluster.u64 %0, %1;" : "=r"(rank) : "l"(addr.bits));
  return rank;
}

// ----------------------------------------------------------------------------------------------------
// The rank of the block that `pointer` points into. It must lie in the cluster's shared memory.

// getctarank.u64 rank, pointer;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t getctarank_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t rank{};
  PTXLIB_REQUIRE(getctarank_u64, sm_90_9fb93f)
  asm("getctarank.u64 %0, %1;" : "=r"(rank) : "l"(pointer.bits));
  return rank;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(getctarank_shared_cluster_u32, sm_90_9fb93f)
PTXLIB_HAS(getctarank_shared_cluster_u64, sm_90_9fb93f)
PTXLIB_HAS(getctarank_u64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
