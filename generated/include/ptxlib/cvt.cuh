// Written by `catalog gen` as include/ptxlib/cvt.cuh. Do not edit.
// Conversions among f64, f32, tf32, f16 and bf16. Integers and the smaller floats are in the families `cvt_*`.
#ifndef PTXLIB_FAMILY_CVT_CUH
#define PTXLIB_FAMILY_CVT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_aa8286
#define PTXLIB_NEEDS_sm_100a_aa8286 "sm_100a, sm_103a, sm_107a, PTX 8.7. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_aa8286,
    unprobed | sm_103a | sm_107a | from_ptx<87, sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_c44bcd
#define PTXLIB_NEEDS_sm_75_c44bcd "sm_75 and later, PTX 8.1"
PTXLIB_GATE(sm_75_c44bcd,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_374584
#define PTXLIB_NEEDS_sm_80_374584 "sm_80 and later, PTX 7.0"
PTXLIB_GATE(sm_80_374584,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_840518
#define PTXLIB_NEEDS_sm_80_840518 "sm_80 and later, PTX 7.1"
PTXLIB_GATE(sm_80_840518,
    unprobed | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a |
    sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 |
    sm_121a | sm_121f | from_ptx<71, sm_80>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_88e7b4
#define PTXLIB_NEEDS_sm_80_88e7b4 "sm_80 and later, PTX 8.1"
PTXLIB_GATE(sm_80_88e7b4,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Converts a float to a format that holds it exactly. `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0,
// 1], NaN to 0. The result's type is named first.

// cvt.f32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_f32_f16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_f32_f16, sm_75_348112)
  asm("cvt.f32.f16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_f32_f32, sm_75_348112)
  asm("cvt.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.f64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_f64_f32(arg::f32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_f64_f32, sm_75_348112)
  asm("cvt.f64.f32 %0, %1;" : "=d"(d) : "f"(a.bits));
  return d;
}

// cvt.sat.f32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_sat_f32_f16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_sat_f32_f16, sm_75_348112)
  asm("cvt.sat.f32.f16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_sat_f32_f32, sm_75_348112)
  asm("cvt.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.sat.f64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_sat_f64_f32(arg::f32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_sat_f64_f32, sm_75_348112)
  asm("cvt.sat.f64.f32 %0, %1;" : "=d"(d) : "f"(a.bits));
  return d;
}

// cvt.ftz.f32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_ftz_f32_f16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_ftz_f32_f16, sm_75_348112)
  asm("cvt.ftz.f32.f16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.ftz.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_ftz_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_ftz_f32_f32, sm_75_348112)
  asm("cvt.ftz.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.ftz.f64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_ftz_f64_f32(arg::f32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_ftz_f64_f32, sm_75_348112)
  asm("cvt.ftz.f64.f32 %0, %1;" : "=d"(d) : "f"(a.bits));
  return d;
}

// cvt.ftz.sat.f32.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_ftz_sat_f32_f16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_ftz_sat_f32_f16, sm_75_348112)
  asm("cvt.ftz.sat.f32.f16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.ftz.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_ftz_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_ftz_sat_f32_f32, sm_75_348112)
  asm("cvt.ftz.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.ftz.sat.f64.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_ftz_sat_f64_f32(arg::f32 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_ftz_sat_f64_f32, sm_75_348112)
  asm("cvt.ftz.sat.f64.f32 %0, %1;" : "=d"(d) : "f"(a.bits));
  return d;
}

// cvt.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_f16_f16, sm_75_348112)
  asm("cvt.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.f64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_f64_f16(arg::packed16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_f64_f16, sm_75_348112)
  asm("cvt.f64.f16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_f64_f64, sm_75_348112)
  asm("cvt.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.sat.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_sat_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_sat_f16_f16, sm_75_348112)
  asm("cvt.sat.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.f64.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_sat_f64_f16(arg::packed16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_sat_f64_f16, sm_75_348112)
  asm("cvt.sat.f64.f16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// cvt.sat.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_sat_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_sat_f64_f64, sm_75_348112)
  asm("cvt.sat.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.bf16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_bf16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_bf16_bf16, sm_90_9fb93f)
  asm("cvt.bf16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.f32.bf16 d, a;  [sm_80 and later, PTX 7.1]
template <class Late = void>
PTXLIB_FN float cvt_f32_bf16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_f32_bf16, sm_80_840518)
  asm("cvt.f32.bf16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.ftz.f32.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN float cvt_ftz_f32_bf16(arg::packed16 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_ftz_f32_bf16, sm_90_9fb93f)
  asm("cvt.ftz.f32.bf16 %0, %1;" : "=f"(d) : "h"(a.bits));
  return d;
}

// cvt.f64.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN double cvt_f64_bf16(arg::packed16 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_f64_bf16, sm_90_9fb93f)
  asm("cvt.f64.bf16 %0, %1;" : "=d"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range. The
// rounding is to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`). The result's type is named
// first.

// cvt.bf16.f16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_bf16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_bf16_f16, sm_90_9fb93f)
  asm("cvt.bf16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.f16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_f16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_f16_bf16, sm_90_9fb93f)
  asm("cvt.f16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.bf16.f16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_f16, sm_90_9fb93f)
  asm("cvt.rn.bf16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rn.f16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_bf16, sm_90_9fb93f)
  asm("cvt.rn.f16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.bf16.f16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_f16, sm_90_9fb93f)
  asm("cvt.rz.bf16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rz.f16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_bf16, sm_90_9fb93f)
  asm("cvt.rz.f16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.bf16.f16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_f16, sm_90_9fb93f)
  asm("cvt.rm.bf16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rm.f16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_bf16, sm_90_9fb93f)
  asm("cvt.rm.f16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.bf16.f16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_f16, sm_90_9fb93f)
  asm("cvt.rp.bf16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rp.f16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_bf16, sm_90_9fb93f)
  asm("cvt.rp.f16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a float to a narrower format. The rounding is to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`)
// or up (`.rp`). `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0. The result's type is
// named first.

// cvt.rn.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_f32_f64, sm_75_348112)
  asm("cvt.rn.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_sat_f32_f64, sm_75_348112)
  asm("cvt.rn.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.ftz.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_ftz_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_ftz_f32_f64, sm_75_348112)
  asm("cvt.rn.ftz.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.ftz.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rn_ftz_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rn_ftz_sat_f32_f64, sm_75_348112)
  asm("cvt.rn.ftz.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_f64, sm_75_348112)
  asm("cvt.rn.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.sat.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_sat_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_sat_f16_f64, sm_75_348112)
  asm("cvt.rn.sat.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rn.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_f32, sm_80_374584)
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.ftz.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ftz_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ftz_bf16_f32, sm_80_374584)
  asm("cvt.rn.ftz.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.bf16.f64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_bf16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16_f64, sm_90_9fb93f)
  asm("cvt.rn.bf16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_f32_f64, sm_75_348112)
  asm("cvt.rz.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_sat_f32_f64, sm_75_348112)
  asm("cvt.rz.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.ftz.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_ftz_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_ftz_f32_f64, sm_75_348112)
  asm("cvt.rz.ftz.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.ftz.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rz_ftz_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rz_ftz_sat_f32_f64, sm_75_348112)
  asm("cvt.rz.ftz.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_f64, sm_75_348112)
  asm("cvt.rz.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.sat.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_sat_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_sat_f16_f64, sm_75_348112)
  asm("cvt.rz.sat.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rz.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_f32, sm_80_374584)
  asm("cvt.rz.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.ftz.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ftz_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ftz_bf16_f32, sm_80_374584)
  asm("cvt.rz.ftz.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.bf16.f64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_bf16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16_f64, sm_90_9fb93f)
  asm("cvt.rz.bf16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_f32_f64, sm_75_348112)
  asm("cvt.rm.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_sat_f32_f64, sm_75_348112)
  asm("cvt.rm.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.ftz.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_ftz_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_ftz_f32_f64, sm_75_348112)
  asm("cvt.rm.ftz.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.ftz.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rm_ftz_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rm_ftz_sat_f32_f64, sm_75_348112)
  asm("cvt.rm.ftz.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_f64, sm_75_348112)
  asm("cvt.rm.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.sat.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_sat_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_sat_f16_f64, sm_75_348112)
  asm("cvt.rm.sat.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rm.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_f32, sm_80_374584)
  asm("cvt.rm.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.ftz.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_ftz_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_ftz_bf16_f32, sm_80_374584)
  asm("cvt.rm.ftz.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.bf16.f64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_bf16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_bf16_f64, sm_90_9fb93f)
  asm("cvt.rm.bf16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_f32_f64, sm_75_348112)
  asm("cvt.rp.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_sat_f32_f64, sm_75_348112)
  asm("cvt.rp.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.ftz.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_ftz_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_ftz_f32_f64, sm_75_348112)
  asm("cvt.rp.ftz.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.ftz.sat.f32.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rp_ftz_sat_f32_f64(arg::f64 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rp_ftz_sat_f32_f64, sm_75_348112)
  asm("cvt.rp.ftz.sat.f32.f64 %0, %1;" : "=f"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_f64, sm_75_348112)
  asm("cvt.rp.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.sat.f16.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_sat_f16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_sat_f16_f64, sm_75_348112)
  asm("cvt.rp.sat.f16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// cvt.rp.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_f32, sm_80_374584)
  asm("cvt.rp.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.ftz.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ftz_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ftz_bf16_f32, sm_80_374584)
  asm("cvt.rp.ftz.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.bf16.f64 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_bf16_f64(arg::f64 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_bf16_f64, sm_90_9fb93f)
  asm("cvt.rp.bf16.f64 %0, %1;" : "=h"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a float to a narrower format. The rounding is to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`)
// or up (`.rp`). `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0. Against the manual, on
// Hopper `.ftz` does nothing from f32 to f16: `.rp` and `.rm` can round a subnormal away from zero. The result's
// type is named first.

// cvt.rn.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16_f32, sm_75_348112)
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_sat_f16_f32, sm_75_348112)
  asm("cvt.rn.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.ftz.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ftz_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ftz_f16_f32, sm_75_348112)
  asm("cvt.rn.ftz.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.ftz.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_ftz_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_ftz_sat_f16_f32, sm_75_348112)
  asm("cvt.rn.ftz.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16_f32, sm_75_348112)
  asm("cvt.rz.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_sat_f16_f32, sm_75_348112)
  asm("cvt.rz.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.ftz.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ftz_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ftz_f16_f32, sm_75_348112)
  asm("cvt.rz.ftz.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.ftz.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_ftz_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_ftz_sat_f16_f32, sm_75_348112)
  asm("cvt.rz.ftz.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_f16_f32, sm_75_348112)
  asm("cvt.rm.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_sat_f16_f32, sm_75_348112)
  asm("cvt.rm.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.ftz.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_ftz_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_ftz_f16_f32, sm_75_348112)
  asm("cvt.rm.ftz.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rm.ftz.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rm_ftz_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rm_ftz_sat_f16_f32, sm_75_348112)
  asm("cvt.rm.ftz.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_f16_f32, sm_75_348112)
  asm("cvt.rp.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_sat_f16_f32, sm_75_348112)
  asm("cvt.rp.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.ftz.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ftz_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ftz_f16_f32, sm_75_348112)
  asm("cvt.rp.ftz.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rp.ftz.sat.f16.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rp_ftz_sat_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rp_ftz_sat_f16_f32, sm_75_348112)
  asm("cvt.rp.ftz.sat.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a float to a whole number, in the same format. `.rni` is `rint`, `.rzi` is `trunc`, `.rmi` is `floor` and
// `.rpi` is `ceil`. `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.

// cvt.rni.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rni_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rni_f32_f32, sm_75_348112)
  asm("cvt.rni.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rni_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rni_sat_f32_f32, sm_75_348112)
  asm("cvt.rni.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rni_ftz_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_f32_f32, sm_75_348112)
  asm("cvt.rni.ftz.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.ftz.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rni_ftz_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rni_ftz_sat_f32_f32, sm_75_348112)
  asm("cvt.rni.ftz.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rni.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_f16_f16, sm_75_348112)
  asm("cvt.rni.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rni_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rni_f64_f64, sm_75_348112)
  asm("cvt.rni.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.sat.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_sat_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_sat_f16_f16, sm_75_348112)
  asm("cvt.rni.sat.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rni.sat.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rni_sat_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rni_sat_f64_f64, sm_75_348112)
  asm("cvt.rni.sat.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rni.bf16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rni_bf16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rni_bf16_bf16, sm_90_9fb93f)
  asm("cvt.rni.bf16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rzi_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rzi_f32_f32, sm_75_348112)
  asm("cvt.rzi.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rzi_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_f32_f32, sm_75_348112)
  asm("cvt.rzi.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rzi_ftz_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_f32_f32, sm_75_348112)
  asm("cvt.rzi.ftz.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.ftz.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rzi_ftz_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rzi_ftz_sat_f32_f32, sm_75_348112)
  asm("cvt.rzi.ftz.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rzi.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_f16_f16, sm_75_348112)
  asm("cvt.rzi.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rzi_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rzi_f64_f64, sm_75_348112)
  asm("cvt.rzi.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.sat.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_sat_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_f16_f16, sm_75_348112)
  asm("cvt.rzi.sat.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rzi.sat.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rzi_sat_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rzi_sat_f64_f64, sm_75_348112)
  asm("cvt.rzi.sat.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rzi.bf16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rzi_bf16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rzi_bf16_bf16, sm_90_9fb93f)
  asm("cvt.rzi.bf16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rmi_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rmi_f32_f32, sm_75_348112)
  asm("cvt.rmi.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rmi_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rmi_sat_f32_f32, sm_75_348112)
  asm("cvt.rmi.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rmi_ftz_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_f32_f32, sm_75_348112)
  asm("cvt.rmi.ftz.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.ftz.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rmi_ftz_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rmi_ftz_sat_f32_f32, sm_75_348112)
  asm("cvt.rmi.ftz.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rmi.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_f16_f16, sm_75_348112)
  asm("cvt.rmi.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rmi_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rmi_f64_f64, sm_75_348112)
  asm("cvt.rmi.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.sat.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_sat_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_sat_f16_f16, sm_75_348112)
  asm("cvt.rmi.sat.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rmi.sat.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rmi_sat_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rmi_sat_f64_f64, sm_75_348112)
  asm("cvt.rmi.sat.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rmi.bf16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rmi_bf16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rmi_bf16_bf16, sm_90_9fb93f)
  asm("cvt.rmi.bf16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rpi_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rpi_f32_f32, sm_75_348112)
  asm("cvt.rpi.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rpi_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rpi_sat_f32_f32, sm_75_348112)
  asm("cvt.rpi.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rpi_ftz_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_f32_f32, sm_75_348112)
  asm("cvt.rpi.ftz.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.ftz.sat.f32.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cvt_rpi_ftz_sat_f32_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cvt_rpi_ftz_sat_f32_f32, sm_75_348112)
  asm("cvt.rpi.ftz.sat.f32.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cvt.rpi.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_f16_f16, sm_75_348112)
  asm("cvt.rpi.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rpi_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rpi_f64_f64, sm_75_348112)
  asm("cvt.rpi.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.sat.f16.f16 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_sat_f16_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_sat_f16_f16, sm_75_348112)
  asm("cvt.rpi.sat.f16.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// cvt.rpi.sat.f64.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double cvt_rpi_sat_f64_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(cvt_rpi_sat_f64_f64, sm_75_348112)
  asm("cvt.rpi.sat.f64.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// cvt.rpi.bf16.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rpi_bf16_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rpi_bf16_bf16, sm_90_9fb93f)
  asm("cvt.rpi.bf16.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a float to 16 bits and limits the result. The rounding is to nearest even (`.rn`) or towards zero (`.rz`).
// `.relu` turns negatives into 0, and `.pzo` -0 into +0. `.satfinite` turns overflow into the largest finite value.
// NaN stays NaN.

// cvt.rn.satfinite.f16.f32 d, a;  [sm_75 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_f16_f32, sm_75_c44bcd)
  asm("cvt.rn.satfinite.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.bf16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_bf16_f32, sm_80_88e7b4)
  asm("cvt.rn.satfinite.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.relu.f16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_relu_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_f16_f32, sm_80_374584)
  asm("cvt.rn.relu.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.relu.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_relu_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_bf16_f32, sm_80_374584)
  asm("cvt.rn.relu.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.relu.satfinite.f16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_relu_satfinite_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_f16_f32, sm_80_88e7b4)
  asm("cvt.rn.relu.satfinite.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.relu.satfinite.bf16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_relu_satfinite_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_bf16_f32, sm_80_88e7b4)
  asm("cvt.rn.relu.satfinite.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.pzo.f16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_pzo_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_pzo_f16_f32, sm_107a_1b7479)
  asm("cvt.rn.pzo.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.pzo.bf16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_pzo_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_pzo_bf16_f32, sm_107a_1b7479)
  asm("cvt.rn.pzo.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.pzo.f16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_pzo_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_f16_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.pzo.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.pzo.bf16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rn_satfinite_pzo_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_bf16_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.pzo.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.f16.f32 d, a;  [sm_75 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_f16_f32, sm_75_c44bcd)
  asm("cvt.rz.satfinite.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.bf16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_bf16_f32, sm_80_88e7b4)
  asm("cvt.rz.satfinite.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.relu.f16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_relu_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_f16_f32, sm_80_374584)
  asm("cvt.rz.relu.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.relu.bf16.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_relu_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_bf16_f32, sm_80_374584)
  asm("cvt.rz.relu.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.relu.satfinite.f16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_relu_satfinite_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_satfinite_f16_f32, sm_80_88e7b4)
  asm("cvt.rz.relu.satfinite.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.relu.satfinite.bf16.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_relu_satfinite_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_satfinite_bf16_f32, sm_80_88e7b4)
  asm("cvt.rz.relu.satfinite.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.pzo.f16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_pzo_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_pzo_f16_f32, sm_107a_1b7479)
  asm("cvt.rz.pzo.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.pzo.bf16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_pzo_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_pzo_bf16_f32, sm_107a_1b7479)
  asm("cvt.rz.pzo.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.pzo.f16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_pzo_f16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_f16_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.pzo.f16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.pzo.bf16.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t cvt_rz_satfinite_pzo_bf16_f32(arg::f32 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_bf16_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.pzo.bf16.f32 %0, %1;" : "=h"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as 16-bit floats, with `a` in the upper half. The rounding is to nearest even (`.rn`) or towards
// zero (`.rz`). `.relu` turns negatives into 0, and `.pzo` -0 into +0. `.satfinite` turns overflow into the largest
// finite value. NaN stays NaN.

// cvt.rn.f16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_f16x2_f32, sm_80_374584)
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_bf16x2_f32, sm_80_374584)
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.f16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_f16x2_f32, sm_80_88e7b4)
  asm("cvt.rn.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_bf16x2_f32, sm_80_88e7b4)
  asm("cvt.rn.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.relu.f16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_f16x2_f32, sm_80_374584)
  asm("cvt.rn.relu.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.relu.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_bf16x2_f32, sm_80_374584)
  asm("cvt.rn.relu.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.relu.satfinite.f16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_satfinite_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_f16x2_f32, sm_80_88e7b4)
  asm("cvt.rn.relu.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.relu.satfinite.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_satfinite_bf16x2_f32, sm_80_88e7b4)
  asm("cvt.rn.relu.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.pzo.f16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_pzo_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_pzo_f16x2_f32, sm_107a_1b7479)
  asm("cvt.rn.pzo.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.pzo.bf16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_pzo_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_pzo_bf16x2_f32, sm_107a_1b7479)
  asm("cvt.rn.pzo.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.pzo.f16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_pzo_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_f16x2_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.pzo.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rn.satfinite.pzo.bf16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_pzo_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_bf16x2_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.pzo.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.f16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_f16x2_f32, sm_80_374584)
  asm("cvt.rz.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_bf16x2_f32, sm_80_374584)
  asm("cvt.rz.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.f16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_f16x2_f32, sm_80_88e7b4)
  asm("cvt.rz.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_bf16x2_f32, sm_80_88e7b4)
  asm("cvt.rz.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.relu.f16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_relu_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_f16x2_f32, sm_80_374584)
  asm("cvt.rz.relu.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.relu.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_relu_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_bf16x2_f32, sm_80_374584)
  asm("cvt.rz.relu.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.relu.satfinite.f16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_relu_satfinite_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_satfinite_f16x2_f32, sm_80_88e7b4)
  asm("cvt.rz.relu.satfinite.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.relu.satfinite.bf16x2.f32 d, a, b;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_relu_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_satfinite_bf16x2_f32, sm_80_88e7b4)
  asm("cvt.rz.relu.satfinite.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.pzo.f16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_pzo_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_pzo_f16x2_f32, sm_107a_1b7479)
  asm("cvt.rz.pzo.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.pzo.bf16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_pzo_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_pzo_bf16x2_f32, sm_107a_1b7479)
  asm("cvt.rz.pzo.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.pzo.f16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_pzo_f16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_f16x2_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.pzo.f16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// cvt.rz.satfinite.pzo.bf16x2.f32 d, a, b;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_pzo_bf16x2_f32(arg::f32 a, arg::f32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_bf16x2_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.pzo.bf16x2.f32 %0, %1, %2;" : "=r"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half. Each half of `rbits` holds the
// random bits for that half: 16 for bf16, and for f16 the low 13, with the other three zero. `.relu` turns
// negatives into 0. `.satfinite` turns overflow into the largest finite value.

// cvt.rs.f16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_f16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_f16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.f16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.bf16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_bf16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_bf16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.bf16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.satfinite.f16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_satfinite_f16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_satfinite_f16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.satfinite.f16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.satfinite.bf16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_satfinite_bf16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.satfinite.bf16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.relu.f16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_relu_f16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_relu_f16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.relu.f16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.relu.bf16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_relu_bf16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_relu_bf16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.relu.bf16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.relu.satfinite.f16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_relu_satfinite_f16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_relu_satfinite_f16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.relu.satfinite.f16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// cvt.rs.relu.satfinite.bf16x2.f32 d, a, b, rbits;  [sm_100a and 2 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rs_relu_satfinite_bf16x2_f32(arg::f32 a, arg::f32 b, arg::b32 rbits) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rs_relu_satfinite_bf16x2_f32, sm_100a_aa8286)
  asm("cvt.rs.relu.satfinite.bf16x2.f32 %0, %1, %2, %3;" : "=r"(d) : "f"(a.bits), "f"(b.bits), "r"(rbits.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa. The rounding is to nearest, with
// ties away from zero (`.rna`) or to even (`.rn`), or towards zero (`.rz`). `.satfinite` turns overflow into the
// largest finite value. `.relu` turns negatives into 0, and `.pzo` -0 into +0. Against the manual, on Hopper `.rna`
// can lose a signalling NaN. One whose payload is under 2^13 becomes infinite, or with `.satfinite` the largest
// finite value; with `.satfinite`, one from there to under 2^14 becomes infinite.

// cvt.rna.tf32.f32 d, a;  [sm_80 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rna_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rna_tf32_f32, sm_80_374584)
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rna.satfinite.tf32.f32 d, a;  [sm_80 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rna_satfinite_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rna_satfinite_tf32_f32, sm_80_88e7b4)
  asm("cvt.rna.satfinite.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.tf32.f32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_tf32_f32, sm_90_9fb93f)
  asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.relu.tf32.f32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_relu_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_relu_tf32_f32, sm_90_9fb93f)
  asm("cvt.rn.relu.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.pzo.tf32.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_pzo_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_pzo_tf32_f32, sm_107a_1b7479)
  asm("cvt.rn.pzo.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.tf32.f32 d, a;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_tf32_f32, sm_100_0354ec)
  asm("cvt.rn.satfinite.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.relu.tf32.f32 d, a;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_relu_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_tf32_f32, sm_100_0354ec)
  asm("cvt.rn.satfinite.relu.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rn.satfinite.pzo.tf32.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_pzo_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_pzo_tf32_f32, sm_107a_1b7479)
  asm("cvt.rn.satfinite.pzo.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.tf32.f32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_tf32_f32, sm_90_9fb93f)
  asm("cvt.rz.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.relu.tf32.f32 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_relu_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_relu_tf32_f32, sm_90_9fb93f)
  asm("cvt.rz.relu.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.pzo.tf32.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_pzo_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_pzo_tf32_f32, sm_107a_1b7479)
  asm("cvt.rz.pzo.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.tf32.f32 d, a;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_tf32_f32, sm_100_0354ec)
  asm("cvt.rz.satfinite.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.relu.tf32.f32 d, a;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_relu_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_relu_tf32_f32, sm_100_0354ec)
  asm("cvt.rz.satfinite.relu.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

// cvt.rz.satfinite.pzo.tf32.f32 d, a;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rz_satfinite_pzo_tf32_f32(arg::f32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rz_satfinite_pzo_tf32_f32, sm_107a_1b7479)
  asm("cvt.rz.satfinite.pzo.tf32.f32 %0, %1;" : "=r"(d) : "f"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_f32_f16, sm_75_348112)
PTXLIB_HAS(cvt_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_f64_f32, sm_75_348112)
PTXLIB_HAS(cvt_sat_f32_f16, sm_75_348112)
PTXLIB_HAS(cvt_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_sat_f64_f32, sm_75_348112)
PTXLIB_HAS(cvt_ftz_f32_f16, sm_75_348112)
PTXLIB_HAS(cvt_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_ftz_f64_f32, sm_75_348112)
PTXLIB_HAS(cvt_ftz_sat_f32_f16, sm_75_348112)
PTXLIB_HAS(cvt_ftz_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_ftz_sat_f64_f32, sm_75_348112)
PTXLIB_HAS(cvt_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_f64_f16, sm_75_348112)
PTXLIB_HAS(cvt_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_sat_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_sat_f64_f16, sm_75_348112)
PTXLIB_HAS(cvt_sat_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_f32_bf16, sm_80_840518)
PTXLIB_HAS(cvt_ftz_f32_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_f64_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_bf16_f16, sm_90_9fb93f)
PTXLIB_HAS(cvt_f16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_bf16_f16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_f16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_bf16_f16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_f16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_bf16_f16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_f16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_bf16_f16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_f16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_ftz_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_ftz_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_sat_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rn_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_ftz_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_bf16_f64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_ftz_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_ftz_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_sat_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rz_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_ftz_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_bf16_f64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rm_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_ftz_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_ftz_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_sat_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rm_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rm_ftz_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rm_bf16_f64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rp_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_ftz_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_ftz_sat_f32_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_sat_f16_f64, sm_75_348112)
PTXLIB_HAS(cvt_rp_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rp_ftz_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rp_bf16_f64, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rn_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rn_ftz_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rn_ftz_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rz_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rz_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rz_ftz_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rz_ftz_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rm_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rm_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rm_ftz_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rm_ftz_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rp_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rp_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rp_ftz_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rp_ftz_sat_f16_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_ftz_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rni_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rni_sat_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rni_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rzi_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_ftz_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rzi_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rzi_sat_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rzi_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rmi_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_ftz_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rmi_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_sat_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rmi_sat_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rmi_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rpi_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_ftz_sat_f32_f32, sm_75_348112)
PTXLIB_HAS(cvt_rpi_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_sat_f16_f16, sm_75_348112)
PTXLIB_HAS(cvt_rpi_sat_f64_f64, sm_75_348112)
PTXLIB_HAS(cvt_rpi_bf16_bf16, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_satfinite_f16_f32, sm_75_c44bcd)
PTXLIB_HAS(cvt_rn_satfinite_bf16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_relu_f16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_relu_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_relu_satfinite_f16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_relu_satfinite_bf16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_pzo_f16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_pzo_bf16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_f16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_bf16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_f16_f32, sm_75_c44bcd)
PTXLIB_HAS(cvt_rz_satfinite_bf16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_relu_f16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_relu_bf16_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_relu_satfinite_f16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_relu_satfinite_bf16_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_pzo_f16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_pzo_bf16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_f16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_bf16_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_f16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_bf16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_satfinite_f16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_satfinite_bf16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_relu_f16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_relu_bf16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rn_relu_satfinite_f16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_relu_satfinite_bf16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_pzo_f16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_pzo_bf16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_f16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_pzo_bf16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_f16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_bf16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_satfinite_f16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_satfinite_bf16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_relu_f16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_relu_bf16x2_f32, sm_80_374584)
PTXLIB_HAS(cvt_rz_relu_satfinite_f16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_relu_satfinite_bf16x2_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rz_pzo_f16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_pzo_bf16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_f16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_pzo_bf16x2_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rs_f16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_bf16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_satfinite_f16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_satfinite_bf16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_relu_f16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_relu_bf16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_relu_satfinite_f16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rs_relu_satfinite_bf16x2_f32, sm_100a_aa8286)
PTXLIB_HAS(cvt_rna_tf32_f32, sm_80_374584)
PTXLIB_HAS(cvt_rna_satfinite_tf32_f32, sm_80_88e7b4)
PTXLIB_HAS(cvt_rn_tf32_f32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_relu_tf32_f32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rn_pzo_tf32_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rn_satfinite_tf32_f32, sm_100_0354ec)
PTXLIB_HAS(cvt_rn_satfinite_relu_tf32_f32, sm_100_0354ec)
PTXLIB_HAS(cvt_rn_satfinite_pzo_tf32_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_tf32_f32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_relu_tf32_f32, sm_90_9fb93f)
PTXLIB_HAS(cvt_rz_pzo_tf32_f32, sm_107a_1b7479)
PTXLIB_HAS(cvt_rz_satfinite_tf32_f32, sm_100_0354ec)
PTXLIB_HAS(cvt_rz_satfinite_relu_tf32_f32, sm_100_0354ec)
PTXLIB_HAS(cvt_rz_satfinite_pzo_tf32_f32, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
