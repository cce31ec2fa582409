// Written by `catalog gen` as include/ptxlib/wgmma_fp8_mixed_acc16.cuh. Do not edit.
// Warpgroup products of both 8-bit float types, summed in f16. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_FP8_MIXED_ACC16_CUH
#define PTXLIB_FAMILY_WGMMA_FP8_MIXED_ACC16_CUH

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

// wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 2> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %4, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 {%0, %1}, %2, %3, _scale_d, %5, %6;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 2> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %4, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 {%0, %1}, %2, %3, _scale_d, %5, %6;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f16.e4m3.e5m2 {%0, %1, %2, %3}, %4, %5, _scale_d, %7, %8;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %6, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f16.e5m2.e4m3 {%0, %1, %2, %3}, %4, %5, _scale_d, %7, %8;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 6> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5}, %6, %7, _scale_d, %9, %10;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 6> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5}, %6, %7, _scale_d, %9, %10;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, _scale_d, %11, %12;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %10, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, _scale_d, %11, %12;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 10> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, %10, %11, _scale_d, %13, %14;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 10> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, %10, %11, _scale_d, %13, %14;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, _scale_d, %15, %16;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %14, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, _scale_d, %15, %16;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 14> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, %14, %15, _scale_d, %17, %18;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 14> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, %14, %15, _scale_d, %17, %18;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, _scale_d, %19, %20;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %18, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, _scale_d, %19, %20;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 18> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, %18, %19, _scale_d, %21, %22;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 18> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, %18, %19, _scale_d, %21, %22;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %22, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, _scale_d, %23, %24;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 20> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %22, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, %20, %21, _scale_d, %23, %24;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 22> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %24, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, %22, %23, _scale_d, %25, %26;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 22> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %24, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, %22, %23, _scale_d, %25, %26;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, _scale_d, %27, %28;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %26, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, _scale_d, %27, %28;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 26> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26, %27, _scale_d, %29, %30;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 26> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, %26, %27, _scale_d, %29, %30;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %30, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, _scale_d, %31, %32;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 28> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %30, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, %28, %29, _scale_d, %31, %32;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 30> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %32, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, %30, %31, _scale_d, %33, %34;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 30> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %32, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, %30, %31, _scale_d, %33, %34;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, _scale_d, %35, %36;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %34, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, _scale_d, %35, %36;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 34> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, %35, _scale_d, %37, %38;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 34> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, %34, %35, _scale_d, %37, %38;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %38, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, _scale_d, %39, %40;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 36> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %38, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, %36, %37, _scale_d, %39, %40;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 38> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %40, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, %38, %39, _scale_d, %41, %42;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 38> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %40, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, %38, %39, _scale_d, %41, %42;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, _scale_d, %43, %44;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %42, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, _scale_d, %43, %44;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 42> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, %42, %43, _scale_d, %45, %46;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 42> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, %42, %43, _scale_d, %45, %46;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %46, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, _scale_d, %47, %48;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 44> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %46, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, %44, %45, _scale_d, %47, %48;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 46> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %48, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, %46, %47, _scale_d, %49, %50;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 46> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %48, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, %46, %47, _scale_d, %49, %50;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, _scale_d, %51, %52;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %50, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, _scale_d, %51, %52;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 50> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, %50, %51, _scale_d, %53, %54;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 50> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, %50, %51, _scale_d, %53, %54;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %54, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, _scale_d, %55, %56;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 52> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %54, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, %52, %53, _scale_d, %55, %56;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 54> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %56, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, %54, %55, _scale_d, %57, %58;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 54> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %56, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, %54, %55, _scale_d, %57, %58;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, _scale_d, %59, %60;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %58, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, _scale_d, %59, %60;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 58> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, %58, %59, _scale_d, %61, %62;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 58> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, %58, %59, _scale_d, %61, %62;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %62, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, _scale_d, %63, %64;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 60> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %62, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, %60, %61, _scale_d, %63, %64;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 62> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %64, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, %62, %63, _scale_d, %65, %66;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 62> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %64, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, %62, %63, _scale_d, %65, %66;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f16.e4m3.e5m2 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2(
    arg::inout<arg::packed32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, _scale_d, %67, %68;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f16.e5m2.e4m3 d, a_desc, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3(
    arg::inout<arg::packed32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3 needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %66, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, _scale_d, %67, %68;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(scale_d.bits), "n"(scale_a), "n"(scale_b)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with A in registers and B in shared memory. A false `scale_d` drops the old D. A scale of -1
// negates its matrix. Matrices in shared memory are contiguous along K. Even in an f32 D, the sums may have less
// than single precision. The whole warpgroup calls it with the same descriptor, after `wgmma.fence`; its warp w
// holds rows 16w to 16w + 15. Leave `d`, `a` and the shared memory alone until `wgmma.commit_group` and
// `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 2> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %7, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 {%0, %1}, {%2, %3, %4, %5}, %6, _scale_d, %8, %9;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 2> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %7, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n8k32.f16.e5m2.e4m3 {%0, %1}, {%2, %3, %4, %5}, %6, _scale_d, %8, %9;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f16.e4m3.e5m2 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, _scale_d, %10, %11;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n16k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %9, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n16k32.f16.e5m2.e4m3 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, _scale_d, %10, %11;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 6> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5}, {%6, %7, %8, %9}, %10, _scale_d, %12, %13;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n24k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 6> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n24k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5}, {%6, %7, %8, %9}, %10, _scale_d, %12, %13;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, _scale_d, %14, %15;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n32k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %13, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n32k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, _scale_d, %14, %15;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 10> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13}, %14, _scale_d, %16, %17;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n40k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 10> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n40k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9}, {%10, %11, %12, %13}, %14, _scale_d, %16, %17;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, _scale_d, %18, %19;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n48k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %17, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n48k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, _scale_d, %18, %19;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 14> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, {%14, %15, %16, %17}, %18, _scale_d, %20, %21;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n56k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 14> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n56k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13}, {%14, %15, %16, %17}, %18, _scale_d, %20, %21;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, _scale_d, %22, %23;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n64k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %21, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n64k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, _scale_d, %22, %23;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 18> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21}, %22, _scale_d, %24, %25;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n72k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 18> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n72k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17}, {%18, %19, %20, %21}, %22, _scale_d, %24, %25;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %25, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, _scale_d, %26, %27;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n80k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 20> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %25, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n80k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19}, {%20, %21, %22, %23}, %24, _scale_d, %26, %27;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 22> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %27, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, {%22, %23, %24, %25}, %26, _scale_d, %28, %29;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n88k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 22> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %27, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n88k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21}, {%22, %23, %24, %25}, %26, _scale_d, %28, %29;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, _scale_d, %30, %31;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n96k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %29, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n96k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, _scale_d, %30, %31;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 26> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, {%26, %27, %28, %29}, %30, _scale_d, %32, %33;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n104k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 26> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n104k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25}, {%26, %27, %28, %29}, %30, _scale_d, %32, %33;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %33, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, _scale_d, %34, %35;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n112k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 28> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %33, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n112k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27}, {%28, %29, %30, %31}, %32, _scale_d, %34, %35;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 30> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %35, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, {%30, %31, %32, %33}, %34, _scale_d, %36, %37;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n120k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 30> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %35, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n120k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29}, {%30, %31, %32, %33}, %34, _scale_d, %36, %37;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, _scale_d, %38, %39;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n128k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %37, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n128k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, _scale_d, %38, %39;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 34> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, {%34, %35, %36, %37}, %38, _scale_d, %40, %41;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n136k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 34> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n136k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33}, {%34, %35, %36, %37}, %38, _scale_d, %40, %41;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %41, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, _scale_d, %42, %43;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n144k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 36> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %41, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n144k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35}, {%36, %37, %38, %39}, %40, _scale_d, %42, %43;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 38> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %43, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, {%38, %39, %40, %41}, %42, _scale_d, %44, %45;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n152k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 38> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %43, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n152k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37}, {%38, %39, %40, %41}, %42, _scale_d, %44, %45;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, _scale_d, %46, %47;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n160k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %45, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n160k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, _scale_d, %46, %47;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 42> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, {%42, %43, %44, %45}, %46, _scale_d, %48, %49;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n168k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 42> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n168k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41}, {%42, %43, %44, %45}, %46, _scale_d, %48, %49;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %49, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, _scale_d, %50, %51;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n176k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 44> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %49, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n176k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43}, {%44, %45, %46, %47}, %48, _scale_d, %50, %51;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 46> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %51, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, {%46, %47, %48, %49}, %50, _scale_d, %52, %53;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n184k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 46> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %51, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n184k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45}, {%46, %47, %48, %49}, %50, _scale_d, %52, %53;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, _scale_d, %54, %55;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n192k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %53, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n192k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, _scale_d, %54, %55;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 50> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, {%50, %51, %52, %53}, %54, _scale_d, %56, %57;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n200k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 50> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n200k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49}, {%50, %51, %52, %53}, %54, _scale_d, %56, %57;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %57, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, _scale_d, %58, %59;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n208k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 52> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %57, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n208k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51}, {%52, %53, %54, %55}, %56, _scale_d, %58, %59;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 54> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %59, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, {%54, %55, %56, %57}, %58, _scale_d, %60, %61;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n216k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 54> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %59, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n216k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53}, {%54, %55, %56, %57}, %58, _scale_d, %60, %61;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, _scale_d, %62, %63;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n224k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %61, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n224k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, _scale_d, %62, %63;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 58> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, {%58, %59, %60, %61}, %62, _scale_d, %64, %65;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n232k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 58> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n232k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57}, {%58, %59, %60, %61}, %62, _scale_d, %64, %65;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %65, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, _scale_d, %66, %67;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n240k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 60> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %65, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n240k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59}, {%60, %61, %62, %63}, %64, _scale_d, %66, %67;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 62> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %67, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, {%62, %63, %64, %65}, %66, _scale_d, %68, %69;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n248k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 62> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %67, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n248k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61}, {%62, %63, %64, %65}, %66, _scale_d, %68, %69;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f16.e4m3.e5m2 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg(
    arg::inout<arg::packed32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f16.e4m3.e5m2 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, _scale_d, %70, %71;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

// wgmma.mma_async.sync.aligned.m64n256k32.f16.e5m2.e4m3 d, a, b_desc, scale_d, scale_a, scale_b;  [sm_90a, PTX 8.0]
template <int scale_a, int scale_b, class Late = void>
PTXLIB_FN void wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg(
    arg::inout<arg::packed32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (scale_a == 1 || scale_a == -1) && (scale_b == 1 || scale_b == -1),
    "ptxlib::wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg needs scale_a in 1|-1, scale_b in 1|-1");
  PTXLIB_REQUIRE(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %69, 0;\n"
    "wgmma.mma_async.sync.aligned.m64n256k32.f16.e5m2.e4m3 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, _scale_d, %70, %71;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(scale_d.bits),
      "n"(scale_a), "n"(scale_b)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg, sm_90a_f89df7)
PTXLIB_HAS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg, sm_90a_f89df7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
