// Written by `catalog gen` as include/ptxlib/mapa.cuh. Do not edit.
// Finds the same place in the shared memory of another block of the cluster.
#ifndef PTXLIB_FAMILY_MAPA_CUH
#define PTXLIB_FAMILY_MAPA_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Maps a shared address to the same place in the block with this `rank`. The cluster must have that block. Neither
// address is a generic pointer, even where it is held in 64 bits.

// mapa.shared::cluster.u32 mapped, addr, rank;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN cluster_addr mapa_shared_cluster_u32(arg::const_cluster<1> addr, arg::u32 rank) {
  PTXLIB_CHECK(addr);
  uint32_t mapped{};
  PTXLIB_REQUIRE(mapa_shared_cluster_u32, sm_90_9fb93f)
  asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(mapped) : "r"(addr.bits), "r"(rank.bits));
  return cluster_addr(mapped);
}

// mapa.shared::cluster.u64 mapped, addr, rank;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t mapa_shared_cluster_u64(arg::u64 addr, arg::u32 rank) {
  uint64_t mapped{};
  PTXLIB_REQUIRE(mapa_shared_cluster_u64, sm_90_9fb93f)
  asm("mapa.shared::cluster.u64 %0, %1, %2;" : "=l"(mapped) : "l"(addr.bits), "r"(rank.bits));
  return mapped;
}

// ----------------------------------------------------------------------------------------------------
// Maps a pointer into shared memory to the same place in the block with this `rank`. The cluster must have that
// block.

// mapa.u64 mapped, pointer, rank;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void* mapa_u64(arg::const_generic<1> pointer, arg::u32 rank) {
  PTXLIB_CHECK(pointer);
  uint64_t mapped{};
  PTXLIB_REQUIRE(mapa_u64, sm_90_9fb93f)
  asm("mapa.u64 %0, %1, %2;" : "=l"(mapped) : "l"(pointer.bits), "r"(rank.bits));
  return reinterpret_cast<void*>(mapped);
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(mapa_shared_cluster_u32, sm_90_9fb93f)
PTXLIB_HAS(mapa_shared_cluster_u64, sm_90_9fb93f)
PTXLIB_HAS(mapa_u64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
