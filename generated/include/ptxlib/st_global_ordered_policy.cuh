// Written by `catalog gen` as include/ptxlib/st_global_ordered_policy.cuh. Do not edit.
// Relaxed and release stores to global memory, with an L2 policy from `createpolicy`.
#ifndef PTXLIB_FAMILY_ST_GLOBAL_ORDERED_POLICY_CUH
#define PTXLIB_FAMILY_ST_GLOBAL_ORDERED_POLICY_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_cbd57a
#define PTXLIB_NEEDS_sm_80_cbd57a "sm_80 and later, PTX 8.4"
PTXLIB_GATE(sm_80_cbd57a,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_f0ca5d
#define PTXLIB_NEEDS_sm_80_f0ca5d "sm_80 and later, PTX 8.3"
PTXLIB_GATE(sm_80_f0ca5d,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_460738
#define PTXLIB_NEEDS_sm_90_460738 "sm_90 and later, PTX 8.3"
PTXLIB_GATE(sm_90_460738,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, which other threads in the scope may be reading. `relaxed` orders nothing else;
// `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and shared
// memory alone. `addr` must be aligned to the whole access. A vector is atomic only element by element. `policy`
// comes from `createpolicy`, and is only a hint.

// st.relaxed.cta.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, which other threads in the scope may be reading. `relaxed` orders nothing else;
// `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and shared
// memory alone. `addr` must be aligned to the whole access. A vector is atomic only element by element. The L1
// priority is only a hint: `evict_first` and `no_allocate` suit data that this block will not read again, and
// `evict_last` data that it reads often. `policy` comes from `createpolicy`, and is only a hint.

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_b8(
    arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_b16(
    arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_b32(
    arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_b64(
    arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_b128(
    arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
