// Written by `catalog gen` as include/ptxlib/st_global.cuh. Do not edit.
// Weak stores to global memory, with eviction priorities and L2 cache policies.
#ifndef PTXLIB_FAMILY_ST_GLOBAL_CUH
#define PTXLIB_FAMILY_ST_GLOBAL_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_b71ddc
#define PTXLIB_NEEDS_sm_100_b71ddc "sm_100 and later, PTX 8.8"
PTXLIB_GATE(sm_100_b71ddc,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<88, sm_100 | sm_100a | sm_120 | sm_120a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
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

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_f0ca5d
#define PTXLIB_NEEDS_sm_80_f0ca5d "sm_80 and later, PTX 8.3"
PTXLIB_GATE(sm_80_f0ca5d,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access.

// st.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// @guard st.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b8_guarded(arg::global<1> addr, arg::b8 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_b8_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_b16, sm_75_348112)
  asm volatile("st.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// @guard st.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b16_guarded(arg::global<2> addr, arg::b16 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_b16_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.b16 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_b32, sm_75_348112)
  asm volatile("st.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_b64, sm_75_348112)
  asm volatile("st.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// @guard st.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_b64_guarded(arg::global<8> addr, arg::b64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.b64 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// @guard st.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_b128_guarded(arg::global<16> addr, arg::b128 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_b128_guarded, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "r"(guard.bits)
    : "memory");
}

// st.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v2_b32, sm_75_348112)
  asm volatile(
    "st.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// @guard st.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b32_guarded(arg::global<8> addr, arg::list<arg::b32, 2> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.v2.b32 [%0], {%1, %2};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(guard.bits)
    : "memory");
}

// st.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v4_b32, sm_75_348112)
  asm volatile(
    "st.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v4_b32_guarded(arg::global<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// @guard st.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_v8_b32_guarded(arg::global<32> addr, arg::list<arg::b32, 8> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_v8_b32_guarded, sm_100_b71ddc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %9, 0;\n"
    "@_guard st.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7]), "r"(guard.bits)
    : "memory");
}

// st.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v2_b64, sm_75_348112)
  asm volatile(
    "st.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// @guard st.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b64_guarded(arg::global<16> addr, arg::list<arg::b64, 2> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_v2_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.v2.b64 [%0], {%1, %2};\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "r"(guard.bits)
    : "memory");
}

// st.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// @guard st.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_v4_b64_guarded(arg::global<32> addr, arg::list<arg::b64, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_v4_b64_guarded, sm_100_b71ddc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.v4.b64 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.v2.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b8(arg::global<2> addr, arg::list<arg::b8, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "st.global.v2.b8 [%0], {_value_0, _value_1};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v2_b16, sm_75_348112)
  asm volatile(
    "st.global.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.v4.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v4_b8(arg::global<4> addr, arg::list<arg::b8, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "mov.b16 {_value_2, _}, %3;\n"
    "mov.b16 {_value_3, _}, %4;\n"
    "st.global.v4.b8 [%0], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_v4_b16, sm_75_348112)
  asm volatile(
    "st.global.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. `policy` comes from
// `createpolicy`, and is only a hint.

// st.global.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// @guard st.global.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b32_guarded(
    arg::global<4> addr, arg::b32 value, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.L2::cache_hint.b32 [%0], %1, %2;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// st.global.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// @guard st.global.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v2_b32_guarded(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v2_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard st.global.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// st.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// @guard st.global.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v4_b32_guarded(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v4_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %6, 0;\n"
    "@_guard st.global.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// st.global.L2::cache_hint.v8.b32 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::cache_hint.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7]), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.global.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L2::cache_hint.v4.b64 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_cache_hint_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::cache_hint.v4.b64 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. The L1 priority is only a
// hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that
// it reads often.

// st.global.L1::evict_first.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::evict_first.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.L1::evict_first.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("st.global.L1::evict_first.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.global.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.global.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.L1::evict_first.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.L1::evict_first.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("st.global.L1::evict_first.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.L1::evict_first.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::evict_first.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_first.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// @guard st.global.L1::evict_first.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v2_b32_guarded(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v2_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.L1::evict_first.v2.b32 [%0], {%1, %2};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(guard.bits)
    : "memory");
}

// st.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.global.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v4_b32_guarded(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v4_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.L1::evict_first.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_first.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::evict_first.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_first.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.L1::evict_first.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_first.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L1::evict_last.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::evict_last.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.L1::evict_last.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("st.global.L1::evict_last.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.global.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.global.L1::evict_last.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("st.global.L1::evict_last.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.L1::evict_last.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::evict_last.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.global.L1::evict_last.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_last.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.global.L1::evict_last.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_last.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::evict_last.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_last.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.L1::evict_last.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_last.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L1::no_allocate.b8 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::no_allocate.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.global.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.global.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.global.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.L1::no_allocate.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.global.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.L1::no_allocate.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::no_allocate.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// @guard st.global.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v2_b32_guarded(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v2_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.global.L1::no_allocate.v2.b32 [%0], {%1, %2};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(guard.bits)
    : "memory");
}

