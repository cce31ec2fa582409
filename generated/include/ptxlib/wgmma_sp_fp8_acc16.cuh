// Written by `catalog gen` as include/ptxlib/wgmma_sp_fp8_acc16.cuh. Do not edit.
// Sparse warpgroup products of one 8-bit float type, summed in f16. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_SP_FP8_ACC16_CUH
#define PTXLIB_FAMILY_WGMMA_SP_FP8_ACC16_CUH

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

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 2> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e4m3.e4m3 {%0, %1}, %2, %3, %4, %5, _scale_d, %7, %8;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 2> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e5m2.e5m2 {%0, %1}, %2, %3, %4, %5, _scale_d, %7, %8;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e4m3.e4m3 {%0, %1, %2, %3}, %4, %5, %6, %7, _scale_d, %9, %10;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e5m2.e5m2 {%0, %1, %2, %3}, %4, %5, %6, %7, _scale_d, %9, %10;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 6> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5}, %6, %7, %8, %9, _scale_d, %11, %12;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 6> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5}, %6, %7, %8, %9, _scale_d, %11, %12;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, %10, %11, _scale_d, %13, %14;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, %10, %11, _scale_d, %13, %14;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 10> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, %10, %11, %12, %13, _scale_d, %15, %16;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 10> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, %10, %11, %12, %13, _scale_d, %15, %16;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, %14, %15, _scale_d, %17, %18;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, %14, %15, _scale_d, %17, %18;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 14> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, %14, %15, %16, %17, _scale_d, %19, %20;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 14> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, %14, %15, %16, %17, _scale_d, %19, %20;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, %18, %19, _scale_d, %21, %22;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, %18, %19, _scale_d, %21, %22;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 18> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %22, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, %18, %19, %20, %21, _scale_d, %23, %24;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 18> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %22, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, %18, %19, %20, %21, _scale_d, %23, %24;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %24, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, %22, %23, _scale_d, %25, %26;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %24, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, %22, %23, _scale_d, %25, %26;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 22> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, %22, %23, %24, %25, _scale_d, %27, %28;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 22> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, %22, %23, %24, %25, _scale_d, %27, %28;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, %26, %27, _scale_d, %29, %30;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, %26, %27, _scale_d, %29, %30;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 26> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %30, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26, %27, %28, %29, _scale_d, %31, %32;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 26> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %30, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26, %27, %28, %29, _scale_d, %31, %32;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %32, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, %30, %31, _scale_d, %33, %34;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %32, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, %30, %31, _scale_d, %33, %34;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 30> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, %30, %31, %32, %33, _scale_d, %35, %36;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 30> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, %30, %31, %32, %33, _scale_d, %35, %36;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, %34, %35, _scale_d, %37, %38;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, %34, %35, _scale_d, %37, %38;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 34> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %38, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, %35, %36, %37, _scale_d, %39, %40;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 34> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %38, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, %35, %36, %37, _scale_d, %39, %40;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %40, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, %38, %39, _scale_d, %41, %42;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %40, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, %38, %39, _scale_d, %41, %42;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 38> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, %38, %39, %40, %41, _scale_d, %43, %44;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 38> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, %38, %39, %40, %41, _scale_d, %43, %44;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, %42, %43, _scale_d, %45, %46;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, %42, %43, _scale_d, %45, %46;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 42> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %46, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, %42, %43, %44, %45, _scale_d, %47, %48;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 42> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %46, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, %42, %43, %44, %45, _scale_d, %47, %48;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %48, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, %46, %47, _scale_d, %49, %50;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %48, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, %46, %47, _scale_d, %49, %50;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 46> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, %46, %47, %48, %49, _scale_d, %51, %52;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 46> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, %46, %47, %48, %49, _scale_d, %51, %52;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, %50, %51, _scale_d, %53, %54;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, %50, %51, _scale_d, %53, %54;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 50> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %54, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, %50, %51, %52, %53, _scale_d, %55, %56;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 50> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %54, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, %50, %51, %52, %53, _scale_d, %55, %56;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %56, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, %54, %55, _scale_d, %57, %58;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %56, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, %54, %55, _scale_d, %57, %58;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 54> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, %54, %55, %56, %57, _scale_d, %59, %60;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 54> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, %54, %55, %56, %57, _scale_d, %59, %60;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, %58, %59, _scale_d, %61, %62;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, %58, %59, _scale_d, %61, %62;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 58> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %62, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, %58, %59, %60, %61, _scale_d, %63, %64;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 58> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %62, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, %58, %59, %60, %61, _scale_d, %63, %64;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %64, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, %62, %63, _scale_d, %65, %66;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %64, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, %62, %63, _scale_d, %65, %66;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 62> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, %62, %63, %64, %65, _scale_d, %67, %68;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 62> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, %62, %63, %64, %65, _scale_d, %67, %68;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e4m3.e4m3 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3(
    arg::inout<arg::packed32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %68, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, %66, %67, _scale_d, %69, %70;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits), "n"(scale_a),
      "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e5m2.e5m2 d, a_desc, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2(
    arg::inout<arg::packed32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2 needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %68, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, %66, %67, _scale_d, %69, %70;\n"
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

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 2> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e4m3.e4m3 {%0, %1}, {%2, %3, %4, %5}, %6, %7, %8, _scale_d, %10, %11;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 2> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e5m2.e5m2 {%0, %1}, {%2, %3, %4, %5}, %6, %7, %8, _scale_d, %10, %11;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e4m3.e4m3 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, %9, %10, _scale_d, %12, %13;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.f16.e5m2.e5m2 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, %9, %10, _scale_d, %12, %13;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 6> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5}, {%6, %7, %8, %9}, %10, %11, %12, _scale_d, %14, %15;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 6> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5}, {%6, %7, %8, %9}, %10, %11, %12, _scale_d, %14, %15;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, %13, %14, _scale_d, %16, %17;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, %13, %14, _scale_d, %16, %17;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 10> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13}, %14, %15, %16, _scale_d, %18, %19;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 10> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n40k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13}, %14, %15, %16, _scale_d, %18, %19;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, _scale_d, %20, %21;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, _scale_d, %20, %21;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 14> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, {%14, %15, %16, %17}, %18, %19, %20, _scale_d, %22, %23;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 14> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n56k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, {%14, %15, %16, %17}, %18, %19, %20, _scale_d, %22, %23;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, %21, %22, _scale_d, %24, %25;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, %21, %22, _scale_d, %24, %25;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 18> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %25, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21}, %22, %23, %24, _scale_d, %26, %27;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 18> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %25, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n72k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21}, %22, %23, %24, _scale_d, %26, %27;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %27, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, %25, %26, _scale_d, %28, %29;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %27, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, %25, %26, _scale_d, %28, %29;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 22> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, {%22, %23, %24, %25}, %26, %27, %28, _scale_d, %30, %31;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 22> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n88k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, {%22, %23, %24, %25}, %26, %27, %28, _scale_d, %30, %31;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, %29, %30, _scale_d, %32, %33;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, %29, %30, _scale_d, %32, %33;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 26> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %33, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, {%26, %27, %28, %29}, %30, %31, %32, _scale_d, %34, %35;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 26> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %33, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n104k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, {%26, %27, %28, %29}, %30, %31, %32, _scale_d, %34, %35;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %35, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, %33, %34, _scale_d, %36, %37;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %35, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, %33, %34, _scale_d, %36, %37;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 30> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, {%30, %31, %32, %33}, %34, %35, %36, _scale_d, %38, %39;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 30> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n120k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, {%30, %31, %32, %33}, %34, %35, %36, _scale_d, %38, %39;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, %37, %38, _scale_d, %40, %41;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, %37, %38, _scale_d, %40, %41;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 34> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %41, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, {%34, %35, %36, %37}, %38, %39, %40, _scale_d, %42, %43;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 34> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %41, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n136k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, {%34, %35, %36, %37}, %38, %39, %40, _scale_d, %42, %43;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %43, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, %41, %42, _scale_d, %44, %45;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %43, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, %41, %42, _scale_d, %44, %45;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 38> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, {%38, %39, %40, %41}, %42, %43, %44, _scale_d, %46, %47;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 38> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n152k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, {%38, %39, %40, %41}, %42, %43, %44, _scale_d, %46, %47;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, %45, %46, _scale_d, %48, %49;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, %45, %46, _scale_d, %48, %49;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 42> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %49, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, {%42, %43, %44, %45}, %46, %47, %48, _scale_d, %50, %51;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 42> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %49, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n168k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, {%42, %43, %44, %45}, %46, %47, %48, _scale_d, %50, %51;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %51, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, %49, %50, _scale_d, %52, %53;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %51, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, %49, %50, _scale_d, %52, %53;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 46> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, {%46, %47, %48, %49}, %50, %51, %52, _scale_d, %54, %55;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 46> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n184k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, {%46, %47, %48, %49}, %50, %51, %52, _scale_d, %54, %55;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, %53, %54, _scale_d, %56, %57;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, %53, %54, _scale_d, %56, %57;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 50> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %57, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, {%50, %51, %52, %53}, %54, %55, %56, _scale_d, %58, %59;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 50> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %57, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n200k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, {%50, %51, %52, %53}, %54, %55, %56, _scale_d, %58, %59;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %59, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, %57, %58, _scale_d, %60, %61;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %59, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, %57, %58, _scale_d, %60, %61;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 54> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, {%54, %55, %56, %57}, %58, %59, %60, _scale_d, %62, %63;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 54> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n216k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, {%54, %55, %56, %57}, %58, %59, %60, _scale_d, %62, %63;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, %61, %62, _scale_d, %64, %65;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, %61, %62, _scale_d, %64, %65;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 58> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %65, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, {%58, %59, %60, %61}, %62, %63, %64, _scale_d, %66, %67;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 58> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %65, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n232k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, {%58, %59, %60, %61}, %62, %63, %64, _scale_d, %66, %67;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %67, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, %65, %66, _scale_d, %68, %69;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %67, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, %65, %66, _scale_d, %68, %69;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 62> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, {%62, %63, %64, %65}, %66, %67, %68, _scale_d, %70, %71;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 62> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n248k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, {%62, %63, %64, %65}, %66, %67, %68, _scale_d, %70, %71;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55]),
      "+r"(d.at[56]), "+r"(d.at[57]), "+r"(d.at[58]), "+r"(d.at[59]), "+r"(d.at[60]), "+r"(d.at[61])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e4m3.e4m3 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg(
    arg::inout<arg::packed32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %71, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e4m3.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, %69, %70, _scale_d, %72, %73;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e5m2.e5m2 d, a, b_desc, metadata, selector, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.2]
template <int selector, int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg(
    arg::inout<arg::packed32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0) && (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg needs selector in 0, scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %71, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.f16.e5m2.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, %69, %70, _scale_d, %72, %73;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg, sm_90a_811ced)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
