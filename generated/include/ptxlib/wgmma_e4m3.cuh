// Written by `catalog gen` as include/ptxlib/wgmma_e4m3.cuh. Do not edit.
// Warpgroup products of e4m3, summed in f32. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_E4M3_CUH
#define PTXLIB_FAMILY_WGMMA_E4M3_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_f89df7
#define PTXLIB_NEEDS_sm_90a_f89df7 "sm_90a, PTX 8.0. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_f89df7,
    unprobed | sm_90a)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with both matrices in shared memory. A false `scale_d` drops the old D. A scale of -1 negates
// its matrix. Matrices in shared memory are contiguous along K. Even in an f32 D, the sums may have less than
// single precision. The whole warpgroup calls it with the same descriptors, after `wgmma.fence`; its warp w holds
// rows 16w to 16w + 15. Leave `d` and the shared memory alone until `wgmma.commit_group` and `wgmma.wait_group`,
// then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 {%0, %1, %2, %3}, %4, %5, _scale_d, %7, %8;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, _scale_d, %11, %12;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, _scale_d, %15, %16;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, _scale_d, %19, %20;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %22, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, _scale_d, %23, %24;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, _scale_d, %27, %28;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %30, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, _scale_d, %31, %32;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, _scale_d, %35, %36;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %38, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, _scale_d, %39, %40;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, _scale_d, %43, %44;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %46, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, _scale_d, %47, %48;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, _scale_d, %51, %52;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %54, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, _scale_d, %55, %56;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, _scale_d, %59, %60;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %62, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, _scale_d, %63, %64;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, _scale_d, %67, %68;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 68> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %70, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, %69, _scale_d, %71, %72;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %74, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, _scale_d, %75, %76;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 76> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %78, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75}, %76, %77, _scale_d, %79, %80;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %82, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, _scale_d, %83, %84;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 84> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %86, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83}, %84, %85, _scale_d, %87, %88;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %90, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, _scale_d, %91, %92;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 92> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %94, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91}, %92, %93, _scale_d, %95, %96;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %98, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, _scale_d, %99, %100;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 100> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %102, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99}, %100, %101, _scale_d, %103, %104;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %106, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, _scale_d, %107, %108;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 108> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %110, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107}, %108, %109, _scale_d, %111, %112;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %114, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, _scale_d, %115, %116;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 116> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %118, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115}, %116, %117, _scale_d, %119, %120;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %122, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, _scale_d, %123, %124;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 124> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %126, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123}, %124, %125, _scale_d, %127, %128;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119]), "+f"(d.at[120]), "+f"(d.at[121]),
      "+f"(d.at[122]), "+f"(d.at[123])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f32.e4m3.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3(
    arg::inout<arg::f32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %130, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, _scale_d, %131, %132;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119]), "+f"(d.at[120]), "+f"(d.at[121]),
      "+f"(d.at[122]), "+f"(d.at[123]), "+f"(d.at[124]), "+f"(d.at[125]), "+f"(d.at[126]), "+f"(d.at[127])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with A in registers and B in shared memory. A false `scale_d` drops the old D. A scale of -1
