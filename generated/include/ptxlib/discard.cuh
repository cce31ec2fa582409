// Written by `catalog gen` as include/ptxlib/discard.cuh. Do not edit.
// Drops dead data from L2, to save writing it back.
#ifndef PTXLIB_FAMILY_DISCARD_CUH
#define PTXLIB_FAMILY_DISCARD_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Lets L2 drop the 128 bytes at `addr` without writing them back. This counts as a weak write: until they are
// written again, each read may give something different. `addr` must lie in global memory and be aligned to 128
// bytes.

// discard.global.L2 [addr], 128;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void discard_global_L2(arg::global<128> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(discard_global_L2, sm_80_142b65)
  asm volatile("discard.global.L2 [%0], 128;" : : "l"(addr.bits) : "memory");
}

// discard.L2 [addr], 128;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void discard_L2(arg::generic<128> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(discard_L2, sm_80_142b65)
  asm volatile("discard.L2 [%0], 128;" : : "l"(addr.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(discard_global_L2, sm_80_142b65)
PTXLIB_HAS(discard_L2, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
