// Written by `catalog gen` as include/ptxlib/tcgen05_st.cuh. Do not edit.
// Stores from registers to tensor memory. Their wait is in `tcgen05`.
#ifndef PTXLIB_FAMILY_TCGEN05_ST_CUH
#define PTXLIB_FAMILY_TCGEN05_ST_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a store to tensor memory from registers. The whole warp passes one `taddr`, and warp w of a warpgroup
// reaches only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. `tcgen05.wait::st` completes it.

// tcgen05.st.sync.aligned.32x32b.x1.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x1_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x1_b32, sm_100a_c43247)
  asm volatile("tcgen05.st.sync.aligned.32x32b.x1.b32 [%0], {%1};" : : "r"(taddr.bits), "r"(r.bits[0]) : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x2.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x2_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x2.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x4.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x4_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x8.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x8_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x16.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x16_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x16.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x32.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x32_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x32.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x1.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x1_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x1_b32, sm_100a_c43247)
  asm volatile("tcgen05.st.sync.aligned.16x64b.x1.b32 [%0], {%1};" : : "r"(taddr.bits), "r"(r.bits[0]) : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x2.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x2_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x2.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x4.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x4_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x8.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x8_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x16.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x16_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x16.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x32.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x32_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x32.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x1.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x1_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x1.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x2.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x2_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x2.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x4.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x4_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x4.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x8.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x8_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x16.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x16_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x16.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x32.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x32_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x32.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x1.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x1_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x1.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x2.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x2_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x2.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x4.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x4_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x4.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x8.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x8_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x16.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x16_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x16.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x32.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x32_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x32.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x64.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x64_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x64.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x128.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x128_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x128.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x64.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x64_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x64.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x128.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x128_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x128.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x64.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x64_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x64.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a store to tensor memory that spreads each register over two columns. The whole warp passes one `taddr`,
// and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a barrier wait, even for this thread's own
// product, it needs `tcgen05.fence::after_thread_sync`. `tcgen05.wait::st` completes it.

// tcgen05.st.sync.aligned.32x32b.x1.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x1_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x1_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x1.unpack::16b.b32 [%0], {%1};"
    :
    : "r"(taddr.bits), "r"(r.bits[0])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x2.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x2_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x2_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x2.unpack::16b.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x4.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x4_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x4_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x4.unpack::16b.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x8.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x8_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x8_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x8.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x16.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x16_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x16_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x16.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x32.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x32_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x32_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x32.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x1.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x1_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x1_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x1.unpack::16b.b32 [%0], {%1};"
    :
    : "r"(taddr.bits), "r"(r.bits[0])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x2.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x2_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x2_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x2.unpack::16b.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x4.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x4_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x4_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x4.unpack::16b.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x8.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x8_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x8_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x8.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x16.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x16_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x16_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x16.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x32.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x32_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x32_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x32.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x1.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x1_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x1_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x1.unpack::16b.b32 [%0], {%1, %2};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x2.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x2_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x2_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x2.unpack::16b.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x4.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x4_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x4_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x4.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x8.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x8_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x8_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x8.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x16.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x16_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x16_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x16.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x32.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x32_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x32_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x32.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x1.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x1_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x1_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x1.unpack::16b.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x2.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x2_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x2_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x2.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x4.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x4_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x4_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x4.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x8.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x8_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x8_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x8.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x16.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x16_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x16_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x16.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x256b.x32.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x256b_x32_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x256b_x32_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x256b.x32.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x64.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x64_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x64_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x64.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.32x32b.x128.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_32x32b_x128_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_32x32b_x128_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.32x32b.x128.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x64.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x64_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x64_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x64.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x64b.x128.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x64b_x128_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x64b_x128_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x64b.x128.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// tcgen05.st.sync.aligned.16x128b.x64.unpack::16b.b32 [taddr], r;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x128b_x64_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x128b_x64_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x128b.x64.unpack::16b.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128};"
    :
    : "r"(taddr.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]), "r"(r.bits[4]),
      "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]), "r"(r.bits[10]),
      "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]), "r"(r.bits[16]),
      "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]), "r"(r.bits[22]),
      "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]), "r"(r.bits[28]),
      "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]), "r"(r.bits[34]),
      "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]), "r"(r.bits[40]),
      "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]), "r"(r.bits[46]),
      "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]), "r"(r.bits[52]),
      "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]), "r"(r.bits[58]),
      "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]), "r"(r.bits[64]),
      "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]), "r"(r.bits[70]),
      "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]), "r"(r.bits[76]),
      "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]), "r"(r.bits[82]),
      "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]), "r"(r.bits[88]),
      "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]), "r"(r.bits[94]),
      "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]), "r"(r.bits[100]),
      "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]), "r"(r.bits[106]),
      "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]), "r"(r.bits[112]),
      "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]), "r"(r.bits[118]),
      "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]), "r"(r.bits[124]),
      "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a store to tensor memory from registers. The second half of the warp works at `taddr` plus `half_offset`
// columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. After a
// barrier wait, even for this thread's own product, it needs `tcgen05.fence::after_thread_sync`. `tcgen05.wait::st`
// completes it.

// tcgen05.st.sync.aligned.16x32bx2.x1.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x1_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x1_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x1_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x1.b32 [%0], %1, {%2};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x2.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x2_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x2_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x2_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x2.b32 [%0], %1, {%2, %3};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x4.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x4_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x4_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x4_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x4.b32 [%0], %1, {%2, %3, %4, %5};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x8.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x8_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x8_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x8_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x8.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x16.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x16_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x16_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x16_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x16.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x32.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x32_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x32_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x32_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x32.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x64.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x64_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x64_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x64_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x64.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]),
      "r"(r.bits[34]), "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]),
      "r"(r.bits[40]), "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]),
      "r"(r.bits[46]), "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]),
      "r"(r.bits[52]), "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]),
      "r"(r.bits[58]), "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x128.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x128_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x128_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x128_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x128.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]),
      "r"(r.bits[34]), "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]),
      "r"(r.bits[40]), "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]),
      "r"(r.bits[46]), "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]),
      "r"(r.bits[52]), "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]),
      "r"(r.bits[58]), "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]),
      "r"(r.bits[64]), "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]),
      "r"(r.bits[70]), "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]),
      "r"(r.bits[76]), "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]),
      "r"(r.bits[82]), "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]),
      "r"(r.bits[88]), "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]),
      "r"(r.bits[94]), "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]),
      "r"(r.bits[100]), "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]),
      "r"(r.bits[106]), "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]),
      "r"(r.bits[112]), "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]),
      "r"(r.bits[118]), "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]),
      "r"(r.bits[124]), "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a store to tensor memory that spreads each register over two columns. The second half of the warp works at
// `taddr` plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only
// lanes 32w to 32w + 31. After a barrier wait, even for this thread's own product, it needs
// `tcgen05.fence::after_thread_sync`. `tcgen05.wait::st` completes it.

// tcgen05.st.sync.aligned.16x32bx2.x1.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 1> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x1.unpack::16b.b32 [%0], %1, {%2};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x2.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 2> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x2.unpack::16b.b32 [%0], %1, {%2, %3};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x4.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 4> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x4.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x8.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 8> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x8.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x16.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 16> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x16.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x32.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 32> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x32.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x64.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 64> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x64.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]),
      "r"(r.bits[34]), "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]),
      "r"(r.bits[40]), "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]),
      "r"(r.bits[46]), "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]),
      "r"(r.bits[52]), "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]),
      "r"(r.bits[58]), "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63])
    : "memory");
}

