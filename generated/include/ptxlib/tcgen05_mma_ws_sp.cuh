// Written by `catalog gen` as include/ptxlib/tcgen05_mma_ws_sp.cuh. Do not edit.
// Sparse weight-stationary matrix products into tensor memory, for convolutions.
#ifndef PTXLIB_FAMILY_TCGEN05_MMA_WS_SP_CUH
#define PTXLIB_FAMILY_TCGEN05_MMA_WS_SP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_a3cc96
#define PTXLIB_NEEDS_sm_100a_a3cc96 "sm_100a, sm_110a, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_a3cc96,
    unprobed | sm_100a | sm_110a)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a weight-stationary D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. `zero_mask_desc` describes the columns of B that count as zeros. A `collector` qualifier keeps B in one of
// four buffers (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread
// of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change
// until then. Products keep their order only with the same D, shape and kind. Ordinary writes to its shared memory
// need `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be
// running.

// tcgen05.mma.ws.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8 [d], a_desc, b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a weight-stationary D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. `zero_mask_desc` describes the columns of B that count as zeros. A `collector` qualifier keeps B in one of
// four buffers (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread
// of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change
// until then. Products keep their order only with the same D, shape and kind. Ordinary writes to its shared memory
// need `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be
// running.

// tcgen05.mma.ws.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8 [d], [a], b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [d], [a], b_desc, [metadata], idesc, accumulate, zero_mask_desc;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate, arg::b64 zero_mask_desc) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "l"(zero_mask_desc.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a weight-stationary D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. A `collector` qualifier keeps B in one of four buffers (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.ws.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::discard [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::discard [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a weight-stationary D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the
// shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
// which. A `collector` qualifier keeps B in one of four buffers (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.ws.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b0::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b1::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b2::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f16.collector::b3::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b0::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b1::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b2::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::tf32.collector::b3::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b0::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b1::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b2::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::f8f6f4.collector::b3::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b0::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b1::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b2::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::i8.collector::b3::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b0::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b1::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b2::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::discard [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.ws.sp.cta_group::1.kind::ti16.collector::b3::discard [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard_atmem, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
