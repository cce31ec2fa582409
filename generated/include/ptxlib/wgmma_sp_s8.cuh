// Written by `catalog gen` as include/ptxlib/wgmma_sp_s8.cuh. Do not edit.
// Sparse warpgroup products of s8, summed in s32. `wgmma` has their fence, commit and wait.
#ifndef PTXLIB_FAMILY_WGMMA_SP_S8_CUH
#define PTXLIB_FAMILY_WGMMA_SP_S8_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90a_811ced
#define PTXLIB_NEEDS_sm_90a_811ced "sm_90a, PTX 8.2. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_811ced,
    unprobed | from_ptx<82, sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B on a sparse A and a dense B, with both matrices in shared memory. A false `scale_d` drops the
// old D. Matrices in shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. A stores two of
// every four elements, and `metadata` says which; every lane supplies it. The whole warpgroup calls it with the
// same descriptors, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d` and the shared memory
// alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8(
    arg::inout<arg::s32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.s8.s8 {%0, %1, %2, %3}, %4, %5, %6, %7, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n8k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 4> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %8, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.satfinite.s32.s8.s8 {%0, %1, %2, %3}, %4, %5, %6, %7, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8(
    arg::inout<arg::s32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, %10, %11, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 8> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %12, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, %8, %9, %10, %11, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8(
    arg::inout<arg::s32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, %14, %15, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 12> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %16, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, %12, %13, %14, %15, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8(
    arg::inout<arg::s32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, %18, %19, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 16> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %20, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, %16, %17, %18, %19, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8(
    arg::inout<arg::s32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, %26, %27, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 24> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %28, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, %24, %25, %26, %27, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8(
    arg::inout<arg::s32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, %34, %35, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 32> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %36, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, %32, %33, %34, %35, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8(
    arg::inout<arg::s32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, %42, %43, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 40> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %44, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, %40, %41, %42, %43, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8(
    arg::inout<arg::s32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, %50, %51, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 48> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %52, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, %48, %49, %50, %51, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8(
    arg::inout<arg::s32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, %58, %59, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 56> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %60, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, %56, %57, %58, %59, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47]), "+r"(d.at[48]),
      "+r"(d.at[49]), "+r"(d.at[50]), "+r"(d.at[51]), "+r"(d.at[52]), "+r"(d.at[53]), "+r"(d.at[54]), "+r"(d.at[55])
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8(
    arg::inout<arg::s32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %68, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, %66, %67, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 64> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %68, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, %64, %65, %66, %67, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8(
    arg::inout<arg::s32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %76, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, %74, %75, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 72> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %76, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, %72, %73, %74, %75, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8(
    arg::inout<arg::s32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %84, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, %82, %83, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 80> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %84, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, %80, %81, %82, %83, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8(
    arg::inout<arg::s32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %92, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, %90, %91, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 88> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %92, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, %88, %89, %90, %91, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8(
    arg::inout<arg::s32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %100, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, %98, %99, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 96> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %100, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, %96, %97, %98, %99, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8(
    arg::inout<arg::s32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %108, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, %106, %107, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 104> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %108, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, %104, %105, %106, %107, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8(
    arg::inout<arg::s32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %116, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, %114, %115, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 112> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %116, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, %112, %113, %114, %115, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8(
    arg::inout<arg::s32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %124, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, %122, %123, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 120> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %124, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, %120, %121, %122, %123, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8(
    arg::inout<arg::s32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %132, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, %130, %131, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.satfinite.s32.s8.s8 d, a_desc, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8(
    arg::inout<arg::s32, 128> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8 needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %132, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, %130, %131, _scale_d;\n"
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
    : "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B on a sparse A and a dense B, with A in registers and B in shared memory. A false `scale_d`
// drops the old D. Matrices in shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. A stores
// two of every four elements, and `metadata` says which; every lane supplies it. The whole warpgroup calls it with
// the same descriptor, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared
// memory alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.

// wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.s8.s8 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, %9, %10, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n8k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 4> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %11, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n8k64.satfinite.s32.s8.s8 {%0, %1, %2, %3}, {%4, %5, %6, %7}, %8, %9, %10, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, %13, %14, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n16k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 8> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %15, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n16k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, %13, %14, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n24k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 12> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %19, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n24k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15}, %16, %17, %18, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, %21, %22, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n32k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 16> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %23, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n32k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19}, %20, %21, %22, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, %29, %30, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n48k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 24> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %31, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n48k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23}, {%24, %25, %26, %27}, %28, %29, %30, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, %37, %38, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n64k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 32> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %39, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n64k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, {%32, %33, %34, %35}, %36, %37, %38, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, %45, %46, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n80k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 40> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %47, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n80k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39}, {%40, %41, %42, %43}, %44, %45, %46, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, %53, %54, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n96k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 48> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %55, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n96k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47}, {%48, %49, %50, %51}, %52, %53, %54, _scale_d;\n"
    "}"
    : "+r"(d.at[0]), "+r"(d.at[1]), "+r"(d.at[2]), "+r"(d.at[3]), "+r"(d.at[4]), "+r"(d.at[5]), "+r"(d.at[6]),
      "+r"(d.at[7]), "+r"(d.at[8]), "+r"(d.at[9]), "+r"(d.at[10]), "+r"(d.at[11]), "+r"(d.at[12]), "+r"(d.at[13]),
      "+r"(d.at[14]), "+r"(d.at[15]), "+r"(d.at[16]), "+r"(d.at[17]), "+r"(d.at[18]), "+r"(d.at[19]), "+r"(d.at[20]),
      "+r"(d.at[21]), "+r"(d.at[22]), "+r"(d.at[23]), "+r"(d.at[24]), "+r"(d.at[25]), "+r"(d.at[26]), "+r"(d.at[27]),
      "+r"(d.at[28]), "+r"(d.at[29]), "+r"(d.at[30]), "+r"(d.at[31]), "+r"(d.at[32]), "+r"(d.at[33]), "+r"(d.at[34]),
      "+r"(d.at[35]), "+r"(d.at[36]), "+r"(d.at[37]), "+r"(d.at[38]), "+r"(d.at[39]), "+r"(d.at[40]), "+r"(d.at[41]),
      "+r"(d.at[42]), "+r"(d.at[43]), "+r"(d.at[44]), "+r"(d.at[45]), "+r"(d.at[46]), "+r"(d.at[47])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, %61, %62, _scale_d;\n"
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
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n112k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 56> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %63, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n112k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55}, {%56, %57, %58, %59}, %60, %61, %62, _scale_d;\n"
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
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %71, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, %69, %70, _scale_d;\n"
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
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n128k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 64> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %71, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n128k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63}, {%64, %65, %66, %67}, %68, %69, %70, _scale_d;\n"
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
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %79, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, %77, %78, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n144k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 72> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %79, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n144k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71}, {%72, %73, %74, %75}, %76, %77, %78, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %87, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, %85, %86, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n160k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 80> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %87, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n160k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79}, {%80, %81, %82, %83}, %84, %85, %86, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %95, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, %93, %94, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n176k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 88> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %95, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n176k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87}, {%88, %89, %90, %91}, %92, %93, %94, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %103, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, %101, %102, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n192k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 96> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata, arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %103, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n192k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95}, {%96, %97, %98, %99}, %100, %101, %102, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %111, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, %109, %110, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n208k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 104> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %111, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n208k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103}, {%104, %105, %106, %107}, %108, %109, %110, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %119, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, %117, %118, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n224k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 112> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %119, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n224k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111}, {%112, %113, %114, %115}, %116, %117, %118, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %127, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, %125, %126, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n240k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 120> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %127, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n240k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119}, {%120, %121, %122, %123}, %124, %125, %126, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8_areg(
    arg::inout<arg::s32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %135, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, %133, %134, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

// wgmma.mma_async.sp.sync.aligned.m64n256k64.satfinite.s32.s8.s8 d, a, b_desc, metadata, selector, scale_d;  [sm_90a, PTX 8.2]
template <int selector, class Late = void>
PTXLIB_FN void wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8_areg(
    arg::inout<arg::s32, 128> d, arg::list<arg::packed32, 4> a, arg::b64 b_desc, arg::b32 metadata,
    arg::pred scale_d) {
  static_assert(detail::waived<Late> ? 1 : (selector == 0),
    "ptxlib::wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8_areg needs selector in 0");
  PTXLIB_REQUIRE(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
  asm volatile(
    "{\n"
    ".reg .pred _scale_d;\n"
    "setp.ne.u32 _scale_d, %135, 0;\n"
    "wgmma.mma_async.sp.sync.aligned.m64n256k64.satfinite.s32.s8.s8 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, {%128, %129, %130, %131}, %132, %133, %134, _scale_d;\n"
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
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "l"(b_desc.bits), "r"(metadata.bits),
      "n"(selector), "r"(scale_d.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_HAS(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8_areg, sm_90a_811ced)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
