// Written by `catalog gen` as include/ptxlib/activemask.cuh. Do not edit.
// Which lanes of a warp are running together.
#ifndef PTXLIB_FAMILY_ACTIVEMASK_CUH
#define PTXLIB_FAMILY_ACTIVEMASK_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// The mask of lanes that happen to run this instruction together, with lane 0 in bit 0. It waits for nobody, so
// lanes on the same branch may be missing.

// activemask.b32 d;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t activemask_b32() {
  uint32_t d{};
  PTXLIB_REQUIRE(activemask_b32, sm_75_348112)
  asm volatile("activemask.b32 %0;" : "=r"(d) :);
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(activemask_b32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
