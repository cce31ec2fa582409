// Written by `catalog gen` as include/ptxlib/video4.cuh. Do not edit.
// Integer arithmetic and comparisons on four 8-bit lanes.
#ifndef PTXLIB_FAMILY_VIDEO4_CUH
#define PTXLIB_FAMILY_VIDEO4_CUH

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
// Adds `a` and `b`, in four 8-bit lanes. The types say whether the lanes of the result, `a` and `b` are signed.
// `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and otherwise `c`
// only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2 and 0. A suffix such as `a_b4321`
// picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).

// vadd4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd4_u32_u32_u32, sm_75_348112)
  asm("vadd4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd4_u32_u32_u32_sat, sm_75_348112)
  asm("vadd4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd4_u32_u32_u32_add, sm_75_348112)
  asm("vadd4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd4_s32_s32_s32, sm_75_348112)
  asm("vadd4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vadd4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vadd4_s32_s32_s32_sat, sm_75_348112)
  asm("vadd4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vadd4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vadd4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vadd4_s32_s32_s32_add, sm_75_348112)
  asm("vadd4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, in four 8-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2 and 0. A suffix such
// as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).

// vsub4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub4_u32_u32_u32, sm_75_348112)
  asm("vsub4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub4_u32_u32_u32_sat, sm_75_348112)
  asm("vsub4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub4_u32_u32_u32_add, sm_75_348112)
  asm("vsub4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub4_s32_s32_s32, sm_75_348112)
  asm("vsub4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vsub4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vsub4_s32_s32_s32_sat, sm_75_348112)
  asm("vsub4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vsub4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vsub4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vsub4_s32_s32_s32_add, sm_75_348112)
  asm("vsub4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes. The types say whether the lanes
// of the result, `a` and `b` are signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the
// sum of the lanes, and otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2
// and 0. A suffix such as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3)
// and `b` (4 to 7).

// vavrg4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_u32_u32_u32, sm_75_348112)
  asm("vavrg4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_u32_u32_u32_sat, sm_75_348112)
  asm("vavrg4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_u32_u32_u32_add, sm_75_348112)
  asm("vavrg4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_s32_s32_s32, sm_75_348112)
  asm("vavrg4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_s32_s32_s32_sat, sm_75_348112)
  asm("vavrg4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vavrg4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vavrg4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vavrg4_s32_s32_s32_add, sm_75_348112)
  asm("vavrg4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The distance between `a` and `b`, in four 8-bit lanes. The types say whether the lanes of the result, `a` and `b`
// are signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2 and 0. A suffix such
// as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).

// vabsdiff4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_u32_u32_u32, sm_75_348112)
  asm("vabsdiff4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_u32_u32_u32_sat, sm_75_348112)
  asm("vabsdiff4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_u32_u32_u32_add, sm_75_348112)
  asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_s32_s32_s32, sm_75_348112)
  asm("vabsdiff4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_s32_s32_s32_sat, sm_75_348112)
  asm("vabsdiff4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vabsdiff4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_s32_s32_s32_add, sm_75_348112)
  asm("vabsdiff4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vabsdiff4.u32.u32.u32.add d.b210, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vabsdiff4_u32_u32_u32_add_d_b210(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vabsdiff4_u32_u32_u32_add_d_b210, sm_75_348112)
  asm("vabsdiff4.u32.u32.u32.add %0.b210, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The smaller of `a` and `b`, in four 8-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2 and 0. A suffix such
// as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).

// vmin4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin4_u32_u32_u32, sm_75_348112)
  asm("vmin4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin4_u32_u32_u32_sat, sm_75_348112)
  asm("vmin4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin4_u32_u32_u32_add, sm_75_348112)
  asm("vmin4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin4_s32_s32_s32, sm_75_348112)
  asm("vmin4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmin4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmin4_s32_s32_s32_sat, sm_75_348112)
  asm("vmin4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmin4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmin4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmin4_s32_s32_s32_add, sm_75_348112)
  asm("vmin4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The larger of `a` and `b`, in four 8-bit lanes. The types say whether the lanes of the result, `a` and `b` are
// signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the sum of the lanes, and
// otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2 and 0. A suffix such
// as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).

// vmax4.u32.u32.u32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax4_u32_u32_u32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax4_u32_u32_u32, sm_75_348112)
  asm("vmax4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax4.u32.u32.u32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax4_u32_u32_u32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax4_u32_u32_u32_sat, sm_75_348112)
  asm("vmax4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax4.u32.u32.u32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax4_u32_u32_u32_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax4_u32_u32_u32_add, sm_75_348112)
  asm("vmax4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax4.s32.s32.s32 d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax4_s32_s32_s32(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax4_s32_s32_s32, sm_75_348112)
  asm("vmax4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax4.s32.s32.s32.sat d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vmax4_s32_s32_s32_sat(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vmax4_s32_s32_s32_sat, sm_75_348112)
  asm("vmax4.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vmax4.s32.s32.s32.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t vmax4_s32_s32_s32_add(arg::packed32 a, arg::packed32 b, arg::s32 c) {
  int32_t d{};
  PTXLIB_REQUIRE(vmax4_s32_s32_s32_add, sm_75_348112)
  asm("vmax4.s32.s32.s32.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The mean of `a` and `b`, with halves rounded away from zero, in four 8-bit lanes. The types say whether the lanes
// of the result, `a` and `b` are signed. `.sat` clamps each lane to its range. With `.add`, it returns `c` plus the
// sum of the lanes, and otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps only lanes 2
// and 0. A suffix such as `a_b4321` picks that operand's lanes, the highest first, from the bytes of `a` (0 to 3)
// and `b` (4 to 7).

// vavrg4.u32.u32.u32 d, a, b.b4321, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vavrg4_u32_u32_u32_b_b4321(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vavrg4_u32_u32_u32_b_b4321, sm_75_348112)
  asm("vavrg4.u32.u32.u32 %0, %1, %2.b4321, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false. With `.add`, it returns `c`
// plus the sum of the lanes, and otherwise `c` only fills the lanes that are left out. The suffix `d_b20` keeps
// only lanes 2 and 0. A suffix such as `a_b4321` picks that operand's lanes, the highest first, from the bytes of
// `a` (0 to 3) and `b` (4 to 7).

// vset4.u32.u32.eq d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_eq(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_eq, sm_75_348112)
  asm("vset4.u32.u32.eq %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.ne d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_ne(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_ne, sm_75_348112)
  asm("vset4.u32.u32.ne %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.lt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_lt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_lt, sm_75_348112)
  asm("vset4.u32.u32.lt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.le d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_le(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_le, sm_75_348112)
  asm("vset4.u32.u32.le %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.gt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_gt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_gt, sm_75_348112)
  asm("vset4.u32.u32.gt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.ge d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_ge(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_ge, sm_75_348112)
  asm("vset4.u32.u32.ge %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.eq d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_eq(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_eq, sm_75_348112)
  asm("vset4.s32.s32.eq %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.ne d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_ne(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_ne, sm_75_348112)
  asm("vset4.s32.s32.ne %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.lt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_lt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_lt, sm_75_348112)
  asm("vset4.s32.s32.lt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.le d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_le(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_le, sm_75_348112)
  asm("vset4.s32.s32.le %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.gt d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_gt(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_gt, sm_75_348112)
  asm("vset4.s32.s32.gt %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.s32.s32.ge d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_s32_s32_ge(arg::packed32 a, arg::packed32 b, arg::packed32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_s32_s32_ge, sm_75_348112)
  asm("vset4.s32.s32.ge %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.eq.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_eq_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_eq_add, sm_75_348112)
  asm("vset4.u32.u32.eq.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

// vset4.u32.u32.ne.add d, a, b, c;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vset4_u32_u32_ne_add(arg::packed32 a, arg::packed32 b, arg::u32 c) {
  uint32_t d{};
  PTXLIB_REQUIRE(vset4_u32_u32_ne_add, sm_75_348112)
  asm("vset4.u32.u32.ne.add %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(vadd4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vadd4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vadd4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vadd4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vadd4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vadd4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vsub4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vsub4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vsub4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vsub4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vsub4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vsub4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vavrg4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vavrg4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vavrg4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vavrg4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vavrg4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vavrg4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vabsdiff4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vabsdiff4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vabsdiff4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vabsdiff4_u32_u32_u32_add_d_b210, sm_75_348112)
PTXLIB_HAS(vmin4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmin4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmin4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmin4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmin4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmin4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vmax4_u32_u32_u32, sm_75_348112)
PTXLIB_HAS(vmax4_u32_u32_u32_sat, sm_75_348112)
PTXLIB_HAS(vmax4_u32_u32_u32_add, sm_75_348112)
PTXLIB_HAS(vmax4_s32_s32_s32, sm_75_348112)
PTXLIB_HAS(vmax4_s32_s32_s32_sat, sm_75_348112)
PTXLIB_HAS(vmax4_s32_s32_s32_add, sm_75_348112)
PTXLIB_HAS(vavrg4_u32_u32_u32_b_b4321, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_eq, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_ne, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_lt, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_le, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_gt, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_ge, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_eq, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_ne, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_lt, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_le, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_gt, sm_75_348112)
PTXLIB_HAS(vset4_s32_s32_ge, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_eq_add, sm_75_348112)
PTXLIB_HAS(vset4_u32_u32_ne_add, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
