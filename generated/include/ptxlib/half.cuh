// Written by `catalog gen` as include/ptxlib/half.cuh. Do not edit.
// Arithmetic on f16 and bf16, singly or two to a register.
#ifndef PTXLIB_FAMILY_HALF_CUH
#define PTXLIB_FAMILY_HALF_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_0b6376
#define PTXLIB_NEEDS_sm_75_0b6376 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_0b6376,
    unprobed | since_sm_53 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_28b48d
#define PTXLIB_NEEDS_sm_75_28b48d "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_28b48d,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, since_sm_53 | sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_86_6d412f
#define PTXLIB_NEEDS_sm_86_6d412f "sm_86 and later, PTX 7.2"
PTXLIB_GATE(sm_86_6d412f,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<72, sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Flips the sign of `a`, lane by lane if packed. A NaN gives some NaN. `.ftz` treats subnormal inputs and results
// as zeros of the same sign.

// neg.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t neg_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(neg_f16, sm_75_0b6376)
  asm("neg.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// neg.f16x2 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t neg_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(neg_f16x2, sm_75_0b6376)
  asm("neg.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// neg.ftz.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t neg_ftz_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(neg_ftz_f16, sm_75_0b6376)
  asm("neg.ftz.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// neg.ftz.f16x2 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t neg_ftz_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(neg_ftz_f16x2, sm_75_0b6376)
  asm("neg.ftz.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// neg.bf16 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t neg_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(neg_bf16, sm_80_374584)
  asm("neg.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// neg.bf16x2 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t neg_bf16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(neg_bf16x2, sm_80_374584)
  asm("neg.bf16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The magnitude of `a`, lane by lane if packed. A NaN gives some NaN. `.ftz` treats subnormal inputs and results as
// zeros of the same sign.

// abs.f16 d, a;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t abs_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(abs_f16, sm_75_28b48d)
  asm("abs.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// abs.f16x2 d, a;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t abs_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(abs_f16x2, sm_75_28b48d)
  asm("abs.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// abs.ftz.f16 d, a;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint16_t abs_ftz_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(abs_ftz_f16, sm_75_28b48d)
  asm("abs.ftz.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// abs.ftz.f16x2 d, a;  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN uint32_t abs_ftz_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(abs_ftz_f16x2, sm_75_28b48d)
  asm("abs.ftz.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// abs.bf16 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t abs_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(abs_bf16, sm_80_374584)
  asm("abs.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// abs.bf16x2 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t abs_bf16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(abs_bf16x2, sm_80_374584)
  asm("abs.bf16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds `a` and `b`, lane by lane if packed. It rounds to nearest even. Without `.rn`, ptxas may fuse a
// multiplication with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat`
// clamps the result to [0, 1], and turns NaN into +0.

// add.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_f16, sm_75_0b6376)
  asm("add.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_f16x2, sm_75_0b6376)
  asm("add.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_sat_f16, sm_75_0b6376)
  asm("add.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_sat_f16x2, sm_75_0b6376)
  asm("add.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_ftz_f16, sm_75_0b6376)
  asm("add.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_ftz_f16x2, sm_75_0b6376)
  asm("add.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_ftz_sat_f16, sm_75_0b6376)
  asm("add.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_ftz_sat_f16x2, sm_75_0b6376)
  asm("add.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t add_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_bf16, sm_90_9fb93f)
  asm("add.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t add_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_bf16x2, sm_90_9fb93f)
  asm("add.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.rn.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_rn_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_rn_f16, sm_75_0b6376)
  asm("add.rn.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.rn.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_f16x2, sm_75_0b6376)
  asm("add.rn.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.rn.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_rn_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_rn_sat_f16, sm_75_0b6376)
  asm("add.rn.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.rn.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_sat_f16x2, sm_75_0b6376)
  asm("add.rn.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.rn.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_rn_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_rn_ftz_f16, sm_75_0b6376)
  asm("add.rn.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.rn.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_ftz_f16x2, sm_75_0b6376)
  asm("add.rn.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.rn.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t add_rn_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_rn_ftz_sat_f16, sm_75_0b6376)
  asm("add.rn.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.rn.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_ftz_sat_f16x2, sm_75_0b6376)
  asm("add.rn.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// add.rn.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t add_rn_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(add_rn_bf16, sm_90_9fb93f)
  asm("add.rn.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// add.rn.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t add_rn_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(add_rn_bf16x2, sm_90_9fb93f)
  asm("add.rn.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, lane by lane if packed. It rounds to nearest even. Without `.rn`, ptxas may fuse a
// multiplication with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat`
// clamps the result to [0, 1], and turns NaN into +0.

// sub.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_f16, sm_75_0b6376)
  asm("sub.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_f16x2, sm_75_0b6376)
  asm("sub.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_sat_f16, sm_75_0b6376)
  asm("sub.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_sat_f16x2, sm_75_0b6376)
  asm("sub.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_ftz_f16, sm_75_0b6376)
  asm("sub.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_ftz_f16x2, sm_75_0b6376)
  asm("sub.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_ftz_sat_f16, sm_75_0b6376)
  asm("sub.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_ftz_sat_f16x2, sm_75_0b6376)
  asm("sub.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t sub_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_bf16, sm_90_9fb93f)
  asm("sub.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sub_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_bf16x2, sm_90_9fb93f)
  asm("sub.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.rn.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_rn_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_rn_f16, sm_75_0b6376)
  asm("sub.rn.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.rn.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_f16x2, sm_75_0b6376)
  asm("sub.rn.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.rn.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_rn_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_rn_sat_f16, sm_75_0b6376)
  asm("sub.rn.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.rn.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_sat_f16x2, sm_75_0b6376)
  asm("sub.rn.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.rn.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_rn_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_rn_ftz_f16, sm_75_0b6376)
  asm("sub.rn.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.rn.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_ftz_f16x2, sm_75_0b6376)
  asm("sub.rn.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.rn.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t sub_rn_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_rn_ftz_sat_f16, sm_75_0b6376)
  asm("sub.rn.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.rn.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_ftz_sat_f16x2, sm_75_0b6376)
  asm("sub.rn.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// sub.rn.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t sub_rn_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(sub_rn_bf16, sm_90_9fb93f)
  asm("sub.rn.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// sub.rn.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t sub_rn_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(sub_rn_bf16x2, sm_90_9fb93f)
  asm("sub.rn.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed. `.ftz` treats subnormal
// inputs and results as zeros of the same sign. `.sat` clamps the result to [0, 1], and turns NaN into +0. `.relu`
// turns negatives into 0 and keeps NaN.

// fma.rn.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_f16, sm_75_0b6376)
  asm("fma.rn.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.f16x2 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_f16x2, sm_75_0b6376)
  asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.sat.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_sat_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_sat_f16, sm_75_0b6376)
  asm("fma.rn.sat.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.sat.f16x2 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_sat_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_sat_f16x2, sm_75_0b6376)
  asm("fma.rn.sat.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.ftz.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_ftz_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_f16, sm_75_0b6376)
  asm("fma.rn.ftz.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.ftz.f16x2 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_ftz_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_f16x2, sm_75_0b6376)
  asm("fma.rn.ftz.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.ftz.sat.f16 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_ftz_sat_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_sat_f16, sm_75_0b6376)
  asm("fma.rn.ftz.sat.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.ftz.sat.f16x2 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_sat_f16x2, sm_75_0b6376)
  asm("fma.rn.ftz.sat.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.bf16 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_bf16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_bf16, sm_80_374584)
  asm("fma.rn.bf16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.bf16x2 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_bf16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_bf16x2, sm_80_374584)
  asm("fma.rn.bf16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.relu.f16 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_relu_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_relu_f16, sm_80_374584)
  asm("fma.rn.relu.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.relu.f16x2 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_relu_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_relu_f16x2, sm_80_374584)
  asm("fma.rn.relu.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.relu.bf16 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_relu_bf16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_relu_bf16, sm_80_374584)
  asm("fma.rn.relu.bf16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.relu.bf16x2 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_relu_bf16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_relu_bf16x2, sm_80_374584)
  asm("fma.rn.relu.bf16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.ftz.relu.f16 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_ftz_relu_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_relu_f16, sm_80_374584)
  asm("fma.rn.ftz.relu.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.ftz.relu.f16x2 d, a, b, c;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_ftz_relu_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_ftz_relu_f16x2, sm_80_374584)
  asm("fma.rn.ftz.relu.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed. A lane gives +0 where an
// input is the special NaN that a tensor copy writes beyond a tensor's edge. The manual says either operand; Hopper
// looks for 0x7ff7, with either sign, in `a` and `b` but not in `c`. `.ftz` treats subnormal inputs and results as
// zeros of the same sign. `.sat` clamps the result to [0, 1], and turns NaN into +0. `.relu` turns negatives into 0
// and keeps NaN.

// fma.rn.oob.f16 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_oob_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_f16, sm_90_2b9c8b)
  asm("fma.rn.oob.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.oob.f16x2 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_oob_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_f16x2, sm_90_2b9c8b)
  asm("fma.rn.oob.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.oob.bf16 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_oob_bf16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_bf16, sm_90_2b9c8b)
  asm("fma.rn.oob.bf16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.oob.bf16x2 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_oob_bf16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_bf16x2, sm_90_2b9c8b)
  asm("fma.rn.oob.bf16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.oob.relu.f16 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_oob_relu_f16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_relu_f16, sm_90_2b9c8b)
  asm("fma.rn.oob.relu.f16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.oob.relu.f16x2 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_oob_relu_f16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_relu_f16x2, sm_90_2b9c8b)
  asm("fma.rn.oob.relu.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// fma.rn.oob.relu.bf16 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t fma_rn_oob_relu_bf16(arg::packed16 a, arg::packed16 b, arg::packed16 c) {
  uint16_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_relu_bf16, sm_90_2b9c8b)
  asm("fma.rn.oob.relu.bf16 %0, %1, %2, %3;" : "=h"(d) : "h"(a.bits), "h"(b.bits), "h"(c.bits));
  return d;
}

// fma.rn.oob.relu.bf16x2 d, a, b, c;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t fma_rn_oob_relu_bf16x2(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(fma_rn_oob_relu_bf16x2, sm_90_2b9c8b)
  asm("fma.rn.oob.relu.bf16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, lane by lane if packed. A lone NaN is ignored, or with `.NaN` makes the result NaN.
// `.xorsign.abs` chooses among the magnitudes, and gives the result the sign of `a * b`. `.ftz` treats subnormal
// inputs and results as zeros of the same sign.

// min.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_f16, sm_80_374584)
  asm("min.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_f16x2, sm_80_374584)
  asm("min.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.ftz.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_ftz_f16, sm_80_374584)
  asm("min.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.ftz.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_ftz_f16x2, sm_80_374584)
  asm("min.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.bf16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_bf16, sm_80_374584)
  asm("min.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.bf16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_bf16x2, sm_80_374584)
  asm("min.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_xorsign_abs_f16, sm_86_6d412f)
  asm("min.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_xorsign_abs_f16x2, sm_86_6d412f)
  asm("min.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.xorsign.abs.bf16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_xorsign_abs_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_xorsign_abs_bf16, sm_86_6d412f)
  asm("min.xorsign.abs.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.xorsign.abs.bf16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_xorsign_abs_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_xorsign_abs_bf16x2, sm_86_6d412f)
  asm("min.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.NaN.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_NaN_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_NaN_f16, sm_80_374584)
  asm("min.NaN.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.NaN.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_NaN_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_NaN_f16x2, sm_80_374584)
  asm("min.NaN.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.NaN.bf16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_NaN_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_NaN_bf16, sm_80_374584)
  asm("min.NaN.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.NaN.bf16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_NaN_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_NaN_bf16x2, sm_80_374584)
  asm("min.NaN.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.NaN.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_NaN_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_NaN_xorsign_abs_f16, sm_86_6d412f)
  asm("min.NaN.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.NaN.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_NaN_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_NaN_xorsign_abs_f16x2, sm_86_6d412f)
  asm("min.NaN.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.NaN.xorsign.abs.bf16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_NaN_xorsign_abs_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_NaN_xorsign_abs_bf16, sm_86_6d412f)
  asm("min.NaN.xorsign.abs.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.NaN.xorsign.abs.bf16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_NaN_xorsign_abs_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_NaN_xorsign_abs_bf16x2, sm_86_6d412f)
  asm("min.NaN.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.ftz.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_ftz_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_ftz_xorsign_abs_f16, sm_86_6d412f)
  asm("min.ftz.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.ftz.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_ftz_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_ftz_xorsign_abs_f16x2, sm_86_6d412f)
  asm("min.ftz.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.ftz.NaN.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t min_ftz_NaN_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_ftz_NaN_f16, sm_80_374584)
  asm("min.ftz.NaN.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.ftz.NaN.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t min_ftz_NaN_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_ftz_NaN_f16x2, sm_80_374584)
  asm("min.ftz.NaN.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// min.ftz.NaN.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t min_ftz_NaN_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(min_ftz_NaN_xorsign_abs_f16, sm_86_6d412f)
  asm("min.ftz.NaN.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// min.ftz.NaN.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t min_ftz_NaN_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(min_ftz_NaN_xorsign_abs_f16x2, sm_86_6d412f)
  asm("min.ftz.NaN.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, lane by lane if packed. A lone NaN is ignored, or with `.NaN` makes the result NaN.
// `.xorsign.abs` chooses among the magnitudes, and gives the result the sign of `a * b`. `.ftz` treats subnormal
// inputs and results as zeros of the same sign.

// max.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_f16, sm_80_374584)
  asm("max.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_f16x2, sm_80_374584)
  asm("max.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.ftz.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_ftz_f16, sm_80_374584)
  asm("max.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.ftz.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_ftz_f16x2, sm_80_374584)
  asm("max.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.bf16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_bf16, sm_80_374584)
  asm("max.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.bf16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_bf16x2, sm_80_374584)
  asm("max.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_xorsign_abs_f16, sm_86_6d412f)
  asm("max.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_xorsign_abs_f16x2, sm_86_6d412f)
  asm("max.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.xorsign.abs.bf16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_xorsign_abs_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_xorsign_abs_bf16, sm_86_6d412f)
  asm("max.xorsign.abs.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.xorsign.abs.bf16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_xorsign_abs_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_xorsign_abs_bf16x2, sm_86_6d412f)
  asm("max.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.NaN.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_NaN_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_NaN_f16, sm_80_374584)
  asm("max.NaN.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.NaN.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_NaN_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_NaN_f16x2, sm_80_374584)
  asm("max.NaN.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.NaN.bf16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_NaN_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_NaN_bf16, sm_80_374584)
  asm("max.NaN.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.NaN.bf16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_NaN_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_NaN_bf16x2, sm_80_374584)
  asm("max.NaN.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.NaN.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_NaN_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_NaN_xorsign_abs_f16, sm_86_6d412f)
  asm("max.NaN.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.NaN.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_NaN_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_NaN_xorsign_abs_f16x2, sm_86_6d412f)
  asm("max.NaN.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.NaN.xorsign.abs.bf16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_NaN_xorsign_abs_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_NaN_xorsign_abs_bf16, sm_86_6d412f)
  asm("max.NaN.xorsign.abs.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.NaN.xorsign.abs.bf16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_NaN_xorsign_abs_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_NaN_xorsign_abs_bf16x2, sm_86_6d412f)
  asm("max.NaN.xorsign.abs.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.ftz.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_ftz_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_ftz_xorsign_abs_f16, sm_86_6d412f)
  asm("max.ftz.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.ftz.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_ftz_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_ftz_xorsign_abs_f16x2, sm_86_6d412f)
  asm("max.ftz.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.ftz.NaN.f16 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t max_ftz_NaN_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_ftz_NaN_f16, sm_80_374584)
  asm("max.ftz.NaN.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.ftz.NaN.f16x2 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t max_ftz_NaN_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_ftz_NaN_f16x2, sm_80_374584)
  asm("max.ftz.NaN.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// max.ftz.NaN.xorsign.abs.f16 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint16_t max_ftz_NaN_xorsign_abs_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(max_ftz_NaN_xorsign_abs_f16, sm_86_6d412f)
  asm("max.ftz.NaN.xorsign.abs.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// max.ftz.NaN.xorsign.abs.f16x2 d, a, b;  [sm_86 and later, PTX 7.2]
template <class Late = void>
PTXLIB_FN uint32_t max_ftz_NaN_xorsign_abs_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(max_ftz_NaN_xorsign_abs_f16x2, sm_86_6d412f)
  asm("max.ftz.NaN.xorsign.abs.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Multiplies `a` and `b`, lane by lane if packed. It rounds to nearest even. Without `.rn`, ptxas may fuse a
// multiplication with an addition. `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat`
// clamps the result to [0, 1], and turns NaN into +0.

// mul.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_f16, sm_75_0b6376)
  asm("mul.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_f16x2, sm_75_0b6376)
  asm("mul.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_sat_f16, sm_75_0b6376)
  asm("mul.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_sat_f16x2, sm_75_0b6376)
  asm("mul.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_ftz_f16, sm_75_0b6376)
  asm("mul.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_ftz_f16x2, sm_75_0b6376)
  asm("mul.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_ftz_sat_f16, sm_75_0b6376)
  asm("mul.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_ftz_sat_f16x2, sm_75_0b6376)
  asm("mul.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t mul_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_bf16, sm_90_9fb93f)
  asm("mul.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t mul_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_bf16x2, sm_90_9fb93f)
  asm("mul.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_rn_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_rn_f16, sm_75_0b6376)
  asm("mul.rn.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.rn.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_f16x2, sm_75_0b6376)
  asm("mul.rn.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_rn_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_rn_sat_f16, sm_75_0b6376)
  asm("mul.rn.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.rn.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_sat_f16x2, sm_75_0b6376)
  asm("mul.rn.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.ftz.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_rn_ftz_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_rn_ftz_f16, sm_75_0b6376)
  asm("mul.rn.ftz.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.rn.ftz.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_ftz_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_ftz_f16x2, sm_75_0b6376)
  asm("mul.rn.ftz.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.ftz.sat.f16 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t mul_rn_ftz_sat_f16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_rn_ftz_sat_f16, sm_75_0b6376)
  asm("mul.rn.ftz.sat.f16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.rn.ftz.sat.f16x2 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_ftz_sat_f16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_ftz_sat_f16x2, sm_75_0b6376)
  asm("mul.rn.ftz.sat.f16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// mul.rn.bf16 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t mul_rn_bf16(arg::packed16 a, arg::packed16 b) {
  uint16_t d{};
  PTXLIB_REQUIRE(mul_rn_bf16, sm_90_9fb93f)
  asm("mul.rn.bf16 %0, %1, %2;" : "=h"(d) : "h"(a.bits), "h"(b.bits));
  return d;
}

// mul.rn.bf16x2 d, a, b;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t mul_rn_bf16x2(arg::packed32 a, arg::packed32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(mul_rn_bf16x2, sm_90_9fb93f)
  asm("mul.rn.bf16x2 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(neg_f16, sm_75_0b6376)
PTXLIB_HAS(neg_f16x2, sm_75_0b6376)
PTXLIB_HAS(neg_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(neg_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(neg_bf16, sm_80_374584)
PTXLIB_HAS(neg_bf16x2, sm_80_374584)
PTXLIB_HAS(abs_f16, sm_75_28b48d)
PTXLIB_HAS(abs_f16x2, sm_75_28b48d)
PTXLIB_HAS(abs_ftz_f16, sm_75_28b48d)
PTXLIB_HAS(abs_ftz_f16x2, sm_75_28b48d)
PTXLIB_HAS(abs_bf16, sm_80_374584)
PTXLIB_HAS(abs_bf16x2, sm_80_374584)
PTXLIB_HAS(add_f16, sm_75_0b6376)
PTXLIB_HAS(add_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_sat_f16, sm_75_0b6376)
PTXLIB_HAS(add_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(add_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(add_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_bf16, sm_90_9fb93f)
PTXLIB_HAS(add_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(add_rn_f16, sm_75_0b6376)
PTXLIB_HAS(add_rn_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_rn_sat_f16, sm_75_0b6376)
PTXLIB_HAS(add_rn_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_rn_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(add_rn_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_rn_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(add_rn_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(add_rn_bf16, sm_90_9fb93f)
PTXLIB_HAS(add_rn_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(sub_f16, sm_75_0b6376)
PTXLIB_HAS(sub_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_sat_f16, sm_75_0b6376)
PTXLIB_HAS(sub_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(sub_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(sub_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_bf16, sm_90_9fb93f)
PTXLIB_HAS(sub_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(sub_rn_f16, sm_75_0b6376)
PTXLIB_HAS(sub_rn_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_rn_sat_f16, sm_75_0b6376)
PTXLIB_HAS(sub_rn_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_rn_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(sub_rn_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_rn_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(sub_rn_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(sub_rn_bf16, sm_90_9fb93f)
PTXLIB_HAS(sub_rn_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(fma_rn_f16, sm_75_0b6376)
PTXLIB_HAS(fma_rn_f16x2, sm_75_0b6376)
PTXLIB_HAS(fma_rn_sat_f16, sm_75_0b6376)
PTXLIB_HAS(fma_rn_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(fma_rn_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(fma_rn_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(fma_rn_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(fma_rn_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(fma_rn_bf16, sm_80_374584)
PTXLIB_HAS(fma_rn_bf16x2, sm_80_374584)
PTXLIB_HAS(fma_rn_relu_f16, sm_80_374584)
PTXLIB_HAS(fma_rn_relu_f16x2, sm_80_374584)
PTXLIB_HAS(fma_rn_relu_bf16, sm_80_374584)
PTXLIB_HAS(fma_rn_relu_bf16x2, sm_80_374584)
PTXLIB_HAS(fma_rn_ftz_relu_f16, sm_80_374584)
PTXLIB_HAS(fma_rn_ftz_relu_f16x2, sm_80_374584)
PTXLIB_HAS(fma_rn_oob_f16, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_bf16, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_relu_f16, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_relu_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_relu_bf16, sm_90_2b9c8b)
PTXLIB_HAS(fma_rn_oob_relu_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(min_f16, sm_80_374584)
PTXLIB_HAS(min_f16x2, sm_80_374584)
PTXLIB_HAS(min_ftz_f16, sm_80_374584)
PTXLIB_HAS(min_ftz_f16x2, sm_80_374584)
PTXLIB_HAS(min_bf16, sm_80_374584)
PTXLIB_HAS(min_bf16x2, sm_80_374584)
PTXLIB_HAS(min_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(min_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(min_xorsign_abs_bf16, sm_86_6d412f)
PTXLIB_HAS(min_xorsign_abs_bf16x2, sm_86_6d412f)
PTXLIB_HAS(min_NaN_f16, sm_80_374584)
PTXLIB_HAS(min_NaN_f16x2, sm_80_374584)
PTXLIB_HAS(min_NaN_bf16, sm_80_374584)
PTXLIB_HAS(min_NaN_bf16x2, sm_80_374584)
PTXLIB_HAS(min_NaN_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(min_NaN_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(min_NaN_xorsign_abs_bf16, sm_86_6d412f)
PTXLIB_HAS(min_NaN_xorsign_abs_bf16x2, sm_86_6d412f)
PTXLIB_HAS(min_ftz_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(min_ftz_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(min_ftz_NaN_f16, sm_80_374584)
PTXLIB_HAS(min_ftz_NaN_f16x2, sm_80_374584)
PTXLIB_HAS(min_ftz_NaN_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(min_ftz_NaN_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(max_f16, sm_80_374584)
PTXLIB_HAS(max_f16x2, sm_80_374584)
PTXLIB_HAS(max_ftz_f16, sm_80_374584)
PTXLIB_HAS(max_ftz_f16x2, sm_80_374584)
PTXLIB_HAS(max_bf16, sm_80_374584)
PTXLIB_HAS(max_bf16x2, sm_80_374584)
PTXLIB_HAS(max_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(max_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(max_xorsign_abs_bf16, sm_86_6d412f)
PTXLIB_HAS(max_xorsign_abs_bf16x2, sm_86_6d412f)
PTXLIB_HAS(max_NaN_f16, sm_80_374584)
PTXLIB_HAS(max_NaN_f16x2, sm_80_374584)
PTXLIB_HAS(max_NaN_bf16, sm_80_374584)
PTXLIB_HAS(max_NaN_bf16x2, sm_80_374584)
PTXLIB_HAS(max_NaN_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(max_NaN_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(max_NaN_xorsign_abs_bf16, sm_86_6d412f)
PTXLIB_HAS(max_NaN_xorsign_abs_bf16x2, sm_86_6d412f)
PTXLIB_HAS(max_ftz_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(max_ftz_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(max_ftz_NaN_f16, sm_80_374584)
PTXLIB_HAS(max_ftz_NaN_f16x2, sm_80_374584)
PTXLIB_HAS(max_ftz_NaN_xorsign_abs_f16, sm_86_6d412f)
PTXLIB_HAS(max_ftz_NaN_xorsign_abs_f16x2, sm_86_6d412f)
PTXLIB_HAS(mul_f16, sm_75_0b6376)
PTXLIB_HAS(mul_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_sat_f16, sm_75_0b6376)
PTXLIB_HAS(mul_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(mul_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(mul_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_bf16, sm_90_9fb93f)
PTXLIB_HAS(mul_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(mul_rn_f16, sm_75_0b6376)
PTXLIB_HAS(mul_rn_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_rn_sat_f16, sm_75_0b6376)
PTXLIB_HAS(mul_rn_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_rn_ftz_f16, sm_75_0b6376)
PTXLIB_HAS(mul_rn_ftz_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_rn_ftz_sat_f16, sm_75_0b6376)
PTXLIB_HAS(mul_rn_ftz_sat_f16x2, sm_75_0b6376)
PTXLIB_HAS(mul_rn_bf16, sm_90_9fb93f)
PTXLIB_HAS(mul_rn_bf16x2, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
