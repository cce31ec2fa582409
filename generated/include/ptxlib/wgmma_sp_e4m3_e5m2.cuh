// Written by `catalog gen` as include/ptxlib/wgmma_sp_e4m3_e5m2.cuh. Do not edit.
// Sparse warpgroup products of e4m3 by e5m2, summed in f32. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_SP_E4M3_E5M2_CUH
#define PTXLIB_FAMILY_WGMMA_SP_E4M3_E5M2_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_811ced
#define PTXLIB_NEEDS_sm_90a_811ced "sm_90a, PTX 8.2. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_811ced,
    unprobed | from_ptx<82, sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory. A false `scale_d` drops the
// old D. A scale of -1 negates its matrix. Matrices in shared memory are contiguous along K. Even in an f32 D, the
// sums may have less than single precision. A stores two of every four elements, and `metadata` says which; every
// lane supplies it. The whole warpgroup calls it with the same descriptors, after `wgmma.fence`; its warp w holds
// rows 16w to 16w + 15. Leave `d` and the shared memory alone until `wgmma.commit_group` and `wgmma.wait_group`,
// then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 {%0, %1, %2, %3}, %4, %5, %6, %7, _scale_d, %9, %10;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, %10, %11, _scale_d, %13, %14;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, %14, %15, _scale_d, %17, %18;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, %18, %19, _scale_d, %21, %22;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %24, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, %22, %23, _scale_d, %25, %26;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, %26, %27, _scale_d, %29, %30;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %32, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, %30, %31, _scale_d, %33, %34;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, %34, %35, _scale_d, %37, %38;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %40, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, %38, %39, _scale_d, %41, %42;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, %42, %43, _scale_d, %45, %46;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %48, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, %46, %47, _scale_d, %49, %50;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, %50, %51, _scale_d, %53, %54;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %56, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, %54, %55, _scale_d, %57, %58;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, %58, %59, _scale_d, %61, %62;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %64, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, %62, %63, _scale_d, %65, %66;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %68, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, %66, %67, _scale_d, %69, %70;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 68> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %72, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, %68, %69, %70, %71, _scale_d, %73, %74;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %76, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, %74, %75, _scale_d, %77, %78;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 76> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %80, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75}, %76, %77, %78, %79, _scale_d, %81, %82;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %84, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, %82, %83, _scale_d, %85, %86;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 84> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %88, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83}, %84, %85, %86, %87, _scale_d, %89, %90;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %92, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, %90, %91, _scale_d, %93, %94;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 92> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %96, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91}, %92, %93, %94, %95, _scale_d, %97, %98;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %100, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, %98, %99, _scale_d, %101, %102;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 100> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %104, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99}, %100, %101, %102, %103, _scale_d, %105, %106;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %108, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, %106, %107, _scale_d, %109, %110;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 108> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %112, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107}, %108, %109, %110, %111, _scale_d, %113, %114;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %116, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, %114, %115, _scale_d, %117, %118;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 116> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %120, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115}, %116, %117, %118, %119, _scale_d, %121, %122;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %124, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, %122, %123, _scale_d, %125, %126;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 124> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %128, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123}, %124, %125, %126, %127, _scale_d, %129, %130;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f32.e4m3.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2(
    arg::inout<arg::f32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %132, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, %130, %131, _scale_d, %133, %134;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory. A false `scale_d`
