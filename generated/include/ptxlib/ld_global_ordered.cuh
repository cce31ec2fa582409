// Written by `catalog gen` as include/ptxlib/ld_global_ordered.cuh. Do not edit.
// Relaxed and acquire loads from global memory, for data that other threads write meanwhile.
#ifndef PTXLIB_FAMILY_LD_GLOBAL_ORDERED_CUH
#define PTXLIB_FAMILY_LD_GLOBAL_ORDERED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_b71ddc
#define PTXLIB_NEEDS_sm_100_b71ddc "sm_100 and later, PTX 8.8"
PTXLIB_GATE(sm_100_b71ddc,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<88, sm_100 | sm_100a | sm_120 | sm_120a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_a67527
#define PTXLIB_NEEDS_sm_75_a67527 "sm_75 and later, PTX 7.4"
PTXLIB_GATE(sm_75_a67527,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, since_sm_70 | sm_75 | sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_ab9482
#define PTXLIB_NEEDS_sm_75_ab9482 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_ab9482,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_e66de6
#define PTXLIB_NEEDS_sm_75_e66de6 "sm_75 and later, PTX 8.4"
PTXLIB_GATE(sm_75_e66de6,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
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
// atomic only element by element. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.relaxed.cta.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_b16, sm_75_68441c)
  asm volatile("ld.relaxed.cta.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_b32, sm_75_68441c)
  asm volatile("ld.relaxed.cta.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_b64, sm_75_68441c)
  asm volatile("ld.relaxed.cta.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_b16, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b16, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b32, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.relaxed.gpu.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_relaxed_gpu_global_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.relaxed.gpu.global.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.relaxed.gpu.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b64, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.gpu.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.gpu.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.relaxed.gpu.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b16, sm_75_68441c)
  asm volatile("ld.relaxed.sys.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b32, sm_75_68441c)
  asm volatile("ld.relaxed.sys.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.relaxed.sys.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_relaxed_sys_global_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.relaxed.sys.global.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.relaxed.sys.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b64, sm_75_68441c)
  asm volatile("ld.relaxed.sys.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.sys.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.sys.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.relaxed.sys.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_b16, sm_75_68441c)
  asm volatile("ld.acquire.cta.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_b32, sm_75_68441c)
  asm volatile("ld.acquire.cta.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_b64, sm_75_68441c)
  asm volatile("ld.acquire.cta.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_b16, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b16, sm_75_68441c)
  asm volatile("ld.acquire.gpu.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b32, sm_75_68441c)
  asm volatile("ld.acquire.gpu.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.acquire.gpu.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_acquire_gpu_global_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.acquire.gpu.global.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.acquire.gpu.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b64, sm_75_68441c)
  asm volatile("ld.acquire.gpu.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.gpu.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.gpu.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.acquire.gpu.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_b16, sm_75_68441c)
  asm volatile("ld.acquire.sys.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_b32, sm_75_68441c)
  asm volatile("ld.acquire.sys.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.acquire.sys.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_acquire_sys_global_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_acquire_sys_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.acquire.sys.global.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.acquire.sys.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_b64, sm_75_68441c)
  asm volatile("ld.acquire.sys.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.sys.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.sys.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.acquire.sys.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_relaxed_gpu_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.gpu.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_relaxed_gpu_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.gpu.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_relaxed_sys_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.sys.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_relaxed_sys_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.sys.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_acquire_gpu_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.acquire.gpu.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_acquire_gpu_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.acquire.gpu.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_acquire_sys_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.acquire.sys.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_acquire_sys_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.acquire.sys.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, which other threads in the scope may be writing. `relaxed` orders nothing else; after
// an `acquire` that reads a released value, this thread sees what the writer did before its release. Both are for
// global and shared memory alone. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data. `addr` must be aligned to the whole access. A vector is
// atomic only element by element. The L1 priority is only a hint: `evict_first` and `no_allocate` suit data that
// this block will not read again, and `evict_last` data that it reads often. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.relaxed.cta.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.relaxed.cta.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::evict_first.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_first.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::evict_last.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::evict_last.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cluster_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cluster.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cluster.global.L1::no_allocate.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cluster_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cluster_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cluster.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cluster_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cluster_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.global.L1::no_allocate.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cluster_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.relaxed.cluster.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.relaxed.gpu.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.relaxed.sys.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.acquire.cta.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.cta.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::evict_first.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_first.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::evict_last.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::evict_last.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cluster_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cluster.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cluster.global.L1::no_allocate.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cluster_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cluster_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cluster.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cluster_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cluster_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.global.L1::no_allocate.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cluster_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.acquire.cluster.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.acquire.gpu.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.gpu.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.acquire.sys.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.acquire.sys.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_relaxed_cta_global_L1_no_allocate_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.global.L1::no_allocate.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_relaxed_cta_global_L1_no_allocate_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.cta.global.L1::no_allocate.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_relaxed_gpu_global_L1_no_allocate_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.global.L1::no_allocate.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_relaxed_gpu_global_L1_no_allocate_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.gpu.global.L1::no_allocate.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_relaxed_sys_global_L1_no_allocate_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.global.L1::no_allocate.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_relaxed_sys_global_L1_no_allocate_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.relaxed.sys.global.L1::no_allocate.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_relaxed_cta_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_cta_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cluster_global_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_gpu_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_gpu_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(ld_relaxed_sys_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_cta_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cluster_global_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_gpu_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_gpu_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(ld_acquire_sys_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_gpu_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_sys_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_sys_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_acquire_gpu_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_acquire_gpu_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_acquire_sys_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_acquire_sys_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_b128, sm_90_460738)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_b128, sm_75_e66de6)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_b128, sm_75_e66de6)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_b128, sm_75_e66de6)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_b128, sm_90_460738)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_b128, sm_75_e66de6)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_b128, sm_75_e66de6)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_b128, sm_75_e66de6)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_acquire_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_cta_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_gpu_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_relaxed_sys_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
