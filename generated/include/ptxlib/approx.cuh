// Written by `catalog gen` as include/ptxlib/approx.cuh. Do not edit.
// Fast approximations of division, roots and transcendental functions.
#ifndef PTXLIB_FAMILY_APPROX_CUH
#define PTXLIB_FAMILY_APPROX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_918a12
#define PTXLIB_NEEDS_sm_75_918a12 "sm_75 and later, PTX 7.0"
PTXLIB_GATE(sm_75_918a12,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<70, sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Divides `a` by `b` as `a * (1 / b)`, within 2 ulp while |b| is in [2^-126, 2^126]. A larger finite `b` gives 0,
// or NaN for an infinite `a`. `.ftz` treats subnormal inputs and results as zeros of the same sign. That often
// saves instructions.

// div.approx.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_approx_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_approx_f32, sm_75_348112)
  asm("div.approx.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.approx.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_approx_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_approx_ftz_f32, sm_75_348112)
  asm("div.approx.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Divides `a` by `b`, within 2 ulp for all inputs. `.ftz` treats subnormal inputs and results as zeros of the same
// sign. That often saves instructions.

// div.full.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_full_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_full_f32, sm_75_348112)
  asm("div.full.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// div.full.ftz.f32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float div_full_ftz_f32(arg::f32 a, arg::f32 b) {
  float d{};
  PTXLIB_REQUIRE(div_full_ftz_f32, sm_75_348112)
  asm("div.full.ftz.f32 %0, %1, %2;" : "=f"(d) : "f"(a.bits), "f"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The reciprocal of `a`, within 1 ulp. `.ftz` treats subnormal inputs and results as zeros of the same sign. That
// often saves instructions.

// rcp.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_approx_f32, sm_75_348112)
  asm("rcp.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rcp.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rcp_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rcp_approx_ftz_f32, sm_75_348112)
  asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A rough reciprocal of a double, to seed Newton's method. Only the upper 32 bits of `a` are read, and the lower 32
// of the result are zero. Subnormals are flushed to zero.

// rcp.approx.ftz.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rcp_approx_ftz_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rcp_approx_ftz_f64, sm_75_348112)
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The square root of `a`, with a relative error of at most 2^-23. `.ftz` treats subnormal inputs and results as
// zeros of the same sign. That often saves instructions.

// sqrt.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_approx_f32, sm_75_348112)
  asm("sqrt.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sqrt.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sqrt_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sqrt_approx_ftz_f32, sm_75_348112)
  asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// One over the square root of `a`, with a relative error of at most 2^-22.9. `.ftz` treats subnormal inputs and
// results as zeros of the same sign. That often saves instructions.

// rsqrt.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rsqrt_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rsqrt_approx_f32, sm_75_348112)
  asm("rsqrt.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// rsqrt.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float rsqrt_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(rsqrt_approx_ftz_f32, sm_75_348112)
  asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// One over the square root of a double. It expands to a routine, so it is much slower than the `.ftz` form.

// rsqrt.approx.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rsqrt_approx_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rsqrt_approx_f64, sm_75_348112)
  asm("rsqrt.approx.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A rough value of one over the square root of a double, to seed Newton's method. Only the upper 32 bits of `a` are
// read, and the lower 32 of the result are zero. Subnormals are flushed to zero.

// rsqrt.approx.ftz.f64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double rsqrt_approx_ftz_f64(arg::f64 a) {
  double d{};
  PTXLIB_REQUIRE(rsqrt_approx_ftz_f64, sm_75_348112)
  asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(d) : "d"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The sine of `a` radians. The absolute error is at most 2^-20.5 up to |a| = 2 pi and 2^-14.7 up to 100 pi, with no
// bound beyond. `.ftz` treats subnormal inputs and results as zeros of the same sign. That often saves
// instructions.

// sin.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sin_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sin_approx_f32, sm_75_348112)
  asm("sin.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// sin.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float sin_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(sin_approx_ftz_f32, sm_75_348112)
  asm("sin.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The cosine of `a` radians. The absolute error is at most 2^-20.5 up to |a| = 2 pi and 2^-14.7 up to 100 pi, with
// no bound beyond. `.ftz` treats subnormal inputs and results as zeros of the same sign. That often saves
// instructions.

// cos.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cos_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cos_approx_f32, sm_75_348112)
  asm("cos.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// cos.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float cos_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(cos_approx_ftz_f32, sm_75_348112)
  asm("cos.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The base-2 logarithm of `a`. The error is at most 2^-22, absolute for `a` between 0.5 and 2 and relative
// elsewhere. Zero gives -infinity, and anything below it NaN. `.ftz` treats subnormal inputs and results as zeros
// of the same sign. That often saves instructions.

// lg2.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float lg2_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(lg2_approx_f32, sm_75_348112)
  asm("lg2.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// lg2.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float lg2_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(lg2_approx_ftz_f32, sm_75_348112)
  asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Two to the power `a`, within 2 ulp. An `a` of -infinity gives +0. `.ftz` treats subnormal inputs and results as
// zeros of the same sign. That often saves instructions.

// ex2.approx.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float ex2_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(ex2_approx_f32, sm_75_348112)
  asm("ex2.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ex2.approx.ftz.f32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float ex2_approx_ftz_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(ex2_approx_ftz_f32, sm_75_348112)
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The hyperbolic tangent of `a`, with a relative error of at most 2^-11.

// tanh.approx.f32 d, a;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN float tanh_approx_f32(arg::f32 a) {
  float d{};
  PTXLIB_REQUIRE(tanh_approx_f32, sm_75_918a12)
  asm("tanh.approx.f32 %0, %1;" : "=f"(d) : "f"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The hyperbolic tangent of `a`, lane by lane if packed. The absolute error is at most 2^-10.987 for f16, and 2^-8
// for bf16. Hopper just passes the manual's bound for bf16 at |a| = 0.74609375, with 2^-7.9999.

// tanh.approx.f16 d, a;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t tanh_approx_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(tanh_approx_f16, sm_75_918a12)
  asm("tanh.approx.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// tanh.approx.f16x2 d, a;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t tanh_approx_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(tanh_approx_f16x2, sm_75_918a12)
  asm("tanh.approx.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// tanh.approx.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t tanh_approx_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(tanh_approx_bf16, sm_90_9fb93f)
  asm("tanh.approx.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// tanh.approx.bf16x2 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t tanh_approx_bf16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(tanh_approx_bf16x2, sm_90_9fb93f)
  asm("tanh.approx.bf16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Two to the power `a`, lane by lane if packed. The relative error is at most 2^-9.9 for f16, and 2^-7 for bf16,
// which flushes subnormals to zero. On Hopper a subnormal f16 result is outside the manual's bound, since it is
// rounded down, by up to 2^-24.

// ex2.approx.f16 d, a;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint16_t ex2_approx_f16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(ex2_approx_f16, sm_75_918a12)
  asm("ex2.approx.f16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// ex2.approx.f16x2 d, a;  [sm_75 and later, PTX 7.0]
template <class Late = void>
PTXLIB_FN uint32_t ex2_approx_f16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(ex2_approx_f16x2, sm_75_918a12)
  asm("ex2.approx.f16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// ex2.approx.ftz.bf16 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ex2_approx_ftz_bf16(arg::packed16 a) {
  uint16_t d{};
  PTXLIB_REQUIRE(ex2_approx_ftz_bf16, sm_90_9fb93f)
  asm("ex2.approx.ftz.bf16 %0, %1;" : "=h"(d) : "h"(a.bits));
  return d;
}

// ex2.approx.ftz.bf16x2 d, a;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ex2_approx_ftz_bf16x2(arg::packed32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(ex2_approx_ftz_bf16x2, sm_90_9fb93f)
  asm("ex2.approx.ftz.bf16x2 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(div_approx_f32, sm_75_348112)
PTXLIB_HAS(div_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(div_full_f32, sm_75_348112)
PTXLIB_HAS(div_full_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_approx_f32, sm_75_348112)
PTXLIB_HAS(rcp_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(rcp_approx_ftz_f64, sm_75_348112)
PTXLIB_HAS(sqrt_approx_f32, sm_75_348112)
PTXLIB_HAS(sqrt_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(rsqrt_approx_f32, sm_75_348112)
PTXLIB_HAS(rsqrt_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(rsqrt_approx_f64, sm_75_348112)
PTXLIB_HAS(rsqrt_approx_ftz_f64, sm_75_348112)
PTXLIB_HAS(sin_approx_f32, sm_75_348112)
PTXLIB_HAS(sin_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(cos_approx_f32, sm_75_348112)
PTXLIB_HAS(cos_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(lg2_approx_f32, sm_75_348112)
PTXLIB_HAS(lg2_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(ex2_approx_f32, sm_75_348112)
PTXLIB_HAS(ex2_approx_ftz_f32, sm_75_348112)
PTXLIB_HAS(tanh_approx_f32, sm_75_918a12)
PTXLIB_HAS(tanh_approx_f16, sm_75_918a12)
PTXLIB_HAS(tanh_approx_f16x2, sm_75_918a12)
PTXLIB_HAS(tanh_approx_bf16, sm_90_9fb93f)
PTXLIB_HAS(tanh_approx_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(ex2_approx_f16, sm_75_918a12)
PTXLIB_HAS(ex2_approx_f16x2, sm_75_918a12)
PTXLIB_HAS(ex2_approx_ftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(ex2_approx_ftz_bf16x2, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