// tcgen05.st.sync.aligned.16x32bx2.x128.unpack::16b.b32 [taddr], half_offset, r;  [sm_100a and 7 more, PTX 8.6]
template <int half_offset, class Late = void>
PTXLIB_FN void tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32(arg::tmem<1> taddr, arg::list<arg::b32, 128> r) {
  static_assert(detail::waived<Late> ? 1 : 0 <= half_offset && half_offset <= 575,
    "ptxlib::tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32 needs half_offset in 0..575");
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32, sm_100a_c43247)
  asm volatile(
    "tcgen05.st.sync.aligned.16x32bx2.x128.unpack::16b.b32 [%0], %1, {%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127, %128, %129};"
    :
    : "r"(taddr.bits), "n"(half_offset), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3]),
      "r"(r.bits[4]), "r"(r.bits[5]), "r"(r.bits[6]), "r"(r.bits[7]), "r"(r.bits[8]), "r"(r.bits[9]),
      "r"(r.bits[10]), "r"(r.bits[11]), "r"(r.bits[12]), "r"(r.bits[13]), "r"(r.bits[14]), "r"(r.bits[15]),
      "r"(r.bits[16]), "r"(r.bits[17]), "r"(r.bits[18]), "r"(r.bits[19]), "r"(r.bits[20]), "r"(r.bits[21]),
      "r"(r.bits[22]), "r"(r.bits[23]), "r"(r.bits[24]), "r"(r.bits[25]), "r"(r.bits[26]), "r"(r.bits[27]),
      "r"(r.bits[28]), "r"(r.bits[29]), "r"(r.bits[30]), "r"(r.bits[31]), "r"(r.bits[32]), "r"(r.bits[33]),
      "r"(r.bits[34]), "r"(r.bits[35]), "r"(r.bits[36]), "r"(r.bits[37]), "r"(r.bits[38]), "r"(r.bits[39]),
      "r"(r.bits[40]), "r"(r.bits[41]), "r"(r.bits[42]), "r"(r.bits[43]), "r"(r.bits[44]), "r"(r.bits[45]),
      "r"(r.bits[46]), "r"(r.bits[47]), "r"(r.bits[48]), "r"(r.bits[49]), "r"(r.bits[50]), "r"(r.bits[51]),
      "r"(r.bits[52]), "r"(r.bits[53]), "r"(r.bits[54]), "r"(r.bits[55]), "r"(r.bits[56]), "r"(r.bits[57]),
      "r"(r.bits[58]), "r"(r.bits[59]), "r"(r.bits[60]), "r"(r.bits[61]), "r"(r.bits[62]), "r"(r.bits[63]),
      "r"(r.bits[64]), "r"(r.bits[65]), "r"(r.bits[66]), "r"(r.bits[67]), "r"(r.bits[68]), "r"(r.bits[69]),
      "r"(r.bits[70]), "r"(r.bits[71]), "r"(r.bits[72]), "r"(r.bits[73]), "r"(r.bits[74]), "r"(r.bits[75]),
      "r"(r.bits[76]), "r"(r.bits[77]), "r"(r.bits[78]), "r"(r.bits[79]), "r"(r.bits[80]), "r"(r.bits[81]),
      "r"(r.bits[82]), "r"(r.bits[83]), "r"(r.bits[84]), "r"(r.bits[85]), "r"(r.bits[86]), "r"(r.bits[87]),
      "r"(r.bits[88]), "r"(r.bits[89]), "r"(r.bits[90]), "r"(r.bits[91]), "r"(r.bits[92]), "r"(r.bits[93]),
      "r"(r.bits[94]), "r"(r.bits[95]), "r"(r.bits[96]), "r"(r.bits[97]), "r"(r.bits[98]), "r"(r.bits[99]),
      "r"(r.bits[100]), "r"(r.bits[101]), "r"(r.bits[102]), "r"(r.bits[103]), "r"(r.bits[104]), "r"(r.bits[105]),
      "r"(r.bits[106]), "r"(r.bits[107]), "r"(r.bits[108]), "r"(r.bits[109]), "r"(r.bits[110]), "r"(r.bits[111]),
      "r"(r.bits[112]), "r"(r.bits[113]), "r"(r.bits[114]), "r"(r.bits[115]), "r"(r.bits[116]), "r"(r.bits[117]),
      "r"(r.bits[118]), "r"(r.bits[119]), "r"(r.bits[120]), "r"(r.bits[121]), "r"(r.bits[122]), "r"(r.bits[123]),
      "r"(r.bits[124]), "r"(r.bits[125]), "r"(r.bits[126]), "r"(r.bits[127])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x1_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x2_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x4_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x8_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x16_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x32_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x1_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x2_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x4_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x8_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x16_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x32_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x1_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x2_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x4_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x8_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x16_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x32_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x1_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x2_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x4_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x8_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x16_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x256b_x32_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x64_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_32x32b_x128_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x64_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x64b_x128_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x128b_x64_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x1_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x2_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x4_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x8_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x16_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x32_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x64_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x128_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x1_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x2_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x4_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x8_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x16_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x32_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x64_unpack_16b_b32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_st_sync_aligned_16x32bx2_x128_unpack_16b_b32, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
