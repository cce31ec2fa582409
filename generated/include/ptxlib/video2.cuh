// Written by `catalog gen` as include/ptxlib/video2.cuh. Do not edit.
// Integer arithmetic and comparisons on two 16-bit lanes.
#ifndef PTXLIB_FAMILY_VIDEO2_CUH
#define PTXLIB_FAMILY_VIDEO2_CUH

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
// Adds `a` and `b`, in two 16-bit lanes. The types say whether the lanes of the result, `a` and `b` are signed.
// `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and otherwise `c`
// only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0. A suffix such as `a_h21` picks that
// operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2 and 3).

// vadd2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_u32_u32_u32, sm_75_348112)
  asm("vadd2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_u32_u32_u32_sat, sm_75_348112)
  asm("vadd2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_u32_u32_u32_add, sm_75_348112)
  asm("vadd2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32, sm_75_348112)
  asm("vadd2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32_sat, sm_75_348112)
  asm("vadd2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vadd2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32_add, sm_75_348112)
  asm("vadd2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32.sat d.h0, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_s32_s32_s32_sat_d_h0(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32_sat_d_h0, sm_75_348112)
  asm("vadd2.s32.s32.s32.sat %0.h0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32.sat d.h1, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_s32_s32_s32_sat_d_h1(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32_sat_d_h1, sm_75_348112)
  asm("vadd2.s32.s32.s32.sat %0.h1, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd2.s32.s32.s32.sat d, a, b.h23, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd2_s32_s32_s32_sat_b_h23(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd2_s32_s32_s32_sat_b_h23, sm_75_348112)
  asm("vadd2.s32.s32.s32.sat %0, %1, %2.h23, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, in two 16-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0. A suffix such as
// `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2 and 3).

// vsub2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_u32_u32_u32, sm_75_348112)
  asm("vsub2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_u32_u32_u32_sat, sm_75_348112)
  asm("vsub2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_u32_u32_u32_add, sm_75_348112)
  asm("vsub2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_s32_s32_s32, sm_75_348112)
  asm("vsub2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_s32_s32_s32_sat, sm_75_348112)
  asm("vsub2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vsub2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vsub2_s32_s32_s32_add, sm_75_348112)
  asm("vsub2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub2.s32.s32.s32.sat d, a, b.h23, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub2_s32_s32_s32_sat_b_h23(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub2_s32_s32_s32_sat_b_h23, sm_75_348112)
  asm("vsub2.s32.s32.s32.sat %0, %1, %2.h23, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mean of `a` and `b`, with halves rounded away from zero, in two 16-bit lanes. The types say whether the lanes
// of the result, `a` and `b` are signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the
// sum of the lanes, and otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0.
// A suffix such as `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2
// and 3).

// vavrg2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg2_u32_u32_u32, sm_75_348112)
  asm("vavrg2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg2_u32_u32_u32_sat, sm_75_348112)
  asm("vavrg2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg2_u32_u32_u32_add, sm_75_348112)
  asm("vavrg2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg2_s32_s32_s32, sm_75_348112)
  asm("vavrg2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg2_s32_s32_s32_sat, sm_75_348112)
  asm("vavrg2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vavrg2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vavrg2_s32_s32_s32_add, sm_75_348112)
  asm("vavrg2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The distance between `a` and `b`, in two 16-bit lanes. The types say whether the lanes of the result, `a` and `b`
// are signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0. A suffix such as
// `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2 and 3).

// vabsdiff2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_u32_u32_u32, sm_75_348112)
  asm("vabsdiff2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_u32_u32_u32_sat, sm_75_348112)
  asm("vabsdiff2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_u32_u32_u32_add, sm_75_348112)
  asm("vabsdiff2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_s32_s32_s32, sm_75_348112)
  asm("vabsdiff2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_s32_s32_s32_sat, sm_75_348112)
  asm("vabsdiff2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vabsdiff2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vabsdiff2_s32_s32_s32_add, sm_75_348112)
  asm("vabsdiff2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, in two 16-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0. A suffix such as
// `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2 and 3).

// vmin2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin2_u32_u32_u32, sm_75_348112)
  asm("vmin2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin2_u32_u32_u32_sat, sm_75_348112)
  asm("vmin2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin2_u32_u32_u32_add, sm_75_348112)
  asm("vmin2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin2_s32_s32_s32, sm_75_348112)
  asm("vmin2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin2_s32_s32_s32_sat, sm_75_348112)
  asm("vmin2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin2_s32_s32_s32_add, sm_75_348112)
  asm("vmin2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, in two 16-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only lane 0. A suffix such as
// `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1) and `b` (2 and 3).

// vmax2.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax2_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax2_u32_u32_u32, sm_75_348112)
  asm("vmax2.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax2.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax2_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax2_u32_u32_u32_sat, sm_75_348112)
  asm("vmax2.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax2.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax2_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax2_u32_u32_u32_add, sm_75_348112)
  asm("vmax2.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax2.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax2_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax2_s32_s32_s32, sm_75_348112)
  asm("vmax2.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax2.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax2_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax2_s32_s32_s32_sat, sm_75_348112)
  asm("vmax2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax2.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax2_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax2_s32_s32_s32_add, sm_75_348112)
  asm("vmax2.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false. With `.add`, it returns `c`
// plus the sum of the lanes, and otherwise `c` only fills the lanes that are left out. The suffix `d_h0` keeps only
// lane 0. A suffix such as `a_h21` picks that operand's lanes, the upper first, from the halves of `a` (0 and 1)
// and `b` (2 and 3).

// vset2.u32.u32.eq d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_eq(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_eq, sm_75_348112)
  asm("vset2.u32.u32.eq %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.ne d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_ne(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_ne, sm_75_348112)
  asm("vset2.u32.u32.ne %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.lt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_lt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_lt, sm_75_348112)
  asm("vset2.u32.u32.lt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.le d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_le(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_le, sm_75_348112)
  asm("vset2.u32.u32.le %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.gt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_gt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_gt, sm_75_348112)
  asm("vset2.u32.u32.gt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.ge d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_ge(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_ge, sm_75_348112)
  asm("vset2.u32.u32.ge %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.eq d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_eq(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_eq, sm_75_348112)
  asm("vset2.s32.s32.eq %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.ne d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_ne(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_ne, sm_75_348112)
  asm("vset2.s32.s32.ne %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.lt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_lt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_lt, sm_75_348112)
  asm("vset2.s32.s32.lt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.le d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_le(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_le, sm_75_348112)
  asm("vset2.s32.s32.le %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.gt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_gt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_gt, sm_75_348112)
  asm("vset2.s32.s32.gt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.s32.s32.ge d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_s32_s32_ge(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_s32_s32_ge, sm_75_348112)
  asm("vset2.s32.s32.ge %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.eq.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_eq_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_eq_add, sm_75_348112)
  asm("vset2.u32.u32.eq.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset2.u32.u32.ne.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset2_u32_u32_ne_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset2_u32_u32_ne_add, sm_75_348112)
  asm("vset2.u32.u32.ne.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(vadd2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vadd2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vadd2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32_sat_d_h0, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32_sat_d_h1, sm_75_348112)
PTXLIB_HAS(vadd2_s32_s32_s32_sat_b_h23, sm_75_348112)
PTXLIB_HAS(vsub2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vsub2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vsub2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vsub2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vsub2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vsub2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vsub2_s32_s32_s32_sat_b_h23, sm_75_348112)
PTXLIB_HAS(vavrg2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vavrg2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vavrg2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vavrg2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vavrg2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vavrg2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vabsdiff2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vabsdiff2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vmin2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmin2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmin2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmin2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmin2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmin2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vmax2_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmax2_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmax2_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmax2_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmax2_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmax2_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_eq, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_ne, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_lt, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_le, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_gt, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_ge, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_eq, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_ne, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_lt, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_le, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_gt, sm_75_348112)
PTXLIB_HAS(vset2_s32_s32_ge, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_eq_add, sm_75_348112)
PTXLIB_HAS(vset2_u32_u32_ne_add, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
