// Written by `catalog gen` as include/ptxlib/fp4_word.cuh. Do not edit.
// Eight floats to one word of FP4, and back.
#ifndef PTXLIB_FAMILY_FP4_WORD_CUH
#define PTXLIB_FAMILY_FP4_WORD_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Packs eight floats into one word of FP4, with `a[0]` in the lowest four bits. It rounds to nearest even. Overflow
// gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0.

// cvt.rn.satfinite.e2m1x2.f32  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_e2m1x2_f32_word(arg::list<arg::f32, 8> a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_e2m1x2_f32_word, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 pair<4>;\n"
    "cvt.rn.satfinite.e2m1x2.f32 pair0, %2, %1;\n"
    "cvt.rn.satfinite.e2m1x2.f32 pair1, %4, %3;\n"
    "cvt.rn.satfinite.e2m1x2.f32 pair2, %6, %5;\n"
    "cvt.rn.satfinite.e2m1x2.f32 pair3, %8, %7;\n"
    "mov.b32 %0, {pair0, pair1, pair2, pair3};\n"
    "}"
    : "=&r"(d)
    : "f"(a.bits[0]), "f"(a.bits[1]), "f"(a.bits[2]), "f"(a.bits[3]), "f"(a.bits[4]), "f"(a.bits[5]), "f"(a.bits[6]),
      "f"(a.bits[7]));
  return d;
}

// cvt.rn.satfinite.relu.e2m1x2.f32  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t cvt_rn_satfinite_relu_e2m1x2_f32_word(arg::list<arg::f32, 8> a) {
  uint32_t d{};
  PTXLIB_REQUIRE(cvt_rn_satfinite_relu_e2m1x2_f32_word, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 pair<4>;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f32 pair0, %2, %1;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f32 pair1, %4, %3;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f32 pair2, %6, %5;\n"
    "cvt.rn.satfinite.relu.e2m1x2.f32 pair3, %8, %7;\n"
    "mov.b32 %0, {pair0, pair1, pair2, pair3};\n"
    "}"
    : "=&r"(d)
    : "f"(a.bits[0]), "f"(a.bits[1]), "f"(a.bits[2]), "f"(a.bits[3]), "f"(a.bits[4]), "f"(a.bits[5]), "f"(a.bits[6]),
      "f"(a.bits[7]));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Unpacks a word of eight FP4 values into pairs of halves, lowest bits first. `.relu` turns negatives into 0.

// cvt.rn.f16x2.e2m1x2  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> cvt_rn_f16x2_e2m1x2_word(arg::b32 a) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(cvt_rn_f16x2_e2m1x2_word, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 pair<4>;\n"
    "mov.b32 {pair0, pair1, pair2, pair3}, %4;\n"
    "cvt.rn.f16x2.e2m1x2 %0, pair0;\n"
    "cvt.rn.f16x2.e2m1x2 %1, pair1;\n"
    "cvt.rn.f16x2.e2m1x2 %2, pair2;\n"
    "cvt.rn.f16x2.e2m1x2 %3, pair3;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3])
    : "r"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Unpacks a word of eight FP4 values into floats, exactly, lowest bits first. `.relu` turns negatives into 0.

// cvt.rn.f16x2.e2m1x2  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<float, 8> cvt_rn_f16x2_e2m1x2_word_f32(arg::b32 a) {
  vec<float, 8> d{};
  PTXLIB_REQUIRE(cvt_rn_f16x2_e2m1x2_word_f32, sm_100a_eac0a7)
  asm(
    "{\n"
    ".reg .b8 pair<4>; .reg .b32 two; .reg .b16 lo, hi;\n"
    "mov.b32 {pair0, pair1, pair2, pair3}, %8;\n"
    "cvt.rn.f16x2.e2m1x2 two, pair0; mov.b32 {lo, hi}, two; cvt.f32.f16 %0, lo; cvt.f32.f16 %1, hi;\n"
    "cvt.rn.f16x2.e2m1x2 two, pair1; mov.b32 {lo, hi}, two; cvt.f32.f16 %2, lo; cvt.f32.f16 %3, hi;\n"
    "cvt.rn.f16x2.e2m1x2 two, pair2; mov.b32 {lo, hi}, two; cvt.f32.f16 %4, lo; cvt.f32.f16 %5, hi;\n"
    "cvt.rn.f16x2.e2m1x2 two, pair3; mov.b32 {lo, hi}, two; cvt.f32.f16 %6, lo; cvt.f32.f16 %7, hi;\n"
    "}"
    : "=&f"(d[0]), "=&f"(d[1]), "=&f"(d[2]), "=&f"(d[3]), "=&f"(d[4]), "=&f"(d[5]), "=&f"(d[6]), "=&f"(d[7])
    : "r"(a.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cvt_rn_satfinite_e2m1x2_f32_word, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_satfinite_relu_e2m1x2_f32_word, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_f16x2_e2m1x2_word, sm_100a_eac0a7)
PTXLIB_HAS(cvt_rn_f16x2_e2m1x2_word_f32, sm_100a_eac0a7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
