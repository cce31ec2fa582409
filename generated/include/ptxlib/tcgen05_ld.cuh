// Written by `catalog gen` as include/ptxlib/tcgen05_ld.cuh. Do not edit.
// Loads from tensor memory into registers. Their wait is in `tcgen05`.
#ifndef PTXLIB_FAMILY_TCGEN05_LD_CUH
#define PTXLIB_FAMILY_TCGEN05_LD_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory into registers. The whole warp passes one `taddr`, and warp w of a warpgroup
// reaches only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.sync.aligned.32x32b.x1.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_32x32b_x1_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x1_b32, sm_100a_c43247)
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x1.b32 {%0}, [%1];" : "=r"(r[0]) : "r"(taddr.bits) : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x2.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_32x32b_x2_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x2.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x4.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_32x32b_x4_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x8.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_32x32b_x8_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x16.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_32x32b_x16_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x16.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x32.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_32x32b_x32_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x32.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x1.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_16x64b_x1_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x1_b32, sm_100a_c43247)
  asm volatile("tcgen05.ld.sync.aligned.16x64b.x1.b32 {%0}, [%1];" : "=r"(r[0]) : "r"(taddr.bits) : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x2.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x64b_x2_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x2.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x4.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x64b_x4_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x8.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x64b_x8_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x16.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x64b_x16_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x16.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x32.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x64b_x32_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x32.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x1.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x128b_x1_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x1.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x2.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x128b_x2_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x2.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x4.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x128b_x4_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x4.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x8.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x128b_x8_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x16.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x128b_x16_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x16.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x32.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x128b_x32_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x32.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x1.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x256b_x1_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x1.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x2.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x256b_x2_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x2.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x4.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x256b_x4_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x4.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x8.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x256b_x8_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x16.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x256b_x16_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x16.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x32.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x256b_x32_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x32.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x64.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_32x32b_x64_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x64.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x128.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_32x32b_x128_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x128.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x64.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x64b_x64_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x64.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x128.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x64b_x128_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x128.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x64.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x128b_x64_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x64.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory that packs 16 bits of two columns in each register. The whole warp passes one
// `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a barrier wait, even for this
// thread's own product, it needs `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and
// then `ptxlib::fence_registers`.

// tcgen05.ld.sync.aligned.32x32b.x1.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x1.pack::16b.b32 {%0}, [%1];"
    : "=r"(r[0])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x2.pack::16b.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x4.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x4.pack::16b.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x8.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x8.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x16.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x16.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x32.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x32.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x1.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x1.pack::16b.b32 {%0}, [%1];"
    : "=r"(r[0])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x2.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x2.pack::16b.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x4.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x4.pack::16b.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x8.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x8.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x16.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x16.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x32.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x32.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x1.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x1.pack::16b.b32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x2.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x2.pack::16b.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x4.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x4.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x8.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x8.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x16.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x16.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x32.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x32.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x1.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x1.pack::16b.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x2.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x2.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x4.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x4.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x8.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x8.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x16.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x16.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x256b.x32.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x256b.x32.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x64.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x64.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.32x32b.x128.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.32x32b.x128.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x64.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x64.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x64b.x128.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x64b.x128.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x128b.x64.pack::16b.b32 r, [taddr];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32(arg::const_tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x128b.x64.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128];"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory into registers. The second half of the warp works at `taddr` plus `half_offset`
// columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a
// barrier wait, even for this thread's own product, it needs `tcgen05.fence::after_thread_sync`. Use no result
// before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.sync.aligned.16x32bx2.x1.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_16x32bx2_x1_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x1_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x1.b32 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x2.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x32bx2_x2_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x2_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x2.b32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x4.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x32bx2_x4_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x4_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x8.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x32bx2_x8_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x8_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x16.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x32bx2_x16_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x16_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x16.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16], %17;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x32.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x32bx2_x32_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x32_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x32.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32], %33;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x64.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x32bx2_x64_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x64_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x64.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64], %65;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x128.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x32bx2_x128_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x128_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x128.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128], %129;"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Starts a load from tensor memory that packs 16 bits of two columns in each register. The second half of the warp
// works at `taddr` plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches
// only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.

// tcgen05.ld.sync.aligned.16x32bx2.x1.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 1> tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x1.pack::16b.b32 {%0}, [%1], %2;"
    : "=r"(r[0])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x2.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 2> tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x2.pack::16b.b32 {%0, %1}, [%2], %3;"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x4.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 4> tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x4.pack::16b.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x8.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 8> tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 8> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x8.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x16.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 16> tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 16> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x16.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, [%16], %17;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x32.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 32> tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 32> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x32.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, [%32], %33;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x64.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 64> tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 64> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x64.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, [%64], %65;"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]), "=r"(r[4]), "=r"(r[5]), "=r"(r[6]), "=r"(r[7]), "=r"(r[8]),
      "=r"(r[9]), "=r"(r[10]), "=r"(r[11]), "=r"(r[12]), "=r"(r[13]), "=r"(r[14]), "=r"(r[15]), "=r"(r[16]),
      "=r"(r[17]), "=r"(r[18]), "=r"(r[19]), "=r"(r[20]), "=r"(r[21]), "=r"(r[22]), "=r"(r[23]), "=r"(r[24]),
      "=r"(r[25]), "=r"(r[26]), "=r"(r[27]), "=r"(r[28]), "=r"(r[29]), "=r"(r[30]), "=r"(r[31]), "=r"(r[32]),
      "=r"(r[33]), "=r"(r[34]), "=r"(r[35]), "=r"(r[36]), "=r"(r[37]), "=r"(r[38]), "=r"(r[39]), "=r"(r[40]),
      "=r"(r[41]), "=r"(r[42]), "=r"(r[43]), "=r"(r[44]), "=r"(r[45]), "=r"(r[46]), "=r"(r[47]), "=r"(r[48]),
      "=r"(r[49]), "=r"(r[50]), "=r"(r[51]), "=r"(r[52]), "=r"(r[53]), "=r"(r[54]), "=r"(r[55]), "=r"(r[56]),
      "=r"(r[57]), "=r"(r[58]), "=r"(r[59]), "=r"(r[60]), "=r"(r[61]), "=r"(r[62]), "=r"(r[63])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

// tcgen05.ld.sync.aligned.16x32bx2.x128.pack::16b.b32 r, [taddr], half_offset;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN vec<uint32_t, 128> tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32(arg::const_tmem<1> taddr) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  vec<uint32_t, 128> r{};
  PTXLIB_REQUIRE(tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.ld.sync.aligned.16x32bx2.x128.pack::16b.b32 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, [%128], %129;"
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
      "=r"(r[121]), "=r"(r[122]), "=r"(r[123]), "=r"(r[124]), "=r"(r[125]), "=r"(r[126]), "=r"(r[127])
    : "r"(taddr.bits), "n"(half_offset)
    : "memory");
  return r;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
