// Written by `catalog gen` as include/ptxlib/griddepcontrol.cuh. Do not edit.
// Programmatic dependent launch, which lets a kernel start before the one ahead of it in the stream ends.
#ifndef PTXLIB_FAMILY_GRIDDEPCONTROL_CUH
#define PTXLIB_FAMILY_GRIDDEPCONTROL_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Lets dependent grids start, once every CTA has said so or ended. It publishes no data: they must run
// `griddepcontrol.wait` before reading this grid's results.

// griddepcontrol.launch_dependents;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void griddepcontrol_launch_dependents() {
  PTXLIB_REQUIRE(griddepcontrol_launch_dependents, sm_90_9fb93f)
  asm volatile("griddepcontrol.launch_dependents;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Waits until the grids that this one depends on have ended and their writes are visible. No clobber protects
// `__restrict__` data: such reads may move above this or become `ld.global.nc`.

// griddepcontrol.wait;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void griddepcontrol_wait() {
  PTXLIB_REQUIRE(griddepcontrol_wait, sm_90_9fb93f)
  asm volatile("griddepcontrol.wait;" : : : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(griddepcontrol_launch_dependents, sm_90_9fb93f)
PTXLIB_HAS(griddepcontrol_wait, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
