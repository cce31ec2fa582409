// Written by `catalog gen` as include/ptxlib/match.cuh. Do not edit.
// Comparing a value across a warp.
#ifndef PTXLIB_FAMILY_MATCH_CUH
#define PTXLIB_FAMILY_MATCH_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// The mask of lanes in `membermask` whose `a` equals this lane's. The lanes in `membermask`, the caller among them,
// must all call it with that mask.

// match.any.sync.b32 d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t match_any_sync_b32(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(match_any_sync_b32, sm_75_68441c)
  asm volatile("match.any.sync.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// match.any.sync.b64 d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t match_any_sync_b64(arg::b64 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(match_any_sync_b64, sm_75_68441c)
  asm volatile("match.any.sync.b64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "r"(membermask.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0. The lanes in `membermask`, the
// caller among them, must all call it with that mask.

// match.all.sync.b32 d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t match_all_sync_b32(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(match_all_sync_b32, sm_75_68441c)
  asm volatile("match.all.sync.b32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(membermask.bits));
  return d;
}

// match.all.sync.b32 d|same, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> match_all_sync_b32_pred(arg::b32 a, arg::b32 membermask) {
  uint32_t d{};
  uint32_t same{};
  PTXLIB_REQUIRE(match_all_sync_b32_pred, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _same;\n"
    "match.all.sync.b32 %0|_same, %2, %3;\n"
    "selp.u32 %1, 1, 0, _same;\n"
    "}"
    : "=r"(d), "=r"(same)
    : "r"(a.bits), "r"(membermask.bits));
  return {d, same != 0};
}

// match.all.sync.b64 d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t match_all_sync_b64(arg::b64 a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(match_all_sync_b64, sm_75_68441c)
  asm volatile("match.all.sync.b64 %0, %1, %2;" : "=r"(d) : "l"(a.bits), "r"(membermask.bits));
  return d;
}

// match.all.sync.b64 d|same, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> match_all_sync_b64_pred(arg::b64 a, arg::b32 membermask) {
  uint32_t d{};
  uint32_t same{};
  PTXLIB_REQUIRE(match_all_sync_b64_pred, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _same;\n"
    "match.all.sync.b64 %0|_same, %2, %3;\n"
    "selp.u32 %1, 1, 0, _same;\n"
    "}"
    : "=r"(d), "=r"(same)
    : "l"(a.bits), "r"(membermask.bits));
  return {d, same != 0};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(match_any_sync_b32, sm_75_68441c)
PTXLIB_HAS(match_any_sync_b64, sm_75_68441c)
PTXLIB_HAS(match_all_sync_b32, sm_75_68441c)
PTXLIB_HAS(match_all_sync_b32_pred, sm_75_68441c)
PTXLIB_HAS(match_all_sync_b64, sm_75_68441c)
PTXLIB_HAS(match_all_sync_b64_pred, sm_75_68441c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
