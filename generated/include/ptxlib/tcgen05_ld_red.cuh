// Written by `catalog gen` as include/ptxlib/tcgen05_ld_red.cuh. Do not edit.
// Loads from tensor memory that also find each thread's minimum or maximum. Their wait is in `tcgen05`.
#ifndef PTXLIB_FAMILY_TCGEN05_LD_RED_CUH
#define PTXLIB_FAMILY_TCGEN05_LD_RED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_103a_3b16b9
#define PTXLIB_NEEDS_sm_103a_3b16b9 "sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8. With nvcc write -gencode=arch=compute_103a,code=sm_103a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_103a_3b16b9,
    unprobed | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`. `abs` compares magnitudes, and
// with `NaN` any NaN makes `reduced` a NaN. The whole warp passes one `taddr`, and warp w of a warpgroup reaches
// only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_min_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.NaN.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.abs.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.abs.NaN.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x2_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.u32 {%0, %1}, %2, [%3];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 2>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x2_min_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 2> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.min.s32 {%0, %1}, %2, [%3];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_max_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.NaN.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.abs.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.abs.NaN.f32 {%0, %1}, %2, [%3];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x2_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.u32 {%0, %1}, %2, [%3];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x2.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 2>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x2_max_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 2> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x2_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x2.max.s32 {%0, %1}, %2, [%3];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_min_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.NaN.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.abs.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.abs.NaN.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x4_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.u32 {%0, %1, %2, %3}, %4, [%5];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 4>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x4_min_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 4> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.min.s32 {%0, %1, %2, %3}, %4, [%5];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_max_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.NaN.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.abs.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.abs.NaN.f32 {%0, %1, %2, %3}, %4, [%5];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x4_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.u32 {%0, %1, %2, %3}, %4, [%5];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x4.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 4>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x4_max_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 4> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x4_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x4.max.s32 {%0, %1, %2, %3}, %4, [%5];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_min_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x8_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 8>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x8_min_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 8> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_max_NaN_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x8_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x8.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 8>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x8_max_s32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 8> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x8_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x8.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x16_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 16>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x16_min_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 16> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x16_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x16.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 16>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x16_max_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 16> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x16_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x16.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 32>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x32_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 32>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x32_min_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 32> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 32>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x32_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x32.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 32>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x32_max_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 32> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x32_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x32.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 64>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x64_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 64>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x64_min_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 64> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 64>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x64_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x64.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 64>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x64_max_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 64> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x64_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x64.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_min_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 128>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x128_min_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.min.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 128>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x128_min_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 128> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_max_f32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.abs.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.abs.NaN.f32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.u32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 128>, uint32_t> tcgen05_ld_red_sync_aligned_32x32b_x128_max_u32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.32x32b.x128.max.s32 r, reduced, [taddr];  [sm_103a and 5 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN results<vec<int32_t, 128>, int32_t> tcgen05_ld_red_sync_aligned_32x32b_x128_max_s32(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<int32_t, 128> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_32x32b_x128_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.32x32b.x128.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {r, reduced};
}

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`. `abs` compares magnitudes, and
// with `NaN` any NaN makes `reduced` a NaN. The second half of the warp works at `taddr` plus `half_offset`
// columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a
// barrier wait, even for this thread's own product, it needs `tcgen05.fence::after_thread_sync`. Use no result
// before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.NaN.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.abs.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.abs.NaN.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.u32 {%0, %1}, %2, [%3], %4;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 2>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 2> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.min.s32 {%0, %1}, %2, [%3], %4;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.NaN.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.abs.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 2>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 2> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.abs.NaN.f32 {%0, %1}, %2, [%3], %4;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.u32 {%0, %1}, %2, [%3], %4;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 2>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 2> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x2.max.s32 {%0, %1}, %2, [%3], %4;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.NaN.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.abs.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.abs.NaN.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.u32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 4>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 4> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.min.s32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.NaN.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.abs.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 4>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 4> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.abs.NaN.f32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.u32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 4>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 4> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x4.max.s32 {%0, %1, %2, %3}, %4, [%5], %6;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 8>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 8> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 8>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 8> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 8>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 8> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x8.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, [%9], %10;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 16>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 16> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 16>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 16> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 16>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 16>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 16> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x16.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, [%17], %18;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 32>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 32>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 32> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 32>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 32> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 32>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 32>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 32> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x32.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, [%33], %34;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 64>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 64>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 64> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 64>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 64> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 64>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 64>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 64> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x64.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, [%65], %66;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 128>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 128>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 128> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.min.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.abs.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.abs.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.abs.NaN.f32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<float, 128>, float> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<float, 128> r{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.abs.NaN.f32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=f"(r[0]), "=f"(r[1]), "=f"(r[2]), "=f"(r[3]), "=f"(r[4]), "=f"(r[5]), "=f"(r[6]), "=f"(r[7]), "=f"(r[8]),
      "=f"(r[9]), "=f"(r[10]), "=f"(r[11]), "=f"(r[12]), "=f"(r[13]), "=f"(r[14]), "=f"(r[15]), "=f"(r[16]),
      "=f"(r[17]), "=f"(r[18]), "=f"(r[19]), "=f"(r[20]), "=f"(r[21]), "=f"(r[22]), "=f"(r[23]), "=f"(r[24]),
      "=f"(r[25]), "=f"(r[26]), "=f"(r[27]), "=f"(r[28]), "=f"(r[29]), "=f"(r[30]), "=f"(r[31]), "=f"(r[32]),
      "=f"(r[33]), "=f"(r[34]), "=f"(r[35]), "=f"(r[36]), "=f"(r[37]), "=f"(r[38]), "=f"(r[39]), "=f"(r[40]),
      "=f"(r[41]), "=f"(r[42]), "=f"(r[43]), "=f"(r[44]), "=f"(r[45]), "=f"(r[46]), "=f"(r[47]), "=f"(r[48]),
      "=f"(r[49]), "=f"(r[50]), "=f"(r[51]), "=f"(r[52]), "=f"(r[53]), "=f"(r[54]), "=f"(r[55]), "=f"(r[56]),
      "=f"(r[57]), "=f"(r[58]), "=f"(r[59]), "=f"(r[60]), "=f"(r[61]), "=f"(r[62]), "=f"(r[63]), "=f"(r[64]),
      "=f"(r[65]), "=f"(r[66]), "=f"(r[67]), "=f"(r[68]), "=f"(r[69]), "=f"(r[70]), "=f"(r[71]), "=f"(r[72]),
      "=f"(r[73]), "=f"(r[74]), "=f"(r[75]), "=f"(r[76]), "=f"(r[77]), "=f"(r[78]), "=f"(r[79]), "=f"(r[80]),
      "=f"(r[81]), "=f"(r[82]), "=f"(r[83]), "=f"(r[84]), "=f"(r[85]), "=f"(r[86]), "=f"(r[87]), "=f"(r[88]),
      "=f"(r[89]), "=f"(r[90]), "=f"(r[91]), "=f"(r[92]), "=f"(r[93]), "=f"(r[94]), "=f"(r[95]), "=f"(r[96]),
      "=f"(r[97]), "=f"(r[98]), "=f"(r[99]), "=f"(r[100]), "=f"(r[101]), "=f"(r[102]), "=f"(r[103]), "=f"(r[104]),
      "=f"(r[105]), "=f"(r[106]), "=f"(r[107]), "=f"(r[108]), "=f"(r[109]), "=f"(r[110]), "=f"(r[111]), "=f"(r[112]),
      "=f"(r[113]), "=f"(r[114]), "=f"(r[115]), "=f"(r[116]), "=f"(r[117]), "=f"(r[118]), "=f"(r[119]), "=f"(r[120]),
      "=f"(r[121]), "=f"(r[122]), "=f"(r[123]), "=f"(r[124]), "=f"(r[125]), "=f"(r[126]), "=f"(r[127]),
      "=f"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.u32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<uint32_t, 128>, uint32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  uint32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.u32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

// tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.s32 r, reduced, [taddr], half_offset;  [sm_103a and 5 more, PTX 8.8]
template <int half_offset, class Late = void>
PTXLIB_FN results<vec<int32_t, 128>, int32_t> tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32(
    arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<int32_t, 128> r{};
  int32_t reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32, sm_103a_3b16b9)
  asm volatile(
    "tcgen05.ld.red.sync.aligned.16x32bx2.x128.max.s32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, [%129], %130;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63]), "=r"(r[64]),
      "=r"(r[65]), "=r"(r[66]), "=r"(r[67]), "=r"(r[68]), "=r"(r[69]), "=r"(r[70]), "=r"(r[71]), "=r"(r[72]),
      "=r"(r[73]), "=r"(r[74]), "=r"(r[75]), "=r"(r[76]), "=r"(r[77]), "=r"(r[78]), "=r"(r[79]), "=r"(r[80]),
      "=r"(r[81]), "=r"(r[82]), "=r"(r[83]), "=r"(r[84]), "=r"(r[85]), "=r"(r[86]), "=r"(r[87]), "=r"(r[88]),
      "=r"(r[89]), "=r"(r[90]), "=r"(r[91]), "=r"(r[92]), "=r"(r[93]), "=r"(r[94]), "=r"(r[95]), "=r"(r[96]),
      "=r"(r[97]), "=r"(r[98]), "=r"(r[99]), "=r"(r[100]), "=r"(r[101]), "=r"(r[102]), "=r"(r[103]), "=r"(r[104]),
      "=r"(r[105]), "=r"(r[106]), "=r"(r[107]), "=r"(r[108]), "=r"(r[109]), "=r"(r[110]), "=r"(r[111]), "=r"(r[112]),
      "=r"(r[113]), "=r"(r[114]), "=r"(r[115]), "=r"(r[116]), "=r"(r[117]), "=r"(r[118]), "=r"(r[119]), "=r"(r[120]),
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127]),
      "=r"(reduced)
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return {r, reduced};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x2_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x4_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x8_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x16_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x32_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x64_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_32x32b_x128_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32, sm_103a_3b16b9)
PTXLIB_HAS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32, sm_103a_3b16b9)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