// st.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.global.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v4_b32_guarded(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v4_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.L1::no_allocate.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.global.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.L1::no_allocate.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L1::evict_normal.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_normal_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_normal_b32, sm_75_a67527)
  asm volatile("st.global.L1::evict_normal.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.global.L1::evict_normal.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_normal_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_normal_b64, sm_75_a67527)
  asm volatile("st.global.L1::evict_normal.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.L1::evict_normal.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_normal_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_normal_v2_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_normal.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.L1::evict_normal.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_normal_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_normal_v4_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_normal.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.global.L1::evict_unchanged.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_unchanged_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_unchanged_b32, sm_75_a67527)
  asm volatile("st.global.L1::evict_unchanged.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.global.L1::evict_unchanged.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_unchanged_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_unchanged_b64, sm_75_a67527)
  asm volatile("st.global.L1::evict_unchanged.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.L1::evict_unchanged.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_unchanged_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_unchanged_v2_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_unchanged.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.L1::evict_unchanged.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_unchanged_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_unchanged_v4_b32, sm_75_a67527)
  asm volatile(
    "st.global.L1::evict_unchanged.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.global.L1::no_allocate.v2.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v2_b16, sm_75_a67527)
  asm volatile(
    "st.global.L1::no_allocate.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.L1::no_allocate.v4.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_v4_b16, sm_75_a67527)
  asm volatile(
    "st.global.L1::no_allocate.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. The L1 priority is only a
// hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that
// it reads often. `policy` comes from `createpolicy`, and is only a hint.

// st.global.L1::evict_first.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::evict_first.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::evict_first.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.v8.b32 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_v8_b32(
    arg::global<32> addr, arg::list<arg::b32, 8> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_first.L2::cache_hint.v4.b64 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_first_L2_cache_hint_v4_b64(
    arg::global<32> addr, arg::list<arg::b64, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_first_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_first.L2::cache_hint.v4.b64 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::evict_last.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::evict_last.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.v8.b32 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_v8_b32(
    arg::global<32> addr, arg::list<arg::b32, 8> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::evict_last.L2::cache_hint.v4.b64 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_evict_last_L2_cache_hint_v4_b64(
    arg::global<32> addr, arg::list<arg::b64, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_evict_last_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::evict_last.L2::cache_hint.v4.b64 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.b8 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_b8(arg::global<1> addr, arg::b8 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.L1::no_allocate.L2::cache_hint.b8 [%0], _value, %2;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.b16 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_b16(arg::global<2> addr, arg::b16 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.b16 [%0], %1, %2;"
    :
    : "l"(addr.bits), "h"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.b64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.b128 [addr], value, policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_b128(arg::global<16> addr, arg::b128 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.L1::no_allocate.L2::cache_hint.b128 [%0], _value, %3;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.v2.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::global<8> addr, arg::list<arg::b32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.v2.b32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.v8.b32 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_v8_b32(
    arg::global<32> addr, arg::list<arg::b32, 8> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8}, %9;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.v2.b64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::global<16> addr, arg::list<arg::b64, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.v2.b64 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// st.global.L1::no_allocate.L2::cache_hint.v4.b64 [addr], value, policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_cache_hint_v4_b64(
    arg::global<32> addr, arg::list<arg::b64, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::cache_hint.v4.b64 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. The L2 priority is only a
// hint. Accesses below 256 bits set one with `L2::cache_hint`.

// st.global.L2::evict_normal.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_normal_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_normal_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_normal.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L2::evict_normal.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_normal_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_normal_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_normal.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L2::evict_first.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_first_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_first.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L2::evict_first.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_first_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_first.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L2::evict_last.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_last_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_last.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L2::evict_last.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L2_evict_last_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L2_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L2::evict_last.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. The L1 priority is only a
// hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that
// it reads often. The L2 priority is only a hint. Accesses below 256 bits set one with `L2::cache_hint`.

// st.global.L1::no_allocate.L2::evict_normal.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_normal_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_normal_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_normal.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::no_allocate.L2::evict_normal.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_normal_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_normal_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_normal.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L1::no_allocate.L2::evict_first.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_first_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_first.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::no_allocate.L2::evict_first.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_first_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_first.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.L1::no_allocate.L2::evict_last.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_last_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_last.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.L1::no_allocate.L2::evict_last.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_L1_no_allocate_L2_evict_last_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_L1_no_allocate_L2_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.L1::no_allocate.L2::evict_last.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_global_b8, sm_75_348112)
PTXLIB_HAS(st_global_b8_guarded, sm_75_348112)
PTXLIB_HAS(st_global_b16, sm_75_348112)
PTXLIB_HAS(st_global_b16_guarded, sm_75_348112)
PTXLIB_HAS(st_global_b32, sm_75_348112)
PTXLIB_HAS(st_global_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_b64, sm_75_348112)
PTXLIB_HAS(st_global_b64_guarded, sm_75_348112)
PTXLIB_HAS(st_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_b128_guarded, sm_75_ab9482)
PTXLIB_HAS(st_global_v2_b32, sm_75_348112)
PTXLIB_HAS(st_global_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_v4_b32, sm_75_348112)
PTXLIB_HAS(st_global_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_v8_b32_guarded, sm_100_b71ddc)
PTXLIB_HAS(st_global_v2_b64, sm_75_348112)
PTXLIB_HAS(st_global_v2_b64_guarded, sm_75_348112)
PTXLIB_HAS(st_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_v4_b64_guarded, sm_100_b71ddc)
PTXLIB_HAS(st_global_v2_b8, sm_75_348112)
PTXLIB_HAS(st_global_v2_b16, sm_75_348112)
PTXLIB_HAS(st_global_v4_b8, sm_75_348112)
PTXLIB_HAS(st_global_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_b32_guarded, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_v2_b32_guarded, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_v4_b32_guarded, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_v2_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_v4_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v2_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v4_b32_guarded, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_normal_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_normal_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_normal_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_normal_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_unchanged_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_unchanged_b64, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_unchanged_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_unchanged_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v2_b16, sm_75_a67527)
PTXLIB_HAS(st_global_L1_no_allocate_v4_b16, sm_75_a67527)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_first_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_evict_last_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(st_global_L1_no_allocate_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_normal_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_normal_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L2_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_normal_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_normal_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_L1_no_allocate_L2_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
