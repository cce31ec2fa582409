// Written by `catalog gen` as include/ptxlib/tcgen05_mma_collector_b.cuh. Do not edit.
// Matrix products into tensor memory that keep B in the tensor core from one to the next.
#ifndef PTXLIB_FAMILY_TCGEN05_MMA_COLLECTOR_B_CUH
#define PTXLIB_FAMILY_TCGEN05_MMA_COLLECTOR_B_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with A in shared memory. `idesc` gives the shapes and types, and a false
// `accumulate` drops the old D. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
// products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA or pair issues it,
// and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their
// order only with the same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first.
// A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.cta_group::1.kind::f16.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::fill.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::use.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::a::lastuse.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::fill.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::use.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::a::lastuse.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::fill.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::use.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::a::lastuse.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::fill.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::use.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::fill [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::fill [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::use [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::use [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::lastuse [d], a_desc, b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::a::lastuse.collector::b::lastuse [%0], %1, %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B into tensor memory, with A in tensor memory. `idesc` gives the shapes and types, and a false
// `accumulate` drops the old D. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
// products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread of the CTA or pair issues it,
// and awaits it with `tcgen05.commit` and an mbarrier. Its inputs must not change until then. Products keep their
// order only with the same D, shape and kind. Ordinary writes to its shared memory need `fence.proxy.async` first.
// A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.mma.cta_group::1.kind::f16.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f16.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f16.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::tf32.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::tf32.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::f8f6f4.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::ti16.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::1.kind::ti16.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f16.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f16.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::tf32.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::tf32.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::f8f6f4.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::fill [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::fill [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::use [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::use [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::ti16.collector::b::lastuse [d], [a], b_desc, idesc, accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %4, 0;\n"
    "tcgen05.mma.cta_group::2.kind::ti16.collector::b::lastuse [%0], [%1], %2, %3, _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with block scales into tensor memory, with A in shared memory. `idesc` gives the shapes and
// types, and a false `accumulate` drops the old D. The scales lie in tensor memory: one for every 16 or 32 elements
// that a row of A stores with `block16` or `block32` (the default), or 1, 2 or 4 along all of K with `scale_vec`.
// Repeat them in all four groups of 32 lanes; only sm_107 can do without that, for A. A `collector` qualifier keeps
// a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged
// meanwhile. One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its
// inputs must not change until then. Products keep their order only with the same D, shape and kind. Ordinary
// writes to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2,
// the peer CTA must be running.

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::fill [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::fill [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::use [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::use [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [d], a_desc, b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse(
    arg::tmem<1> d, arg::b64 a_desc, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [%0], %1, %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "l"(a_desc.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts D += A * B with block scales into tensor memory, with A in tensor memory. `idesc` gives the shapes and
// types, and a false `accumulate` drops the old D. The scales lie in tensor memory: one for every 16 or 32 elements
// that a row of A stores with `block16` or `block32` (the default), or 1, 2 or 4 along all of K with `scale_vec`.
// Repeat them in all four groups of 32 lanes; only sm_107 can do without that, for A. A `collector` qualifier keeps
// a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged
// meanwhile. One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. Its
// inputs must not change until then. Products keep their order only with the same D, shape and kind. Ordinary
// writes to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout; with 2,
// the peer CTA must be running.

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf8f6f4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block32.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::fill [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::fill [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::use [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::use [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

// tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [d], [a], b_desc, idesc, [a_scales], [b_scales], accumulate;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem(
    arg::tmem<1> d, arg::const_tmem<1> a, arg::b64 b_desc, arg::b32 idesc, arg::const_tmem<1> a_scales,
    arg::const_tmem<1> b_scales, arg::pred accumulate) {
  PTXLIB_CHECK(d);
  PTXLIB_CHECK(a);
  PTXLIB_CHECK(a_scales);
  PTXLIB_CHECK(b_scales);
  PTXLIB_REQUIRE(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem, sm_107a_1b7479)
  asm volatile(
    "{\n"
    ".reg .pred _accumulate;\n"
    "setp.ne.u32 _accumulate, %6, 0;\n"
    "tcgen05.mma.cta_group::2.kind::mxf4nvf4.block_scale.block16.collector::b::lastuse [%0], [%1], %2, %3, [%4], [%5], _accumulate;\n"
    "}"
    :
    : "r"(d.bits), "r"(a.bits), "l"(b_desc.bits), "r"(idesc.bits), "r"(a_scales.bits), "r"(b_scales.bits),
      "r"(accumulate.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_tf32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_ti16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_tf32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_ti16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use_atmem, sm_107a_1b7479)
PTXLIB_HAS(tcgen05_mma_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse_atmem, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