// drops the old D. A scale of -1 negates its matrix. Matrices in shared memory are contiguous along K. Even in an
// f32 D, the sums may have less than single precision. A stores two of every four elements, and `metadata` says
// which; every lane supplies it. The whole warpgroup calls it with the same descriptor, after `wgmma.fence`; its
// warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared memory alone until `wgmma.commit_group` and
// `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f32.e4m3.e5m2 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, %9, %10, _scale_d, %12, %13;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, %13, %14, _scale_d, %16, %17;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, _scale_d, %20, %21;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, %21, %22, _scale_d, %24, %25;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %27, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, %25, %26, _scale_d, %28, %29;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, %29, %30, _scale_d, %32, %33;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %35, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, %33, %34, _scale_d, %36, %37;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, %37, %38, _scale_d, %40, %41;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %43, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, %41, %42, _scale_d, %44, %45;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, %45, %46, _scale_d, %48, %49;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %51, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, %49, %50, _scale_d, %52, %53;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, %53, %54, _scale_d, %56, %57;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %59, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, %57, %58, _scale_d, %60, %61;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, %61, %62, _scale_d, %64, %65;\n"
    "}"
    : "+f"(d.at[0]), "+f"(d.at[1]), "+f"(d.at[2]), "+f"(d.at[3]), "+f"(d.at[4]), "+f"(d.at[5]), "+f"(d.at[6]),
      "+f"(d.at[7]), "+f"(d.at[8]), "+f"(d.at[9]), "+f"(d.at[10]), "+f"(d.at[11]), "+f"(d.at[12]), "+f"(d.at[13]),
      "+f"(d.at[14]), "+f"(d.at[15]), "+f"(d.at[16]), "+f"(d.at[17]), "+f"(d.at[18]), "+f"(d.at[19]), "+f"(d.at[20]),
      "+f"(d.at[21]), "+f"(d.at[22]), "+f"(d.at[23]), "+f"(d.at[24]), "+f"(d.at[25]), "+f"(d.at[26]), "+f"(d.at[27]),
      "+f"(d.at[28]), "+f"(d.at[29]), "+f"(d.at[30]), "+f"(d.at[31]), "+f"(d.at[32]), "+f"(d.at[33]), "+f"(d.at[34]),
      "+f"(d.at[35]), "+f"(d.at[36]), "+f"(d.at[37]), "+f"(d.at[38]), "+f"(d.at[39]), "+f"(d.at[40]), "+f"(d.at[41]),
      "+f"(d.at[42]), "+f"(d.at[43]), "+f"(d.at[44]), "+f"(d.at[45]), "+f"(d.at[46]), "+f"(d.at[47]), "+f"(d.at[48]),
      "+f"(d.at[49]), "+f"(d.at[50]), "+f"(d.at[51]), "+f"(d.at[52]), "+f"(d.at[53]), "+f"(d.at[54]), "+f"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %67, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, %65, %66, _scale_d, %68, %69;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %71, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, %69, %70, _scale_d, %72, %73;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 68> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %75, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67}, {%68, %69, %70, %71}, %72, %73, %74, _scale_d, %76, %77;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %79, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, %77, %78, _scale_d, %80, %81;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 76> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %83, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75}, {%76, %77, %78, %79}, %80, %81, %82, _scale_d, %84, %85;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %87, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, %85, %86, _scale_d, %88, %89;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 84> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %91, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83}, {%84, %85, %86, %87}, %88, %89, %90, _scale_d, %92, %93;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %95, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, %93, %94, _scale_d, %96, %97;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 92> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %99, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91}, {%92, %93, %94, %95}, %96, %97, %98, _scale_d, %100, %101;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %103, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, %101, %102, _scale_d, %104, %105;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 100> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %107, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99}, {%100, %101, %102, %103}, %104, %105, %106, _scale_d, %108, %109;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %111, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, %109, %110, _scale_d, %112, %113;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 108> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %115, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107}, {%108, %109, %110, %111}, %112, %113, %114, _scale_d, %116, %117;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %119, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, %117, %118, _scale_d, %120, %121;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 116> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %123, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115}, {%116, %117, %118, %119}, %120, %121, %122, _scale_d, %124, %125;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %127, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, %125, %126, _scale_d, %128, %129;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 124> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %131, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123}, {%124, %125, %126, %127}, %128, %129, %130, _scale_d, %132, %133;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f32.e4m3.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2_areg(
    arg::inout<arg::f32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %135, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f32.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, %133, %134, _scale_d, %136, %137;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f32_e4m3_e5m2_areg, sm_90a_811ced)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
