// Written by `catalog gen` as include/ptxlib/ld_global.cuh. Do not edit.
// Weak loads from global memory, with L1 eviction priorities and L2 cache policies.
#ifndef PTXLIB_FAMILY_LD_GLOBAL_CUH
#define PTXLIB_FAMILY_LD_GLOBAL_CUH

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
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. A scalar `s8` or `s16`
// has its sign extended to 32 bits.

// ld.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// @guard ld.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_b8_guarded(arg::inout_copy<arg::b8> value, arg::const_global<1> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_b8_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %0;\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "+h"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
  value.store();
}

// ld.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_b16, sm_75_348112)
  asm volatile("ld.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_b16_guarded(arg::inout<arg::b16> value, arg::const_global<2> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_b16_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.b16 %0, [%1];\n"
    "}"
    : "+h"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_b32, sm_75_348112)
  asm volatile("ld.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_b32_guarded(arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_b64, sm_75_348112)
  asm volatile("ld.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_b64_guarded(arg::inout<arg::b64> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.b64 %0, [%1];\n"
    "}"
    : "+l"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void ld_global_b128_guarded(arg::inout<arg::b128> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_b128_guarded, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%0, %1};\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "+l"(value.at[0].lo), "+l"(value.at[0].hi)
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_v2_b32, sm_75_348112)
  asm volatile("ld.global.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_v2_b32_guarded(arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_v4_b32_guarded(arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void ld_global_v8_b32_guarded(arg::inout<arg::b32, 8> value, arg::const_global<32> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_v8_b32_guarded, sm_100_b71ddc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %9, 0;\n"
    "@_guard ld.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3]), "+r"(value.at[4]),
      "+r"(value.at[5]), "+r"(value.at[6]), "+r"(value.at[7])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_v2_b64, sm_75_348112)
  asm volatile("ld.global.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_v2_b64_guarded(arg::inout<arg::b64, 2> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_v2_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.v2.b64 {%0, %1}, [%2];\n"
    "}"
    : "+l"(value.at[0]), "+l"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void ld_global_v4_b64_guarded(arg::inout<arg::b64, 4> value, arg::const_global<32> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_v4_b64_guarded, sm_100_b71ddc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.v4.b64 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+l"(value.at[0]), "+l"(value.at[1]), "+l"(value.at[2]), "+l"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_v2_b16, sm_75_348112)
  asm volatile("ld.global.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_v4_b16, sm_75_348112)
  asm volatile(
    "ld.global.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.s8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_global_s8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_global_s8, sm_75_348112)
  asm volatile("ld.global.s8 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.s16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_global_s16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_global_s16, sm_75_348112)
  asm volatile("ld.global.s16 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.v2.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 2> ld_global_v2_b8(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "ld.global.v2.b8 {_value_0, _value_1}, [%2];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ld.global.v4.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> ld_global_v4_b8(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "ld.global.v4.b8 {_value_0, _value_1, _value_2, _value_3}, [%4];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "mov.b16 %2, {_value_2, 0};\n"
    "mov.b16 %3, {_value_3, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. `policy` comes from
// `createpolicy`, and is only a hint. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// @guard ld.global.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L2_cache_hint_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.L2::cache_hint.b32 %0, [%1], %2;\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// @guard ld.global.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L2_cache_hint_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v2_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %4, 0;\n"
    "@_guard ld.global.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// @guard ld.global.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L2_cache_hint_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::b64 policy, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v4_b32_guarded, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %6, 0;\n"
    "@_guard ld.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "l"(policy.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L2::cache_hint.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L2_cache_hint_v8_b32(arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L2::cache_hint.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L2_cache_hint_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L2::cache_hint.v4.b64 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L2_cache_hint_v4_b64(arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L2::cache_hint.v4.b64 {%0, %1, %2, %3}, [%4], %5;"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. The L1 priority is only a
// hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that
// it reads often. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.L1::evict_first.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_evict_first_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::evict_first.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::evict_first.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_first_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b16, sm_75_a67527)
  asm volatile("ld.global.L1::evict_first.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_first_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.global.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_first_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.L1::evict_first.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_first.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_first_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b64, sm_75_a67527)
  asm volatile("ld.global.L1::evict_first.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_first.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_evict_first_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::evict_first.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_first_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_first.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::evict_first.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_first_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v2_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.L1::evict_first.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_first_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_first_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v4_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_first.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_evict_first_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_first.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_first_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_first.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_evict_first_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_first.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_evict_last_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::evict_last.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::evict_last.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_last_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b16, sm_75_a67527)
  asm volatile("ld.global.L1::evict_last.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_last_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.global.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_last_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.L1::evict_last.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_last.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_last_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b64, sm_75_a67527)
  asm volatile("ld.global.L1::evict_last.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_last.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_evict_last_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::evict_last.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_last_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_last.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::evict_last.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_last_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v2_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.L1::evict_last.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_last_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_evict_last_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v4_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::evict_last.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_evict_last_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_last.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_last_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_last.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_evict_last_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_last.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_no_allocate_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b8, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::no_allocate.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_no_allocate_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.global.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_no_allocate_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.global.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_no_allocate_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.L1::no_allocate.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_no_allocate_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.global.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::no_allocate.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_no_allocate_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::no_allocate.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_no_allocate_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_no_allocate_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v2_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.L1::no_allocate.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_no_allocate_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_L1_no_allocate_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v4_b32_guarded, sm_75_a67527)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.L1::no_allocate.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_no_allocate_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::no_allocate.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_no_allocate_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.global.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_no_allocate_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::no_allocate.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_normal.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_normal_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_b16, sm_75_a67527)
  asm volatile("ld.global.L1::evict_normal.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_normal.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_normal_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_b32, sm_75_a67527)
  asm volatile("ld.global.L1::evict_normal.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_normal.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_normal_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_b64, sm_75_a67527)
  asm volatile("ld.global.L1::evict_normal.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_normal.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_normal_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_normal.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_normal.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_normal_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_normal.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_normal.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_normal_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_normal_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_normal.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_unchanged_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_b16, sm_75_a67527)
  asm volatile("ld.global.L1::evict_unchanged.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_unchanged_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_b32, sm_75_a67527)
  asm volatile("ld.global.L1::evict_unchanged.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_unchanged_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_b64, sm_75_a67527)
  asm volatile("ld.global.L1::evict_unchanged.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_unchanged_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_unchanged.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_unchanged_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_unchanged.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_unchanged.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_unchanged_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_unchanged_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_unchanged.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.v2.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_L1_evict_first_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v2_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_first.v2.b16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.v4.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_L1_evict_first_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_v4_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_first.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.v2.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_L1_evict_last_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v2_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_last.v2.b16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.v4.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_L1_evict_last_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_v4_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::evict_last.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.v2.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_L1_no_allocate_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v2_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::no_allocate.v2.b16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.v4.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_L1_no_allocate_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_v4_b16, sm_75_a67527)
  asm volatile(
    "ld.global.L1::no_allocate.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. The L1 priority is only a
// hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that
// it reads often. `policy` comes from `createpolicy`, and is only a hint. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.global.L1::evict_first.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_evict_first_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::evict_first.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::evict_first.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_first_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_first_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_first_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_evict_first_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::evict_first.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_first_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_first_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_evict_first_L2_cache_hint_v8_b32(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_first_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_first.L2::cache_hint.v4.b64 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_evict_first_L2_cache_hint_v4_b64(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_first_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_first.L2::cache_hint.v4.b64 {%0, %1, %2, %3}, [%4], %5;"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_evict_last_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::evict_last.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::evict_last.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_evict_last_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_evict_last_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_evict_last_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_evict_last_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::evict_last.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_evict_last_L2_cache_hint_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_evict_last_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_evict_last_L2_cache_hint_v8_b32(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_evict_last_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::evict_last.L2::cache_hint.v4.b64 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_evict_last_L2_cache_hint_v4_b64(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_evict_last_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::evict_last.L2::cache_hint.v4.b64 {%0, %1, %2, %3}, [%4], %5;"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_L1_no_allocate_L2_cache_hint_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.L1::no_allocate.L2::cache_hint.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.L1::no_allocate.L2::cache_hint.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_L1_no_allocate_L2_cache_hint_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_L1_no_allocate_L2_cache_hint_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_L1_no_allocate_L2_cache_hint_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_L1_no_allocate_L2_cache_hint_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.L1::no_allocate.L2::cache_hint.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_L1_no_allocate_L2_cache_hint_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_L1_no_allocate_L2_cache_hint_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_L1_no_allocate_L2_cache_hint_v8_b32(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_L1_no_allocate_L2_cache_hint_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.L1::no_allocate.L2::cache_hint.v4.b64 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_L1_no_allocate_L2_cache_hint_v4_b64(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_L1_no_allocate_L2_cache_hint_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.L1::no_allocate.L2::cache_hint.v4.b64 {%0, %1, %2, %3}, [%4], %5;"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_global_b8, sm_75_348112)
PTXLIB_HAS(ld_global_b8_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_b16, sm_75_348112)
PTXLIB_HAS(ld_global_b16_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_b32, sm_75_348112)
PTXLIB_HAS(ld_global_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_b64, sm_75_348112)
PTXLIB_HAS(ld_global_b64_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_b128_guarded, sm_75_ab9482)
PTXLIB_HAS(ld_global_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_v8_b32_guarded, sm_100_b71ddc)
PTXLIB_HAS(ld_global_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_v2_b64_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_v4_b64_guarded, sm_100_b71ddc)
PTXLIB_HAS(ld_global_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_global_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_global_s8, sm_75_348112)
PTXLIB_HAS(ld_global_s16, sm_75_348112)
PTXLIB_HAS(ld_global_v2_b8, sm_75_348112)
PTXLIB_HAS(ld_global_v4_b8, sm_75_348112)
PTXLIB_HAS(ld_global_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_b32_guarded, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_v2_b32_guarded, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_v4_b32_guarded, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_first_b8, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_L1_evict_first_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v2_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v4_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_first_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_last_b8, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_L1_evict_last_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v2_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v4_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_last_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_no_allocate_b8, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v2_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v4_b32_guarded, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_normal_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_normal_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_normal_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_normal_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_normal_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_normal_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_unchanged_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v2_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_v4_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v2_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_last_v4_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v2_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_no_allocate_v4_b16, sm_75_a67527)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_first_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_evict_last_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_L1_no_allocate_L2_cache_hint_v4_b64, sm_100_b71ddc)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
