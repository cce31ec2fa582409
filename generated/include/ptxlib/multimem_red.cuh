// Written by `catalog gen` as include/ptxlib/multimem_red.cuh. Do not edit.
// Atomic operations, with no result, on every GPU behind a multicast address.
#ifndef PTXLIB_FAMILY_MULTIMEM_RED_CUH
#define PTXLIB_FAMILY_MULTIMEM_RED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value`, element by element, into every GPU's copy behind a multicast address. With no order
// or scope it is `relaxed.sys`. `addr` must be a multicast address, aligned to the whole access. Ordering it
// against accesses to that memory through another address also needs `fence.proxy.alias`.

// multimem.red.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cta.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cta_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cta_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cta.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cluster.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_add_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.add.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_add_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.add.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_add_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.add.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_min_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.min.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_min_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.min.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_min_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.min.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_min_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.min.s64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_max_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.max.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_max_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.max.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_max_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.max.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_max_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.max.s64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_and_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.and.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_and_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.and.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cluster.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.cluster.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.cluster.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.cluster.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_xor_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.xor.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.relaxed.cluster.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_cluster_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_cluster_global_xor_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.cluster.global.xor.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.relaxed.gpu.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cta.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cta.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cta_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cta_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cta.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cluster.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_add_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.add.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_add_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.add.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_add_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.add.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_min_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.min.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_min_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.min.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_min_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.min.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_min_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.min.s64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_max_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.max.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_max_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.max.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_max_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.max.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_max_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.max.s64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_and_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.and.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_and_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.and.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cluster.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.cluster.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.cluster.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.cluster.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_xor_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.xor.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.release.cluster.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_cluster_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_cluster_global_xor_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.cluster.global.xor.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.release.gpu.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.min.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.min.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.min.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.min.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.max.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.max.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.max.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.max.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.and.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.and.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.or.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.or.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.global.xor.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.xor.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.global.add.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.red.global.add.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.red.global.add.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.add.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.global.add.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.red.global.add.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.global.add.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.red.global.add.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.global.add.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.global.add.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v2_bf16x2(
    arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.sys.global.add.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_global_add_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.sys.global.add.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.release.sys.global.add.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.global.add.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.red.release.sys.global.add.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.release.sys.global.add.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v2_bf16x2(
    arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.red.release.sys.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.red.release.sys.global.add.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.release.sys.global.add.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_global_add_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.sys.global.add.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.gpu.global.add.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.add.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.add.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.global.add.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.gpu.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.gpu.global.add.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.gpu.global.add.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.relaxed.gpu.global.add.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_global_add_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.relaxed.gpu.global.add.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.release.gpu.global.add.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.add.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.add.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.global.add.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.gpu.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.red.release.gpu.global.add.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.gpu.global.add.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.release.gpu.global.add.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_global_add_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.release.gpu.global.add.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.red.global.add.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// multimem.red.global.add.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// multimem.red.global.add.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// multimem.red.global.add.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// multimem.red.global.add.v8.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v8.f16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// multimem.red.global.add.v8.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_global_add_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_global_add_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.red.global.add.v8.bf16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// multimem.red.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.gpu.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_gpu_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.gpu.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.relaxed.sys.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_relaxed_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_relaxed_sys_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.relaxed.sys.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.gpu.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.gpu.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_gpu_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.gpu.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.red.release.sys.add.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.add.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.red.release.sys.add.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_red_release_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_release_sys_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.red.release.sys.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a release addition on every GPU behind a multicast address, without waiting for it. It publishes this
// thread's earlier accesses to whoever acquires the value. `addr` must be a multicast address, aligned to the whole
// access. Ordering it against accesses to that memory through another address also needs `fence.proxy.alias`.

// multimem.red.async.release.gpu.global.add.u32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_gpu_global_add_u32, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.gpu.global.add.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.async.release.gpu.global.add.s32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_gpu_global_add_s32, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.gpu.global.add.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.async.release.gpu.global.add.u64 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_gpu_global_add_u64, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.gpu.global.add.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// multimem.red.async.release.sys.global.add.u32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_sys_global_add_u32, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.sys.global.add.u32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.async.release.sys.global.add.s32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_sys_global_add_s32, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.sys.global.add.s32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// multimem.red.async.release.sys.global.add.u64 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_red_async_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_red_async_release_sys_global_add_u64, sm_100_65d989)
  asm volatile(
    "multimem.red.async.release.sys.global.add.u64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(multimem_red_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cta_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_cluster_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cta_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_cluster_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_global_add_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_gpu_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_relaxed_sys_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_gpu_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_release_sys_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_red_async_release_gpu_global_add_u32, sm_100_65d989)
PTXLIB_HAS(multimem_red_async_release_gpu_global_add_s32, sm_100_65d989)
PTXLIB_HAS(multimem_red_async_release_gpu_global_add_u64, sm_100_65d989)
PTXLIB_HAS(multimem_red_async_release_sys_global_add_u32, sm_100_65d989)
PTXLIB_HAS(multimem_red_async_release_sys_global_add_s32, sm_100_65d989)
PTXLIB_HAS(multimem_red_async_release_sys_global_add_u64, sm_100_65d989)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