// negates its matrix. Matrices in shared memory are contiguous along K. Even in an f32 D, the sums may have less
// than single precision. The whole warpgroup calls it with the same descriptor, after `wgmma.fence`; its warp w
// holds rows 16w to 16w + 15. Leave `d`, `a` and the shared memory alone until `wgmma.commit_group` and
// `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, _scale_d, %10, %11;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, _scale_d, %14, %15;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, _scale_d, %18, %19;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, _scale_d, %22, %23;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %25, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, _scale_d, %26, %27;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, _scale_d, %30, %31;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %33, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, _scale_d, %34, %35;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, _scale_d, %38, %39;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %41, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, _scale_d, %42, %43;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, _scale_d, %46, %47;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %49, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, _scale_d, %50, %51;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, _scale_d, %54, %55;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %57, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, _scale_d, %58, %59;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, _scale_d, %62, %63;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %65, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, _scale_d, %66, %67;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, _scale_d, %70, %71;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 68> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %73, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, {%68, %69, %70, %71}, %72, _scale_d, %74, %75;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %77, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, _scale_d, %78, %79;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 76> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %81, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75}, {%76, %77, %78, %79}, %80, _scale_d, %82, %83;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %85, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, _scale_d, %86, %87;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 84> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %89, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83}, {%84, %85, %86, %87}, %88, _scale_d, %90, %91;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %93, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, _scale_d, %94, %95;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 92> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %97, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91}, {%92, %93, %94, %95}, %96, _scale_d, %98, %99;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %101, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, _scale_d, %102, %103;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 100> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %105, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99}, {%100, %101, %102, %103}, %104, _scale_d, %106, %107;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %109, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, _scale_d, %110, %111;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 108> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %113, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107}, {%108, %109, %110, %111}, %112, _scale_d, %114, %115;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %117, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, _scale_d, %118, %119;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 116> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %121, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115}, {%116, %117, %118, %119}, %120, _scale_d, %122, %123;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %125, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, _scale_d, %126, %127;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 124> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %129, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123}, {%124, %125, %126, %127}, %128, _scale_d, %130, %131;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119]), "+f"(d.at[120]), "+f"(d.at[121]),
      "+f"(d.at[122]), "+f"(d.at[123])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f32.e4m3.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3_areg(
    arg::inout<arg::f32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %133, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f32.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, _scale_d, %134, %135;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55]),
      "+f"(d.at[56]), "+f"(d.at[57]), "+f"(d.at[58]), "+f"(d.at[59]), "+f"(d.at[60]), "+f"(d.at[61]), "+f"(d.at[62]),
      "+f"(d.at[63]), "+f"(d.at[64]), "+f"(d.at[65]), "+f"(d.at[66]), "+f"(d.at[67]), "+f"(d.at[68]), "+f"(d.at[69]),
      "+f"(d.at[70]), "+f"(d.at[71]), "+f"(d.at[72]), "+f"(d.at[73]), "+f"(d.at[74]), "+f"(d.at[75]), "+f"(d.at[76]),
      "+f"(d.at[77]), "+f"(d.at[78]), "+f"(d.at[79]), "+f"(d.at[80]), "+f"(d.at[81]), "+f"(d.at[82]), "+f"(d.at[83]),
      "+f"(d.at[84]), "+f"(d.at[85]), "+f"(d.at[86]), "+f"(d.at[87]), "+f"(d.at[88]), "+f"(d.at[89]), "+f"(d.at[90]),
      "+f"(d.at[91]), "+f"(d.at[92]), "+f"(d.at[93]), "+f"(d.at[94]), "+f"(d.at[95]), "+f"(d.at[96]), "+f"(d.at[97]),
      "+f"(d.at[98]), "+f"(d.at[99]), "+f"(d.at[100]), "+f"(d.at[101]), "+f"(d.at[102]), "+f"(d.at[103]),
      "+f"(d.at[104]), "+f"(d.at[105]), "+f"(d.at[106]), "+f"(d.at[107]), "+f"(d.at[108]), "+f"(d.at[109]),
      "+f"(d.at[110]), "+f"(d.at[111]), "+f"(d.at[112]), "+f"(d.at[113]), "+f"(d.at[114]), "+f"(d.at[115]),
      "+f"(d.at[116]), "+f"(d.at[117]), "+f"(d.at[118]), "+f"(d.at[119]), "+f"(d.at[120]), "+f"(d.at[121]),
      "+f"(d.at[122]), "+f"(d.at[123]), "+f"(d.at[124]), "+f"(d.at[125]), "+f"(d.at[126]), "+f"(d.at[127])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e4m3_areg, sm_90a_f89df7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
