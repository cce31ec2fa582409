// Written by `catalog gen` as include/ptxlib/tcgen05_mma_sp_block_scale.cuh. Do not edit.
// Sparse matrix products into tensor memory with a scale for each block of inputs, as in MX and NVFP4.
#ifndef PTXLIB_FAMILY_TCGEN05_MMA_SP_BLOCK_SCALE_CUH
#define PTXLIB_FAMILY_TCGEN05_MMA_SP_BLOCK_SCALE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_810f39
#define PTXLIB_NEEDS_sm_100a_810f39 "sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.8. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_810f39,
    unprobed | sm_103a | sm_107a | sm_110a | from_ptx<88, sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_babdac
#define PTXLIB_NEEDS_sm_100a_babdac "sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_babdac,
    unprobed | sm_100a | sm_103a | sm_107a | sm_110a)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_eeb16c
#define PTXLIB_NEEDS_sm_100a_eeb16c "sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.7. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eeb16c,
    unprobed | sm_103a | sm_107a | sm_110a | from_ptx<87, sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_f7928a
#define PTXLIB_NEEDS_sm_100a_f7928a "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.8. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_f7928a,
    unprobed | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | from_ptx<88, sm_100a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with block scales into tensor memory, with a sparse A in shared memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. The scales lie in tensor memory: one for every 16 or 32 elements that a row of A stores with `block16` or
// `block32` (the default), or 1, 2 or 4 along all of K with `scale_vec`. Repeat them in all four groups of 32
// lanes; only sm_107 can do without that, for A. As A is sparse, `block16` spans 32 elements of K, and `block32`
// 64. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32 [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32 [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [%0], %1, %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with block scales into tensor memory, with a sparse A in tensor memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. The scales lie in tensor memory: one for every 16 or 32 elements that a row of A stores with `block16` or
// `block32` (the default), or 1, 2 or 4 along all of K with `scale_vec`. Repeat them in all four groups of 32
// lanes; only sm_107 can do without that, for A. As A is sparse, `block16` spans 32 elements of K, and `block32`
// 64. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 7 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_f7928a)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf8f6f4.block_scale.scale_vec::1X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_babdac)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32 [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32 [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::2X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::fill [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::use [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, [a_scales], [b_scales], accumulate;  [sm_100a and 3 more, PTX 8.7]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::const_tmem<1> a_scales, arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem, sm_100a_eeb16c)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %7, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::mxf4nvf4.block_scale.scale_vec::4X.collector::a::lastuse [%0], [%1], %2, [%3], %4, [%5], [%6], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(a_scales.bits),
      "r"(b_scales.bits), "r"(accumulate.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_f7928a)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_babdac)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse_atmem, sm_100a_810f39)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use_atmem, sm_100a_eeb16c)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse_atmem, sm_100a_eeb16c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
