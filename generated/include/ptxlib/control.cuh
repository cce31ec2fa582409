// Written by `catalog gen` as include/ptxlib/control.cuh. Do not edit.
// Sleeping, stopping and signalling the profiler.
#ifndef PTXLIB_FAMILY_CONTROL_CUH
#define PTXLIB_FAMILY_CONTROL_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Sleeps for about `ns` nanoseconds. It may be anything from none to twice that, and at most 1 ms.

// nanosleep.u32 ns;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void nanosleep_u32(arg::u32 ns) {
  PTXLIB_REQUIRE(nanosleep_u32, sm_75_68441c)
  asm volatile("nanosleep.u32 %0;" : : "r"(ns.bits));
}

// ----------------------------------------------------------------------------------------------------
// Aborts the kernel, and the host gets an error. The compiler doesn't know that it never returns.

// trap;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void trap() {
  PTXLIB_REQUIRE(trap, sm_75_348112)
  asm volatile("trap;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stops at a breakpoint for the debugger.

// brkpt;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void brkpt() {
  PTXLIB_REQUIRE(brkpt, sm_75_348112)
  asm volatile("brkpt;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Ends this thread. Barriers of the whole CTA stop waiting for it. The compiler doesn't know it never returns.

// exit;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void exit() {
  PTXLIB_REQUIRE(exit, sm_75_348112)
  asm volatile("exit;" : : : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Raises one of the sixteen events that a profiler can count.

// pmevent event;  [sm_75 and later, PTX 6.3]
template <int event, class Late = void>
PTXLIB_FN void pmevent() {
  static_assert(detail::waived<Late> ? 1 : 0 <= event && event <= 15,
    "ptxlib::pmevent needs event in 0..15");
  PTXLIB_REQUIRE(pmevent, sm_75_348112)
  asm volatile("pmevent %0;" : : "n"(event));
}

// ----------------------------------------------------------------------------------------------------
// Raises each profiler event whose bit is set in `events`.

// pmevent.mask events;  [sm_75 and later, PTX 6.3]
template <int events, class Late = void>
PTXLIB_FN void pmevent_mask() {
  static_assert(detail::waived<Late> ? 1 : 0 <= events && events <= 65535,
    "ptxlib::pmevent_mask needs events in 0..65535");
  PTXLIB_REQUIRE(pmevent_mask, sm_75_348112)
  asm volatile("pmevent.mask %0;" : : "n"(events));
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(nanosleep_u32, sm_75_68441c)
PTXLIB_HAS(trap, sm_75_348112)
PTXLIB_HAS(brkpt, sm_75_348112)
PTXLIB_HAS(exit, sm_75_348112)
PTXLIB_HAS(pmevent, sm_75_348112)
PTXLIB_HAS(pmevent_mask, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
