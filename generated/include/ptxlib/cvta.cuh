// Written by `catalog gen` as include/ptxlib/cvta.cuh. Do not edit.
// Conversions between generic pointers and addresses within one space.
#ifndef PTXLIB_FAMILY_CVTA_CUH
#define PTXLIB_FAMILY_CVTA_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_3daa6f
#define PTXLIB_NEEDS_sm_75_3daa6f "sm_75 and later, PTX 7.7"
PTXLIB_GATE(sm_75_3daa6f,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<77, since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Turns a generic pointer into an address within one space. `pointer` must lie in that space, which `isspacep` can
// tell. A shared address fits in the low 32 bits. The stubs' address types do this unasked.

// cvta.to.global.u64 addr, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_global_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_global_u64, sm_75_348112)
  asm("cvta.to.global.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// cvta.to.shared.u64 addr, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_shared_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_shared_u64, sm_75_348112)
  asm("cvta.to.shared.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// cvta.to.shared::cluster.u64 addr, pointer;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_shared_cluster_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_shared_cluster_u64, sm_90_9fb93f)
  asm("cvta.to.shared::cluster.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// cvta.to.local.u64 addr, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_local_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_local_u64, sm_75_348112)
  asm("cvta.to.local.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// cvta.to.const.u64 addr, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_const_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_const_u64, sm_75_348112)
  asm("cvta.to.const.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// cvta.to.param.u64 addr, pointer;  [sm_75 and later, PTX 7.7]
template <class Late = void>
PTXLIB_FN uint64_t cvta_to_param_u64(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint64_t addr{};
  PTXLIB_REQUIRE(cvta_to_param_u64, sm_75_3daa6f)
  asm("cvta.to.param.u64 %0, %1;" : "=l"(addr) : "l"(pointer.bits));
  return addr;
}

// ----------------------------------------------------------------------------------------------------
// Turns an address within one space into a generic pointer. `addr` must belong to that space.

// cvta.global.u64 pointer, addr;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void* cvta_global_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_global_u64, sm_75_348112)
  asm("cvta.global.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

// cvta.shared.u64 pointer, addr;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void* cvta_shared_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_shared_u64, sm_75_348112)
  asm("cvta.shared.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

// cvta.shared::cluster.u64 pointer, addr;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void* cvta_shared_cluster_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_shared_cluster_u64, sm_90_9fb93f)
  asm("cvta.shared::cluster.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

// cvta.local.u64 pointer, addr;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void* cvta_local_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_local_u64, sm_75_348112)
  asm("cvta.local.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

// cvta.const.u64 pointer, addr;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void* cvta_const_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_const_u64, sm_75_348112)
  asm("cvta.const.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

// cvta.param.u64 pointer, addr;  [sm_75 and later, PTX 7.7]
template <class Late = void>
PTXLIB_FN void* cvta_param_u64(arg::u64 addr) {
  uint64_t pointer{};
  PTXLIB_REQUIRE(cvta_param_u64, sm_75_3daa6f)
  asm("cvta.param.u64 %0, %1;" : "=l"(pointer) : "l"(addr.bits));
  return reinterpret_cast<void*>(pointer);
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvta_to_global_u64, sm_75_348112)
PTXLIB_HAS(cvta_to_shared_u64, sm_75_348112)
PTXLIB_HAS(cvta_to_shared_cluster_u64, sm_90_9fb93f)
PTXLIB_HAS(cvta_to_local_u64, sm_75_348112)
PTXLIB_HAS(cvta_to_const_u64, sm_75_348112)
PTXLIB_HAS(cvta_to_param_u64, sm_75_3daa6f)
PTXLIB_HAS(cvta_global_u64, sm_75_348112)
PTXLIB_HAS(cvta_shared_u64, sm_75_348112)
PTXLIB_HAS(cvta_shared_cluster_u64, sm_90_9fb93f)
PTXLIB_HAS(cvta_local_u64, sm_75_348112)
PTXLIB_HAS(cvta_const_u64, sm_75_348112)
PTXLIB_HAS(cvta_param_u64, sm_75_3daa6f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
