// Written by `catalog gen` as include/ptxlib/wgmma_s8.cuh. Do not edit.
// Warpgroup products of s8, summed in s32. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_S8_CUH
#define PTXLIB_FAMILY_WGMMA_S8_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_f89df7
#define PTXLIB_NEEDS_sm_90a_f89df7 "sm_90a, PTX 8.0. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_f89df7,
    unprobed | sm_90a)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with both matrices in shared memory. A false `scale_d` drops the old D. Matrices in shared
// memory are contiguous along K. Sums wrap, or clamp with `satfinite`. The whole warpgroup calls it with the same
// descriptors, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d` and the shared memory alone
// until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8(
    arg::inout<arg::s32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {%0, %1, %2, %3}, %4, %5, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n8k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.satfinite.s32.s8.s8 {%0, %1, %2, %3}, %4, %5, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8(
    arg::inout<arg::s32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8(
    arg::inout<arg::s32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8(
    arg::inout<arg::s32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8(
    arg::inout<arg::s32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8(
    arg::inout<arg::s32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8(
    arg::inout<arg::s32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8(
    arg::inout<arg::s32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8(
    arg::inout<arg::s32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8(
    arg::inout<arg::s32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8(
    arg::inout<arg::s32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %74, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %74, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8(
    arg::inout<arg::s32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %82, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %82, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8(
    arg::inout<arg::s32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %90, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %90, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8(
    arg::inout<arg::s32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %98, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %98, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8(
    arg::inout<arg::s32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %106, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %106, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8(
    arg::inout<arg::s32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %114, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %114, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8(
    arg::inout<arg::s32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %122, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %122, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8(
    arg::inout<arg::s32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %130, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119]), "+r"(d.at[120]), "+r"(d.at[121]),
      "+r"(d.at[122]), "+r"(d.at[123]), "+r"(d.at[124]), "+r"(d.at[125]), "+r"(d.at[126]), "+r"(d.at[127])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.satfinite.s32.s8.s8 d, a_desc, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %130, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119]), "+r"(d.at[120]), "+r"(d.at[121]),
      "+r"(d.at[122]), "+r"(d.at[123]), "+r"(d.at[124]), "+r"(d.at[125]), "+r"(d.at[126]), "+r"(d.at[127])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with A in registers and B in shared memory. A false `scale_d` drops the old D. Matrices in
// shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. The whole warpgroup calls it with the
// same descriptor, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared memory
// alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n8k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.satfinite.s32.s8.s8 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %77, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %77, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %85, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %85, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %93, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %93, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %101, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %101, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %109, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %109, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %117, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %117, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %125, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %125, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8_areg(
    arg::inout<arg::s32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %133, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119]), "+r"(d.at[120]), "+r"(d.at[121]),
      "+r"(d.at[122]), "+r"(d.at[123]), "+r"(d.at[124]), "+r"(d.at[125]), "+r"(d.at[126]), "+r"(d.at[127])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.satfinite.s32.s8.s8 d, a, b_desc, scale_d;  [sm_90a, PTX 8.0]
template <class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %133, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61]), "+r"(d.at[62]),
      "+r"(d.at[63]), "+r"(d.at[64]), "+r"(d.at[65]), "+r"(d.at[66]), "+r"(d.at[67]), "+r"(d.at[68]), "+r"(d.at[69]),
      "+r"(d.at[70]), "+r"(d.at[71]), "+r"(d.at[72]), "+r"(d.at[73]), "+r"(d.at[74]), "+r"(d.at[75]), "+r"(d.at[76]),
      "+r"(d.at[77]), "+r"(d.at[78]), "+r"(d.at[79]), "+r"(d.at[80]), "+r"(d.at[81]), "+r"(d.at[82]), "+r"(d.at[83]),
      "+r"(d.at[84]), "+r"(d.at[85]), "+r"(d.at[86]), "+r"(d.at[87]), "+r"(d.at[88]), "+r"(d.at[89]), "+r"(d.at[90]),
      "+r"(d.at[91]), "+r"(d.at[92]), "+r"(d.at[93]), "+r"(d.at[94]), "+r"(d.at[95]), "+r"(d.at[96]), "+r"(d.at[97]),
      "+r"(d.at[98]), "+r"(d.at[99]), "+r"(d.at[100]), "+r"(d.at[101]), "+r"(d.at[102]), "+r"(d.at[103]),
      "+r"(d.at[104]), "+r"(d.at[105]), "+r"(d.at[106]), "+r"(d.at[107]), "+r"(d.at[108]), "+r"(d.at[109]),
      "+r"(d.at[110]), "+r"(d.at[111]), "+r"(d.at[112]), "+r"(d.at[113]), "+r"(d.at[114]), "+r"(d.at[115]),
      "+r"(d.at[116]), "+r"(d.at[117]), "+r"(d.at[118]), "+r"(d.at[119]), "+r"(d.at[120]), "+r"(d.at[121]),
      "+r"(d.at[122]), "+r"(d.at[123]), "+r"(d.at[124]), "+r"(d.at[125]), "+r"(d.at[126]), "+r"(d.at[127])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_satfinite_s32_s8_s8_areg, sm_90a_f89df7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
