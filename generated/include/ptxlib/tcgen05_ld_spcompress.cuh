// Written by `catalog gen` as include/ptxlib/tcgen05_ld_spcompress.cuh. Do not edit.
// Loads from tensor memory that prune their data to 2:4 sparsity. Their wait is in `tcgen05`.
#ifndef PTXLIB_FAMILY_TCGEN05_LD_SPCOMPRESS_CUH
#define PTXLIB_FAMILY_TCGEN05_LD_SPCOMPRESS_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_320d38
#define PTXLIB_NEEDS_sm_107a_320d38 "sm_107a, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_320d38,
    unprobed | sm_107a)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory that keeps the two least or greatest of every four values. `kept` receives them
// and `metadata` their 2-bit positions. NaNs are kept first. `abs` compares magnitudes. The whole warp passes one
// `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a barrier wait, even for this
// thread's own product, it needs `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and
// then `ptxlib::fence_registers`.

// tcgen05.ld.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>> tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.f32.b2 {%0}, {%1, %2}, [%3];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>> tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2}, [%3];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>> tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.f32.b2 {%0}, {%1, %2}, [%3];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>> tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2}, [%3];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>> tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4}, [%5];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>> tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4}, [%5];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>> tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4}, [%5];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>> tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4}, [%5];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>> tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, [%9];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>> tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, [%9];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>> tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, [%9];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>> tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, [%9];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>> tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, [%17];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>> tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, [%17];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>> tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, [%17];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>> tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, [%17];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>> tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, [%34];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>> tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, [%34];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>> tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, [%34];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>> tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, [%34];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>> tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, [%68];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>> tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, [%68];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>> tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, [%68];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// tcgen05.ld.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.f32.b2 metadata, kept, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>> tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  PTXLIB_REQUIRE(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, [%68];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63])
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept};
}

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory that keeps the two least or greatest of every four values. `kept` receives them
// and `metadata` their 2-bit positions. NaNs are kept first. `reduced` receives the minimum or maximum, and with
// `NaN` any NaN makes it a NaN. `abs` compares magnitudes. The whole warp passes one `taddr`, and warp w of a
// warpgroup reaches only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.NaN.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.min.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.NaN.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 2>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 2> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x4.max.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2}, %3, [%4];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.min.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 4>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 4> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x8.max.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4}, %5, [%6];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.min.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 8>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 8> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x16.max.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8}, %9, [%10];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.min.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 1>, vec<float, 16>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> metadata{};
  vec<float, 16> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x32.max.sp::2:4.abs.NaN.f32.b2 {%0}, {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16}, %17, [%18];"
    : "=r"(metadata[0]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]),
      "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]),
      "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.NaN.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.min.sp::2:4.abs.NaN.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.NaN.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, vec<float, 32>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> metadata{};
  vec<float, 32> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x64.max.sp::2:4.abs.NaN.f32.b2 {%0, %1}, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, [%35];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=f"(kept[0]), "=f"(kept[1]), "=f"(kept[2]), "=f"(kept[3]),
      "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]), "=f"(kept[9]), "=f"(kept[10]),
      "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]), "=f"(kept[16]), "=f"(kept[17]),
      "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]), "=f"(kept[23]), "=f"(kept[24]),
      "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]), "=f"(kept[30]), "=f"(kept[31]),
      "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.NaN.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.min.sp::2:4.abs.NaN.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.NaN.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

// tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.NaN.f32.b2 metadata, kept, reduced, [taddr];  [sm_107a, PTX 9.4]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, vec<float, 64>, float> tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2(
    arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> metadata{};
  vec<float, 64> kept{};
  float reduced{};
  PTXLIB_REQUIRE(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
  asm volatile(
    "tcgen05.ld.red.spcompress.sync.aligned.32x32b.x128.max.sp::2:4.abs.NaN.f32.b2 {%0, %1, %2, %3}, {%4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, [%69];"
    : "=r"(metadata[0]), "=r"(metadata[1]), "=r"(metadata[2]), "=r"(metadata[3]), "=f"(kept[0]), "=f"(kept[1]),
      "=f"(kept[2]), "=f"(kept[3]), "=f"(kept[4]), "=f"(kept[5]), "=f"(kept[6]), "=f"(kept[7]), "=f"(kept[8]),
      "=f"(kept[9]), "=f"(kept[10]), "=f"(kept[11]), "=f"(kept[12]), "=f"(kept[13]), "=f"(kept[14]), "=f"(kept[15]),
      "=f"(kept[16]), "=f"(kept[17]), "=f"(kept[18]), "=f"(kept[19]), "=f"(kept[20]), "=f"(kept[21]), "=f"(kept[22]),
      "=f"(kept[23]), "=f"(kept[24]), "=f"(kept[25]), "=f"(kept[26]), "=f"(kept[27]), "=f"(kept[28]), "=f"(kept[29]),
      "=f"(kept[30]), "=f"(kept[31]), "=f"(kept[32]), "=f"(kept[33]), "=f"(kept[34]), "=f"(kept[35]), "=f"(kept[36]),
      "=f"(kept[37]), "=f"(kept[38]), "=f"(kept[39]), "=f"(kept[40]), "=f"(kept[41]), "=f"(kept[42]), "=f"(kept[43]),
      "=f"(kept[44]), "=f"(kept[45]), "=f"(kept[46]), "=f"(kept[47]), "=f"(kept[48]), "=f"(kept[49]), "=f"(kept[50]),
      "=f"(kept[51]), "=f"(kept[52]), "=f"(kept[53]), "=f"(kept[54]), "=f"(kept[55]), "=f"(kept[56]), "=f"(kept[57]),
      "=f"(kept[58]), "=f"(kept[59]), "=f"(kept[60]), "=f"(kept[61]), "=f"(kept[62]), "=f"(kept[63]), "=f"(reduced)
    : "r"(taddr.bits)
    : "memory");
  return {metadata, kept, reduced};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, sm_107a_320d38)
PTXLIB_HAS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2, sm_107a_320d38)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
