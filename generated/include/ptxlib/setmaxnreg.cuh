// Written by `catalog gen` as include/ptxlib/setmaxnreg.cuh. Do not edit.
// Moves registers between the warpgroups of a CTA.
#ifndef PTXLIB_FAMILY_SETMAXNREG_CUH
#define PTXLIB_FAMILY_SETMAXNREG_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_25be9a
#define PTXLIB_NEEDS_sm_90a_25be9a "sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.0. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_25be9a,
    unprobed | sm_90a | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a |
    sm_120f | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Lowers each thread's register count to `registers`, and gives the rest to the CTA's pool. The whole warpgroup
// runs it, and synchronizes before the next one. It is ignored unless the kernel's register count is fixed, as by
// `__launch_bounds__(threads, blocks)`; `registers` must not exceed the current count.

// setmaxnreg.dec.sync.aligned.u32 registers;  [sm_90a and 12 more, PTX 8.0]
template <int registers, class Late = void>
PTXLIB_FN void setmaxnreg_dec_sync_aligned_u32() {
  static_assert(detail::waived<Late> ? 1 : 24 <= registers && registers <= 256 && (registers - 24LL) % 8 == 0,
    "ptxlib::setmaxnreg_dec_sync_aligned_u32 needs registers in 24..256 step 8");
  PTXLIB_REQUIRE(setmaxnreg_dec_sync_aligned_u32, sm_90a_25be9a)
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" : : "n"(registers));
}

// ----------------------------------------------------------------------------------------------------
// Raises each thread's register count to `registers`, waiting until the CTA's pool has enough. The whole warpgroup
// runs it, and synchronizes before the next one. It is ignored unless the kernel's register count is fixed, as by
// `__launch_bounds__(threads, blocks)`; `registers` must not be below the current count.

// setmaxnreg.inc.sync.aligned.u32 registers;  [sm_90a and 12 more, PTX 8.0]
template <int registers, class Late = void>
PTXLIB_FN void setmaxnreg_inc_sync_aligned_u32() {
  static_assert(detail::waived<Late> ? 1 : 24 <= registers && registers <= 256 && (registers - 24LL) % 8 == 0,
    "ptxlib::setmaxnreg_inc_sync_aligned_u32 needs registers in 24..256 step 8");
  PTXLIB_REQUIRE(setmaxnreg_inc_sync_aligned_u32, sm_90a_25be9a)
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" : : "n"(registers));
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(setmaxnreg_dec_sync_aligned_u32, sm_90a_25be9a)
PTXLIB_HAS(setmaxnreg_inc_sync_aligned_u32, sm_90a_25be9a)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
