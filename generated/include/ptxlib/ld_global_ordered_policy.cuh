// Written by `catalog gen` as include/ptxlib/ld_global_ordered_policy.cuh. Do not edit.
// Relaxed and acquire loads from global memory, with an L2 policy from `createpolicy`.
#ifndef PTXLIB_FAMILY_LD_GLOBAL_ORDERED_POLICY_CUH
#define PTXLIB_FAMILY_LD_GLOBAL_ORDERED_POLICY_CUH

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
// Loads from global memory, which other threads in the scope may be writing. `relaxed` orders nothing else; after
// an `acquire` that reads a released value, this thread sees what the writer did before its release. Both are for
// global and shared memory alone. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data. `addr` must be aligned to the whole access. A vector is
// atomic only element by element. `policy` comes from `createpolicy`, and is only a hint. A scalar `s8` or `s16`
// has its sign extended to 32 bits.

// ld.relaxed.cta.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, which other threads in the scope may be writing. `relaxed` orders nothing else; after
// an `acquire` that reads a released value, this thread sees what the writer did before its release. Both are for
// global and shared memory alone. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data. `addr` must be aligned to the whole access. A vector is
// atomic only element by element. The L1 priority is only a hint: `evict_first` and `no_allocate` suit data that
// this block will not read again, and `evict_last` data that it reads often. `policy` comes from `createpolicy`,
// and is only a hint. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b8(
    arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b128(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_b128, sm_80_cbd57a)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
