// Written by `catalog gen` as include/ptxlib/elect.cuh. Do not edit.
// Choosing one lane of a warp, as for starting a bulk copy.
#ifndef PTXLIB_FAMILY_ELECT_CUH
#define PTXLIB_FAMILY_ELECT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

// ----------------------------------------------------------------------------------------------------
// Elects one lane of `membermask`, and returns its number and whether it is this one. The lanes in `membermask`,
// the caller among them, must all call it with that mask. The same mask always elects the same lane.

// elect.sync lane|elected, membermask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> elect_sync(arg::b32 membermask) {
  uint32_t lane{};
  uint32_t elected{};
  PTXLIB_REQUIRE(elect_sync, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _elected;\n"
    "elect.sync %0|_elected, %2;\n"
    "selp.u32 %1, 1, 0, _elected;\n"
    "}"
    : "=r"(lane), "=r"(elected)
    : "r"(membermask.bits));
  return {lane, elected != 0};
}

// ----------------------------------------------------------------------------------------------------
// True in exactly one lane of `membermask`. The lanes in `membermask`, the caller among them, must all call it with
// that mask. The same mask always elects the same lane.

// elect.sync _|elected, membermask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN bool elect_sync_sink(arg::b32 membermask) {
  uint32_t elected{};
  PTXLIB_REQUIRE(elect_sync_sink, sm_90_6fd3d0)
  asm volatile(
    "{\n"
    ".reg .pred _elected;\n"
    "elect.sync _|_elected, %1;\n"
    "selp.u32 %0, 1, 0, _elected;\n"
    "}"
    : "=r"(elected)
    : "r"(membermask.bits));
  return elected != 0;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(elect_sync, sm_90_6fd3d0)
PTXLIB_HAS(elect_sync_sink, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
