// Written by `catalog gen` as include/ptxlib/st_global_ordered.cuh. Do not edit.
// Relaxed and release stores to global memory, for data that other threads read meanwhile.
#ifndef PTXLIB_FAMILY_ST_GLOBAL_ORDERED_CUH
#define PTXLIB_FAMILY_ST_GLOBAL_ORDERED_CUH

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
// Stores to global memory, which other threads in the scope may be reading. `relaxed` orders nothing else;
// `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and shared
// memory alone. `addr` must be aligned to the whole access. A vector is atomic only element by element.

// st.relaxed.cta.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_b16, sm_75_68441c)
  asm volatile("st.relaxed.cta.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_b32, sm_75_68441c)
  asm volatile("st.relaxed.cta.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_b64, sm_75_68441c)
  asm volatile("st.relaxed.cta.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cta.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_b16, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cluster.global.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_b32, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cluster.global.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_b64, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cluster.global.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cluster.global.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cluster.global.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.gpu.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b16, sm_75_68441c)
  asm volatile("st.relaxed.gpu.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.gpu.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b32, sm_75_68441c)
  asm volatile("st.relaxed.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.relaxed.gpu.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.relaxed.gpu.global.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.relaxed.gpu.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b64, sm_75_68441c)
  asm volatile("st.relaxed.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.gpu.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.gpu.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.sys.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b16, sm_75_68441c)
  asm volatile("st.relaxed.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.sys.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b32, sm_75_68441c)
  asm volatile("st.relaxed.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.relaxed.sys.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.relaxed.sys.global.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.relaxed.sys.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b64, sm_75_68441c)
  asm volatile("st.relaxed.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.sys.global.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.sys.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_b16, sm_75_68441c)
  asm volatile("st.release.cta.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_b32, sm_75_68441c)
  asm volatile("st.release.cta.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_b64, sm_75_68441c)
  asm volatile("st.release.cta.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cta.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.cta.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_b16, sm_90_9fb93f)
  asm volatile("st.release.cluster.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cluster.global.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_b32, sm_90_9fb93f)
  asm volatile("st.release.cluster.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cluster.global.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_b64, sm_90_9fb93f)
  asm volatile("st.release.cluster.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cluster.global.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cluster.global.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cluster.global.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.gpu.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b16, sm_75_68441c)
  asm volatile("st.release.gpu.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.gpu.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b32, sm_75_68441c)
  asm volatile("st.release.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.release.gpu.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.release.gpu.global.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.release.gpu.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b64, sm_75_68441c)
  asm volatile("st.release.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.gpu.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.gpu.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.gpu.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.gpu.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.gpu.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.sys.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.sys.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_b16, sm_75_68441c)
  asm volatile("st.release.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.sys.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_b32, sm_75_68441c)
  asm volatile("st.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.release.sys.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_release_sys_global_b32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.release.sys.global.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.release.sys.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_b64, sm_75_68441c)
  asm volatile("st.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.sys.global.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.sys.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.sys.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.sys.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.sys.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.sys.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.sys.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.gpu.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.relaxed.gpu.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.gpu.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.sys.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.relaxed.sys.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.sys.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.release.gpu.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.release.gpu.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.release.gpu.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.release.gpu.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.release.sys.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.release.sys.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.release.sys.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.release.sys.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, which other threads in the scope may be reading. `relaxed` orders nothing else;
// `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and shared
// memory alone. `addr` must be aligned to the whole access. A vector is atomic only element by element. The L1
// priority is only a hint: `evict_first` and `no_allocate` suit data that this block will not read again, and
// `evict_last` data that it reads often.

// st.relaxed.cta.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.relaxed.cta.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_first.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cluster.global.L1::evict_last.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cluster.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cluster.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cluster.global.L1::no_allocate.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.relaxed.cluster.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.relaxed.gpu.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.relaxed.sys.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cta.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cta.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.release.cta.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cta.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_cta_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.cta.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::evict_first.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cluster.global.L1::evict_first.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::evict_first.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cluster.global.L1::evict_first.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::evict_last.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cluster.global.L1::evict_last.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::evict_last.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cluster.global.L1::evict_last.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cluster.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.b16 [%0], %1;"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.b32 [%0], %1;"
    :
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.b64 [%0], %1;"
    :
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cluster.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cluster.global.L1::no_allocate.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.release.cluster.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.gpu.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.gpu.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.gpu.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.gpu.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.gpu.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.gpu.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.release.gpu.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.gpu.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_gpu_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.gpu.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.sys.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.sys.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.sys.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.sys.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.sys.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.sys.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.sys.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.sys.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.release.sys.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.sys.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.sys.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.sys.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.sys.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.release.sys.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.relaxed.cta.global.L1::no_allocate.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_global_L1_no_allocate_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.cta.global.L1::no_allocate.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.relaxed.gpu.global.L1::no_allocate.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_global_L1_no_allocate_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.gpu.global.L1::no_allocate.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.relaxed.sys.global.L1::no_allocate.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_global_L1_no_allocate_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.relaxed.sys.global.L1::no_allocate.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_relaxed_cta_global_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_cta_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cluster_global_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_gpu_global_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_gpu_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(st_relaxed_sys_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_b8, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_b16, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_cta_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cluster_global_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_gpu_global_b8, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_b16, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_b64, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_gpu_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b8, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b16, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b32_guarded, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b64, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(st_release_sys_global_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_global_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_gpu_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_sys_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_sys_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_release_gpu_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_release_gpu_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_release_sys_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_release_sys_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_b128, sm_90_460738)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_b128, sm_75_e66de6)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_b128, sm_75_e66de6)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_b128, sm_75_e66de6)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_cta_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_first_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_evict_last_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_b8, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_b16, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_b128, sm_90_460738)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_global_L1_no_allocate_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_gpu_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_b128, sm_75_e66de6)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_b128, sm_75_e66de6)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_b128, sm_75_e66de6)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_release_sys_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_cta_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_gpu_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_relaxed_sys_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
