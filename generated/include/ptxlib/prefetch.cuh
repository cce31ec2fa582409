// Written by `catalog gen` as include/ptxlib/prefetch.cuh. Do not edit.
// Hints that bring a cache line or a tensor map closer before it is used.
#ifndef PTXLIB_FAMILY_PREFETCH_CUH
#define PTXLIB_FAMILY_PREFETCH_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts fetching the cache line that holds `addr` into L1 or L2. It needs no alignment and no wait, and does
// nothing for shared memory.

// prefetch.global.L1 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_global_L1(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_global_L1, sm_75_348112)
  asm volatile("prefetch.global.L1 [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.global.L2 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_global_L2(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_global_L2, sm_75_348112)
  asm volatile("prefetch.global.L2 [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.local.L1 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_local_L1(arg::const_local<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_local_L1, sm_75_348112)
  asm volatile("prefetch.local.L1 [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.local.L2 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_local_L2(arg::const_local<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_local_L2, sm_75_348112)
  asm volatile("prefetch.local.L2 [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.L1 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_L1(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_L1, sm_75_348112)
  asm volatile("prefetch.L1 [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.L2 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetch_L2(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_L2, sm_75_348112)
  asm volatile("prefetch.L2 [%0];" : : "l"(addr.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts fetching the line of global memory that holds `addr` into L2, with an eviction priority. `applypriority`
// undoes `L2::evict_last`.

// prefetch.global.L2::evict_last [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void prefetch_global_L2_evict_last(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_global_L2_evict_last, sm_80_142b65)
  asm volatile("prefetch.global.L2::evict_last [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.global.L2::evict_normal [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void prefetch_global_L2_evict_normal(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_global_L2_evict_normal, sm_80_142b65)
  asm volatile("prefetch.global.L2::evict_normal [%0];" : : "l"(addr.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts fetching at least 32 bytes at `addr` into L1. Unlike other prefetches, it needs `addr` to be valid global
// memory.

// prefetch.global.L1::32B.valid_addr [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void prefetch_global_L1_32B_valid_addr(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_global_L1_32B_valid_addr, sm_90_a40c19)
  asm volatile("prefetch.global.L1::32B.valid_addr [%0];" : : "l"(addr.bits) : "memory");
}

// prefetch.L1::32B.valid_addr [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void prefetch_L1_32B_valid_addr(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetch_L1_32B_valid_addr, sm_90_a40c19)
  asm volatile("prefetch.L1::32B.valid_addr [%0];" : : "l"(addr.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts fetching the line that holds `addr` into the uniform cache. It does nothing outside global memory.

// prefetchu.L1 [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void prefetchu_L1(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(prefetchu_L1, sm_75_348112)
  asm volatile("prefetchu.L1 [%0];" : : "l"(addr.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts fetching a tensor map, so that the first tensor copy to use it starts sooner. One thread is enough.

// prefetch.tensormap [tensor_map];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void prefetch_tensormap(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(prefetch_tensormap, sm_90_6fd3d0)
  asm volatile("prefetch.tensormap [%0];" : : "l"(tensor_map.bits) : "memory");
}

// prefetch.const.tensormap [tensor_map];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void prefetch_const_tensormap(arg::const_constant<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(prefetch_const_tensormap, sm_90_6fd3d0)
  asm volatile("prefetch.const.tensormap [%0];" : : "l"(tensor_map.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts fetching a tensor map that is a kernel parameter. `tensor_map` must point to the parameter itself, not a
// copy: in CUDA C++, one declared `__grid_constant__`. One thread is enough.

// prefetch.param.tensormap  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void prefetch_param_tensormap(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(prefetch_param_tensormap, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %0;\n"
    "prefetch.param.tensormap [in_param];\n"
    "}"
    :
    : "l"(tensor_map.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(prefetch_global_L1, sm_75_348112)
PTXLIB_HAS(prefetch_global_L2, sm_75_348112)
PTXLIB_HAS(prefetch_local_L1, sm_75_348112)
PTXLIB_HAS(prefetch_local_L2, sm_75_348112)
PTXLIB_HAS(prefetch_L1, sm_75_348112)
PTXLIB_HAS(prefetch_L2, sm_75_348112)
PTXLIB_HAS(prefetch_global_L2_evict_last, sm_80_142b65)
PTXLIB_HAS(prefetch_global_L2_evict_normal, sm_80_142b65)
PTXLIB_HAS(prefetch_global_L1_32B_valid_addr, sm_90_a40c19)
PTXLIB_HAS(prefetch_L1_32B_valid_addr, sm_90_a40c19)
PTXLIB_HAS(prefetchu_L1, sm_75_348112)
PTXLIB_HAS(prefetch_tensormap, sm_90_6fd3d0)
PTXLIB_HAS(prefetch_const_tensormap, sm_90_6fd3d0)
PTXLIB_HAS(prefetch_param_tensormap, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
