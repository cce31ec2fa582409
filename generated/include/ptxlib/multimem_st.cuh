// Written by `catalog gen` as include/ptxlib/multimem_st.cuh. Do not edit.
// Stores to every GPU behind a multicast address.
#ifndef PTXLIB_FAMILY_MULTIMEM_ST_CUH
#define PTXLIB_FAMILY_MULTIMEM_ST_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_d977e0
#define PTXLIB_NEEDS_sm_100a_d977e0 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_121a, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_d977e0,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_121a)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Stores to every GPU behind a multicast address. The bits are unchanged, so `v4.f32` serves for any 16 bytes. With
// no order the store is weak. `addr` must be a multicast address, aligned to the whole access. Ordering it against
// accesses to that memory through another address also needs `fence.proxy.alias`.

// multimem.st.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.relaxed.cta.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_cta_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_cta_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.cta.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.cta.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_cta_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_cta_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.cta.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.relaxed.cluster.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_cluster_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_cluster_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.cluster.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.cluster.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_cluster_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_cluster_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.cluster.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.relaxed.gpu.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_gpu_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.gpu.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_gpu_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.release.cta.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_cta_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_cta_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.cta.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.cta.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_cta_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_cta_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.cta.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.release.cluster.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_cluster_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_cluster_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.cluster.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.cluster.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_cluster_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_cluster_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.cluster.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.release.gpu.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_gpu_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.gpu.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_gpu_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.release.sys.global.b32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_b32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.sys.global.b64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_b64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.global.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_u32, sm_90_2b9c8b)
  asm volatile("multimem.st.global.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_s32, sm_90_2b9c8b)
  asm volatile("multimem.st.global.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_u64, sm_90_2b9c8b)
  asm volatile("multimem.st.global.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.global.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_f64, sm_90_2b9c8b)
  asm volatile("multimem.st.global.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.st.global.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_f32, sm_90_2b9c8b)
  asm volatile("multimem.st.global.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.st.global.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.global.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.global.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.st.global.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.global.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.global.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.global.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.global.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.global.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_u32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_s32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_u64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_f64, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_f32, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.relaxed.sys.global.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.st.relaxed.sys.global.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.relaxed.sys.global.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.relaxed.sys.global.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.global.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.global.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.global.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.release.sys.global.u32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_u32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.sys.global.s32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_s32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.sys.global.u64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_u64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.release.sys.global.f64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_f64, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// multimem.st.release.sys.global.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_f32, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// multimem.st.release.sys.global.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.sys.global.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.st.release.sys.global.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.release.sys.global.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// multimem.st.release.sys.global.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.release.sys.global.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.release.sys.global.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.release.sys.global.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.release.sys.global.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_release_sys_global_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_release_sys_global_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.release.sys.global.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.global.s64 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_s64, sm_90_2b9c8b)
  asm volatile("multimem.st.global.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.global.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// multimem.st.global.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// multimem.st.global.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// multimem.st.global.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// multimem.st.global.v8.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v8.f16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// multimem.st.global.v8.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.global.v8.bf16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// multimem.st.global.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_e4m3x4(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_e4m3x4, sm_100a_d977e0)
  asm volatile("multimem.st.global.e4m3x4 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_e5m2x4(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_e5m2x4, sm_100a_d977e0)
  asm volatile("multimem.st.global.e5m2x4 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.global.v2.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_e4m3x4(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.global.v2.e4m3x4 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.global.v2.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v2_e5m2x4(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.global.v2.e5m2x4 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.global.v4.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_e4m3x4(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.global.v4.e4m3x4 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.global.v4.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_global_v4_e5m2x4(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_global_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.global.v4.e5m2x4 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.global.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_e4m3x4(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_e4m3x4, sm_100a_d977e0)
  asm volatile("multimem.st.relaxed.sys.global.e4m3x4 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_e5m2x4(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_e5m2x4, sm_100a_d977e0)
  asm volatile("multimem.st.relaxed.sys.global.e5m2x4 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.relaxed.sys.global.v2.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v2_e4m3x4(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.relaxed.sys.global.v2.e4m3x4 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.relaxed.sys.global.v2.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v2_e5m2x4(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.relaxed.sys.global.v2.e5m2x4 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// multimem.st.relaxed.sys.global.v4.e4m3x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v4_e4m3x4(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.relaxed.sys.global.v4.e4m3x4 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.global.v4.e5m2x4 [addr], value;  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_global_v4_e5m2x4(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_global_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.st.relaxed.sys.global.v4.e5m2x4 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_v4_f32(arg::generic<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_v4_f16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_v4_bf16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_v4_f32(arg::generic<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_v4_f16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.sys.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_sys_v4_bf16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_sys_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.sys.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.gpu.global.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_gpu_global_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_gpu_global_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.gpu.global.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.gpu.global.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_gpu_global_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_gpu_global_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.gpu.global.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// multimem.st.relaxed.gpu.global.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void multimem_st_relaxed_gpu_global_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_relaxed_gpu_global_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.st.relaxed.gpu.global.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a release store to every GPU behind a multicast address, without waiting for it. It publishes this
// thread's earlier accesses to whoever acquires the value. `addr` must be a multicast address, aligned to the whole
// access. Ordering it against accesses to that memory through another address also needs `fence.proxy.alias`.

// multimem.st.async.release.gpu.global.b8 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_gpu_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_gpu_global_b8, sm_100_65d989)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "multimem.st.async.release.gpu.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// multimem.st.async.release.gpu.global.b16 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_gpu_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_gpu_global_b16, sm_100_65d989)
  asm volatile("multimem.st.async.release.gpu.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// multimem.st.async.release.gpu.global.b32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_gpu_global_b32, sm_100_65d989)
  asm volatile("multimem.st.async.release.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.async.release.gpu.global.b64 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_gpu_global_b64, sm_100_65d989)
  asm volatile("multimem.st.async.release.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// multimem.st.async.release.sys.global.b8 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_sys_global_b8, sm_100_65d989)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "multimem.st.async.release.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// multimem.st.async.release.sys.global.b16 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_sys_global_b16, sm_100_65d989)
  asm volatile("multimem.st.async.release.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// multimem.st.async.release.sys.global.b32 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_sys_global_b32, sm_100_65d989)
  asm volatile("multimem.st.async.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// multimem.st.async.release.sys.global.b64 [addr], value;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void multimem_st_async_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(multimem_st_async_release_sys_global_b64, sm_100_65d989)
  asm volatile("multimem.st.async.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(multimem_st_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_cta_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_cta_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_cluster_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_cluster_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_gpu_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_gpu_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_cta_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_cta_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_cluster_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_cluster_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_gpu_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_gpu_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_release_sys_global_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_global_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_global_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_global_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_global_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_global_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_global_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_relaxed_sys_global_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_st_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_sys_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_gpu_global_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_gpu_global_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_relaxed_gpu_global_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_st_async_release_gpu_global_b8, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_gpu_global_b16, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_gpu_global_b32, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_gpu_global_b64, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_sys_global_b8, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_sys_global_b16, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_sys_global_b32, sm_100_65d989)
PTXLIB_HAS(multimem_st_async_release_sys_global_b64, sm_100_65d989)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
