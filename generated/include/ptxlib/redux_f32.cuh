// Written by `catalog gen` as include/ptxlib/redux_f32.cuh. Do not edit.
// The minimum or maximum of a float across a warp.
#ifndef PTXLIB_FAMILY_REDUX_F32_CUH
#define PTXLIB_FAMILY_REDUX_F32_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_7ff461
#define PTXLIB_NEEDS_sm_100a_7ff461 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_7ff461,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Reduces `a` over the lanes in `membermask`, which all receive the result. The lanes in `membermask`, the caller
// among them, must all call it with that mask. `.abs` takes magnitudes. NaNs are skipped, unless the form says
// `.NaN`; -0 is below +0.

// redux.sync.min.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_min_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_min_f32, sm_100a_7ff461)
  asm volatile("redux.sync.min.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.min.NaN.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_min_NaN_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_min_NaN_f32, sm_100a_7ff461)
  asm volatile("redux.sync.min.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.min.abs.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_min_abs_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_min_abs_f32, sm_100a_7ff461)
  asm volatile("redux.sync.min.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.min.abs.NaN.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_min_abs_NaN_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_min_abs_NaN_f32, sm_100a_7ff461)
  asm volatile("redux.sync.min.abs.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_max_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_max_f32, sm_100a_7ff461)
  asm volatile("redux.sync.max.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.NaN.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_max_NaN_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_max_NaN_f32, sm_100a_7ff461)
  asm volatile("redux.sync.max.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.abs.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_max_abs_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_max_abs_f32, sm_100a_7ff461)
  asm volatile("redux.sync.max.abs.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

// redux.sync.max.abs.NaN.f32 d, a, membermask;  [sm_100a and 5 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN float redux_sync_max_abs_NaN_f32(arg::f32 a, arg::b32 membermask) {
  float d{};
  PTXLIB_REQUIRE(redux_sync_max_abs_NaN_f32, sm_100a_7ff461)
  asm volatile("redux.sync.max.abs.NaN.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "r"(membermask.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(redux_sync_min_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_min_NaN_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_min_abs_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_min_abs_NaN_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_max_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_max_NaN_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_max_abs_f32, sm_100a_7ff461)
PTXLIB_HAS(redux_sync_max_abs_NaN_f32, sm_100a_7ff461)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
