// Written by `catalog gen` as include/ptxlib/redux.cuh. Do not edit.
// Integer reductions across a warp.
#ifndef PTXLIB_FAMILY_REDUX_CUH
#define PTXLIB_FAMILY_REDUX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Reduces `a` over the lanes in `membermask`, which all receive the result. The lanes in `membermask`, the caller
// among them, must all call it with that mask. A sum wraps around.

// redux.sync.add.u32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_add_u32(arg::u32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_add_u32, sm_80_374584)
  asm volatile("redux.sync.add.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.add.s32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN int32_t redux_sync_add_s32(arg::s32 a, arg::b32 membermask) {
  int32_t d{};
  PTXLIB_REQUIRE(redux_sync_add_s32, sm_80_374584)
  asm volatile("redux.sync.add.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.min.u32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_min_u32(arg::u32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_min_u32, sm_80_374584)
  asm volatile("redux.sync.min.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.min.s32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN int32_t redux_sync_min_s32(arg::s32 a, arg::b32 membermask) {
  int32_t d{};
  PTXLIB_REQUIRE(redux_sync_min_s32, sm_80_374584)
  asm volatile("redux.sync.min.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.u32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_max_u32(arg::u32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_max_u32, sm_80_374584)
  asm volatile("redux.sync.max.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.s32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN int32_t redux_sync_max_s32(arg::s32 a, arg::b32 membermask) {
  int32_t d{};
  PTXLIB_REQUIRE(redux_sync_max_s32, sm_80_374584)
  asm volatile("redux.sync.max.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Reduces `a` over the lanes in `membermask`, which all receive the result. The lanes in `membermask`, the caller
// among them, must all call it with that mask.

// redux.sync.and.b32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_and_b32(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_and_b32, sm_80_374584)
  asm volatile("redux.sync.and.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.or.b32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_or_b32(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_or_b32, sm_80_374584)
  asm volatile("redux.sync.or.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.xor.b32 d, a, membermask;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t redux_sync_xor_b32(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(redux_sync_xor_b32, sm_80_374584)
  asm volatile("redux.sync.xor.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(redux_sync_add_u32, sm_80_374584)
PTXLIB_HAS(redux_sync_add_s32, sm_80_374584)
PTXLIB_HAS(redux_sync_min_u32, sm_80_374584)
PTXLIB_HAS(redux_sync_min_s32, sm_80_374584)
PTXLIB_HAS(redux_sync_max_u32, sm_80_374584)
PTXLIB_HAS(redux_sync_max_s32, sm_80_374584)
PTXLIB_HAS(redux_sync_and_b32, sm_80_374584)
PTXLIB_HAS(redux_sync_or_b32, sm_80_374584)
PTXLIB_HAS(redux_sync_xor_b32, sm_80_374584)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
