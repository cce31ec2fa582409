// Written by `catalog gen` as include/ptxlib/video.cuh. Do not edit.
// Integer arithmetic on words, halves or bytes, with clamping and a second operation.
#ifndef PTXLIB_FAMILY_VIDEO_CUH
#define PTXLIB_FAMILY_VIDEO_CUH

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
// Adds `a` and `b`, for words or parts of them. The types are those of the result, `a` and `b`. `.sat` clamps the
// exact value to the range of the result's type, or of its part, before `c` is used. A last `.add`, `.min` or
// `.max` combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in that part. A suffix
// such as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vadd.u32.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd_u32_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd_u32_u32_u32, sm_75_348112)
  asm("vadd.u32.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vadd.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd_u32_u32_u32_add(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd_u32_u32_u32_add, sm_75_348112)
  asm("vadd.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd.s32.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vadd_s32_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vadd_s32_s32_s32, sm_75_348112)
  asm("vadd.s32.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vadd.s32.s32.s32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vadd_s32_s32_s32_sat(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vadd_s32_s32_s32_sat, sm_75_348112)
  asm("vadd.s32.s32.s32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vadd.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vadd_s32_s32_s32_add(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vadd_s32_s32_s32_add, sm_75_348112)
  asm("vadd.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, for words or parts of them. The types are those of the result, `a` and `b`. `.sat` clamps
// the exact value to the range of the result's type, or of its part, before `c` is used. A last `.add`, `.min` or
// `.max` combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in that part. A suffix
// such as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vsub.u32.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub_u32_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub_u32_u32_u32, sm_75_348112)
  asm("vsub.u32.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vsub.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub_u32_u32_u32_add(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub_u32_u32_u32_add, sm_75_348112)
  asm("vsub.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub.s32.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vsub_s32_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vsub_s32_s32_s32, sm_75_348112)
  asm("vsub.s32.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vsub.s32.s32.s32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vsub_s32_s32_s32_sat(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vsub_s32_s32_s32_sat, sm_75_348112)
  asm("vsub.s32.s32.s32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vsub.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vsub_s32_s32_s32_add(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vsub_s32_s32_s32_add, sm_75_348112)
  asm("vsub.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub.u32.u32.u32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub_u32_u32_u32_sat(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub_u32_u32_u32_sat, sm_75_348112)
  asm("vsub.u32.u32.u32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The distance between `a` and `b`, for words or parts of them. The types are those of the result, `a` and `b`.
// `.sat` clamps the exact value to the range of the result's type, or of its part, before `c` is used. A last
// `.add`, `.min` or `.max` combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in
// that part. A suffix such as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vabsdiff.u32.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff_u32_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff_u32_u32_u32, sm_75_348112)
  asm("vabsdiff.u32.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vabsdiff.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff_u32_u32_u32_add(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff_u32_u32_u32_add, sm_75_348112)
  asm("vabsdiff.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff.s32.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vabsdiff_s32_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vabsdiff_s32_s32_s32, sm_75_348112)
  asm("vabsdiff.s32.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vabsdiff.s32.s32.s32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vabsdiff_s32_s32_s32_sat(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vabsdiff_s32_s32_s32_sat, sm_75_348112)
  asm("vabsdiff.s32.s32.s32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vabsdiff.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vabsdiff_s32_s32_s32_add(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vabsdiff_s32_s32_s32_add, sm_75_348112)
  asm("vabsdiff.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff.u32.u32.u32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff_u32_u32_u32_sat(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff_u32_u32_u32_sat, sm_75_348112)
  asm("vabsdiff.u32.u32.u32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, for words or parts of them. The types are those of the result, `a` and `b`. `.sat`
// clamps the exact value to the range of the result's type, or of its part, before `c` is used. A last `.add`,
// `.min` or `.max` combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in that
// part. A suffix such as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vmin.u32.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin_u32_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin_u32_u32_u32, sm_75_348112)
  asm("vmin.u32.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmin.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin_u32_u32_u32_add(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin_u32_u32_u32_add, sm_75_348112)
  asm("vmin.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.s32.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin_s32_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin_s32_s32_s32, sm_75_348112)
  asm("vmin.s32.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmin.s32.s32.s32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin_s32_s32_s32_sat(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin_s32_s32_s32_sat, sm_75_348112)
  asm("vmin.s32.s32.s32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmin.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin_s32_s32_s32_add(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin_s32_s32_s32_add, sm_75_348112)
  asm("vmin.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.u32.u32.u32.min d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin_u32_u32_u32_min(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin_u32_u32_u32_min, sm_75_348112)
  asm("vmin.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.u32.u32.u32.max d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin_u32_u32_u32_max(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin_u32_u32_u32_max, sm_75_348112)
  asm("vmin.u32.u32.u32.max %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.s32.s32.s32.min d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin_s32_s32_s32_min(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin_s32_s32_s32_min, sm_75_348112)
  asm("vmin.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.s32.s32.s32.max d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin_s32_s32_s32_max(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin_s32_s32_s32_max, sm_75_348112)
  asm("vmin.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin.u32.u32.u32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin_u32_u32_u32_sat(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin_u32_u32_u32_sat, sm_75_348112)
  asm("vmin.u32.u32.u32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, for words or parts of them. The types are those of the result, `a` and `b`. `.sat`
// clamps the exact value to the range of the result's type, or of its part, before `c` is used. A last `.add`,
// `.min` or `.max` combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in that
// part. A suffix such as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vmax.u32.u32.u32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax_u32_u32_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax_u32_u32_u32, sm_75_348112)
  asm("vmax.u32.u32.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmax.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax_u32_u32_u32_add(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax_u32_u32_u32_add, sm_75_348112)
  asm("vmax.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.s32.s32.s32 d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax_s32_s32_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax_s32_s32_s32, sm_75_348112)
  asm("vmax.s32.s32.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmax.s32.s32.s32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax_s32_s32_s32_sat(arg::s32 a, arg::s32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax_s32_s32_s32_sat, sm_75_348112)
  asm("vmax.s32.s32.s32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vmax.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax_s32_s32_s32_add(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax_s32_s32_s32_add, sm_75_348112)
  asm("vmax.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.u32.u32.u32.min d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax_u32_u32_u32_min(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax_u32_u32_u32_min, sm_75_348112)
  asm("vmax.u32.u32.u32.min %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.u32.u32.u32.max d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax_u32_u32_u32_max(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax_u32_u32_u32_max, sm_75_348112)
  asm("vmax.u32.u32.u32.max %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.s32.s32.s32.min d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax_s32_s32_s32_min(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax_s32_s32_s32_min, sm_75_348112)
  asm("vmax.s32.s32.s32.min %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.s32.s32.s32.max d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax_s32_s32_s32_max(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax_s32_s32_s32_max, sm_75_348112)
  asm("vmax.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax.u32.u32.u32.sat d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax_u32_u32_u32_sat(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax_u32_u32_u32_sat, sm_75_348112)
  asm("vmax.u32.u32.u32.sat %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Shifts `a` left by `b`, filling with zeros. `.clamp` caps `b` at 32, and `.wrap` takes it modulo 32. The types
// are those of the result, `a` and `b`. `.sat` clamps the exact value to the range of the result's type, or of its
// part, before `c` is used. A last `.add`, `.min` or `.max` combines the result with `c`; the suffix `d_b1` instead
// returns `c` with the result in that part. A suffix such as `a_b1` or `b_h0` reads only that byte or half,
// extended as the operand's type says. `.sat` sees only the low 34 bits of the shifted value, as signed.

// vshl.u32.u32.u32.clamp d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vshl_u32_u32_u32_clamp(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vshl_u32_u32_u32_clamp, sm_75_348112)
  asm("vshl.u32.u32.u32.clamp %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshl.u32.u32.u32.wrap d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vshl_u32_u32_u32_wrap(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vshl_u32_u32_u32_wrap, sm_75_348112)
  asm("vshl.u32.u32.u32.wrap %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshl.s32.s32.u32.clamp d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vshl_s32_s32_u32_clamp(arg::s32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vshl_s32_s32_u32_clamp, sm_75_348112)
  asm("vshl.s32.s32.u32.clamp %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshl.s32.s32.u32.wrap d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vshl_s32_s32_u32_wrap(arg::s32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vshl_s32_s32_u32_wrap, sm_75_348112)
  asm("vshl.s32.s32.u32.wrap %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Shifts `a` right by `b`, filling with its sign if signed. `.clamp` caps `b` at 32, and `.wrap` takes it modulo
// 32. The types are those of the result, `a` and `b`. `.sat` clamps the exact value to the range of the result's
// type, or of its part, before `c` is used. A last `.add`, `.min` or `.max` combines the result with `c`; the
// suffix `d_b1` instead returns `c` with the result in that part. A suffix such as `a_b1` or `b_h0` reads only that
// byte or half, extended as the operand's type says. `.sat` sees only the low 34 bits of the shifted value, as
// signed.

// vshr.u32.u32.u32.clamp d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vshr_u32_u32_u32_clamp(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vshr_u32_u32_u32_clamp, sm_75_348112)
  asm("vshr.u32.u32.u32.clamp %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshr.u32.u32.u32.wrap d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vshr_u32_u32_u32_wrap(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vshr_u32_u32_u32_wrap, sm_75_348112)
  asm("vshr.u32.u32.u32.wrap %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshr.s32.s32.u32.clamp d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vshr_s32_s32_u32_clamp(arg::s32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vshr_s32_s32_u32_clamp, sm_75_348112)
  asm("vshr.s32.s32.u32.clamp %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vshr.s32.s32.u32.wrap d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vshr_s32_s32_u32_wrap(arg::s32 a, arg::u32 b) {
  int32_t d{};
  PTXLIB_REQUIRE(vshr_s32_s32_u32_wrap, sm_75_348112)
  asm("vshr.s32.s32.u32.wrap %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Computes `a * b + c`, for words or parts of them. `.po` adds 1, `.shr7` and `.shr15` then shift right, and `.sat`
// then clamps to 32 bits. `neg_a`, `neg_b` and `neg_c` negate that operand. Whatever the first type says, the
// result is signed just where a factor is, or where the product or `c` is negated. A suffix such as `a_b1` or
// `b_h0` reads only that byte or half, extended as the operand's type says.

// vmad.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32, sm_75_348112)
  asm("vmad.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.u32.u32.u32.po d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32_po(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32_po, sm_75_348112)
  asm("vmad.u32.u32.u32.po %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32, sm_75_348112)
  asm("vmad.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32.po d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_po(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_po, sm_75_348112)
  asm("vmad.s32.s32.s32.po %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_sat(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_sat, sm_75_348112)
  asm("vmad.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32.shr7 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_shr7(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_shr7, sm_75_348112)
  asm("vmad.s32.s32.s32.shr7 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32.shr15 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_shr15(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_shr15, sm_75_348112)
  asm("vmad.s32.s32.s32.shr15 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.u32.u32.u32 d, a.h0, b.h0, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32_a_h0_b_h0(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32_a_h0_b_h0, sm_75_348112)
  asm("vmad.u32.u32.u32 %0, %1.h0, %2.h0, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.u32.u32.u32 d, a.h0, b.h1, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32_a_h0_b_h1(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32_a_h0_b_h1, sm_75_348112)
  asm("vmad.u32.u32.u32 %0, %1.h0, %2.h1, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.u32.u32.u32 d, a.h1, b.h0, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32_a_h1_b_h0(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32_a_h1_b_h0, sm_75_348112)
  asm("vmad.u32.u32.u32 %0, %1.h1, %2.h0, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.u32.u32.u32 d, a.h1, b.h1, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmad_u32_u32_u32_a_h1_b_h1(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmad_u32_u32_u32_a_h1_b_h1, sm_75_348112)
  asm("vmad.u32.u32.u32 %0, %1.h1, %2.h1, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32 d, a.h0, b.h0, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_a_h0_b_h0(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_a_h0_b_h0, sm_75_348112)
  asm("vmad.s32.s32.s32 %0, %1.h0, %2.h0, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32 d, a.h0, b.h1, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_a_h0_b_h1(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_a_h0_b_h1, sm_75_348112)
  asm("vmad.s32.s32.s32 %0, %1.h0, %2.h1, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32 d, a.h1, b.h0, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_a_h1_b_h0(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_a_h1_b_h0, sm_75_348112)
  asm("vmad.s32.s32.s32 %0, %1.h1, %2.h0, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmad.s32.s32.s32 d, a.h1, b.h1, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmad_s32_s32_s32_a_h1_b_h1(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmad_s32_s32_s32_a_h1_b_h1, sm_75_348112)
  asm("vmad.s32.s32.s32 %0, %1.h1, %2.h1, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Compares `a` and `b`, or parts of them, and gives 1 for true and 0 for false. A last `.add`, `.min` or `.max`
// combines the result with `c`; the suffix `d_b1` instead returns `c` with the result in that part. A suffix such
// as `a_b1` or `b_h0` reads only that byte or half, extended as the operand's type says.

// vset.u32.u32.eq d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_eq(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_eq, sm_75_348112)
  asm("vset.u32.u32.eq %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.u32.u32.ne d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_ne(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_ne, sm_75_348112)
  asm("vset.u32.u32.ne %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.u32.u32.lt d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_lt(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_lt, sm_75_348112)
  asm("vset.u32.u32.lt %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.u32.u32.le d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_le(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_le, sm_75_348112)
  asm("vset.u32.u32.le %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.u32.u32.gt d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_gt(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_gt, sm_75_348112)
  asm("vset.u32.u32.gt %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.u32.u32.ge d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_u32_u32_ge(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_u32_u32_ge, sm_75_348112)
  asm("vset.u32.u32.ge %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.eq d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_eq(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_eq, sm_75_348112)
  asm("vset.s32.s32.eq %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.ne d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_ne(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_ne, sm_75_348112)
  asm("vset.s32.s32.ne %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.lt d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_lt(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_lt, sm_75_348112)
  asm("vset.s32.s32.lt %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.le d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_le(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_le, sm_75_348112)
  asm("vset.s32.s32.le %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.gt d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_gt(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_gt, sm_75_348112)
  asm("vset.s32.s32.gt %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

// vset.s32.s32.ge d, a, b;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset_s32_s32_ge(arg::s32 a, arg::s32 b) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset_s32_s32_ge, sm_75_348112)
  asm("vset.s32.s32.ge %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(b.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(vadd_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vadd_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vadd_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vadd_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vadd_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vsub_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vsub_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vsub_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vsub_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vsub_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vsub_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vabsdiff_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vabsdiff_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmin_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmin_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmin_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmin_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmin_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vmin_u32_u32_u32_min, sm_75_348112)
PTXLIB_HAS(vmin_u32_u32_u32_max, sm_75_348112)
PTXLIB_HAS(vmin_s32_s32_s32_min, sm_75_348112)
PTXLIB_HAS(vmin_s32_s32_s32_max, sm_75_348112)
PTXLIB_HAS(vmin_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmax_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmax_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmax_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmax_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmax_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vmax_u32_u32_u32_min, sm_75_348112)
PTXLIB_HAS(vmax_u32_u32_u32_max, sm_75_348112)
PTXLIB_HAS(vmax_s32_s32_s32_min, sm_75_348112)
PTXLIB_HAS(vmax_s32_s32_s32_max, sm_75_348112)
PTXLIB_HAS(vmax_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vshl_u32_u32_u32_clamp, sm_75_348112)
PTXLIB_HAS(vshl_u32_u32_u32_wrap, sm_75_348112)
PTXLIB_HAS(vshl_s32_s32_u32_clamp, sm_75_348112)
PTXLIB_HAS(vshl_s32_s32_u32_wrap, sm_75_348112)
PTXLIB_HAS(vshr_u32_u32_u32_clamp, sm_75_348112)
PTXLIB_HAS(vshr_u32_u32_u32_wrap, sm_75_348112)
PTXLIB_HAS(vshr_s32_s32_u32_clamp, sm_75_348112)
PTXLIB_HAS(vshr_s32_s32_u32_wrap, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32_po, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_po, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_shr7, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_shr15, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32_a_h0_b_h0, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32_a_h0_b_h1, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32_a_h1_b_h0, sm_75_348112)
PTXLIB_HAS(vmad_u32_u32_u32_a_h1_b_h1, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_a_h0_b_h0, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_a_h0_b_h1, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_a_h1_b_h0, sm_75_348112)
PTXLIB_HAS(vmad_s32_s32_s32_a_h1_b_h1, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_eq, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_ne, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_lt, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_le, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_gt, sm_75_348112)
PTXLIB_HAS(vset_u32_u32_ge, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_eq, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_ne, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_lt, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_le, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_gt, sm_75_348112)
PTXLIB_HAS(vset_s32_s32_ge, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
