// Written by `catalog gen` as include/ptxlib/movmatrix.cuh. Do not edit.
// The transpose of a matrix that a warp holds in registers.
#ifndef PTXLIB_FAMILY_MOVMATRIX_CUH
#define PTXLIB_FAMILY_MOVMATRIX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_8a9eeb
#define PTXLIB_NEEDS_sm_75_8a9eeb "sm_75 and later, PTX 7.8"
PTXLIB_GATE(sm_75_8a9eeb,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<78, sm_75 | sm_80 | sm_86 | sm_87>)
#endif

// ----------------------------------------------------------------------------------------------------
// Transposes an 8x8 matrix of 16-bit elements across a warp. Lane l gives elements 2 * (l % 4) and the next of row
// l / 4, and receives those of column l / 4. All 32 lanes take part.

// movmatrix.sync.aligned.m8n8.trans.b16 d, a;  [sm_75 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t movmatrix_sync_aligned_m8n8_trans_b16(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(movmatrix_sync_aligned_m8n8_trans_b16, sm_75_8a9eeb)
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(movmatrix_sync_aligned_m8n8_trans_b16, sm_75_8a9eeb)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
