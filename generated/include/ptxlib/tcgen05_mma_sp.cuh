// Written by `catalog gen` as include/ptxlib/tcgen05_mma_sp.cuh. Do not edit.
// Sparse matrix products into tensor memory. Their allocation, fences and commit are in `tcgen05`.
#ifndef PTXLIB_FAMILY_TCGEN05_MMA_SP_CUH
#define PTXLIB_FAMILY_TCGEN05_MMA_SP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_7ff461
#define PTXLIB_NEEDS_sm_100a_7ff461 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_7ff461,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f)
#endif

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
// Starts D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A set bit in
// `disabled_lanes` leaves that lane of D as it was. A `collector` qualifier keeps a matrix in the tensor core
// (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA
// or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then.
// Products keep their order only with the same D, shape and kind. Ordinary writes to its shared memory need
// `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_mask(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A set bit in
// `disabled_lanes` leaves that lane of D as it was. A `collector` qualifier keeps a matrix in the tensor core
// (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA
// or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then.
// Products keep their order only with the same D, shape and kind. Ordinary writes to its shared memory need
// `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_atmem_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem_mask, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_atmem_mask, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_atmem_mask(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem_mask, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. The old D is first
// divided by 2 to the power `d_shift`. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
// products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA or pair issues it,
// and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their
// order only with the same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first.
// A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_f16_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_tf32_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_f16_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_tf32_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A set bit in
// `disabled_lanes` leaves that lane of D as it was. The old D is first divided by 2 to the power `d_shift`. A
// `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_mask_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_f16_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate, %10;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_mask_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_tf32_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8}, _accumulate, %10;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_mask_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_f16_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate, %14;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_mask_scale(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_tf32_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], %1, %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate, %14;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits),
      "r"(disabled_lanes.bits[0]), "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]),
      "r"(disabled_lanes.bits[3]), "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]),
      "r"(disabled_lanes.bits[6]), "r"(disabled_lanes.bits[7]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. The old D is first
// divided by 2 to the power `d_shift`. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
// products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA or pair issues it,
// and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their
// order only with the same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first.
// A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_atmem_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_f16_atmem_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_atmem_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_f16_atmem_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate, %6;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A set bit in
// `disabled_lanes` leaves that lane of D as it was. The old D is first divided by 2 to the power `d_shift`. A
// `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
// memory must stay unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with
// `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their order only with the
// same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use
// one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate, %10;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 4> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %9, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8}, _accumulate, %10;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]), "r"(accumulate.bits),
      "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate, %14;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], [a], b_desc, [metadata], idesc, disabled_lanes, accumulate, d_shift;  [sm_100a and 5 more, PTX 8.6]
template <int d_shift, class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask_scale(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::list<arg::b32, 8> disabled_lanes, arg::pred accumulate) {
  static_assert(detail::waived<Late> ? 1 : 0 <= d_shift && d_shift <= 15,
    "ptxlib::tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask_scale needs d_shift in 0..15");
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask_scale, sm_100a_7ff461)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %13, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], [%1], %2, [%3], %4, {%5, %6, %7, %8, %9, %10, %11, %12}, _accumulate, %14;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(disabled_lanes.bits[0]),
      "r"(disabled_lanes.bits[1]), "r"(disabled_lanes.bits[2]), "r"(disabled_lanes.bits[3]),
      "r"(disabled_lanes.bits[4]), "r"(disabled_lanes.bits[5]), "r"(disabled_lanes.bits[6]),
      "r"(disabled_lanes.bits[7]), "r"(accumulate.bits), "n"(d_shift)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A `collector`
// qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay
// unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an
// mbarrier. Its inputs must not change until then. Products keep their order only with the same D, shape and kind.
// Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group`
// throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16 [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16 [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::fill [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::fill [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::use [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::use [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::lastuse [d], a_desc, b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::lastuse [%0], %1, %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A `collector`
// qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay
// unchanged meanwhile. One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an
// mbarrier. Its inputs must not change until then. Products keep their order only with the same D, shape and kind.
// Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group`
// throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16 [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16 [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::fill [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::fill [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::use [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::use [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types, and a
// false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. `ashift` overwrites
// A, moving its rows down by one. M must be 128 or 256. A `collector` qualifier keeps a matrix in the tensor core
// (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA
// or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then.
// Products keep their order only with the same D, shape and kind. Ordinary writes to its shared memory need
// `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.sp.cta_group::1.kind::f16.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f16.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::tf32.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::f8f6f4.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::i8.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::i8.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::1.kind::ti16.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::1.kind::ti16.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f16.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::tf32.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::f8f6f4.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::i8.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_100a, sm_110a, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem, sm_100a_a3cc96)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::i8.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.ashift [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.ashift [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.sp.cta_group::2.kind::ti16.ashift.collector::a::lastuse [d], [a], b_desc, [metadata], idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem(
    arg::tmem<1> d, arg::tmem<1> a, arg::b64 b_desc, arg::const_tmem<1> metadata, arg::b32 idesc,
    arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(metadata);
  PTXLIB_REQUIRE(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %5, 0;\n"
    "tcgen05.mma.sp.cta_group::2.kind::ti16.ashift.collector::a::lastuse [%0], [%1], %2, [%3], %4, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(metadata.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_atmem_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem_mask, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_atmem_mask, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem_mask, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask_scale, sm_100a_7ff461)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem, sm_100a_c43247)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem, sm_100a_a3cc96)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
