// Written by `catalog gen` as include/ptxlib/ld_shared.cuh. Do not edit.
// Loads from the shared memory of this block, or of another in its cluster.
#ifndef PTXLIB_FAMILY_LD_SHARED_CUH
#define PTXLIB_FAMILY_LD_SHARED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_ab9482
#define PTXLIB_NEEDS_sm_75_ab9482 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_ab9482,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, since_sm_70 | sm_75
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
// Loads from this block's shared memory, with no ordering. `addr` must be aligned to the whole access. A scalar
// `s8` or `s16` has its sign extended to 32 bits.

// ld.shared.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_shared_b8(arg::const_shared<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_shared_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.shared.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "r"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.shared.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_shared_b16(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_shared_b16, sm_75_348112)
  asm volatile("ld.shared.b16 %0, [%1];" : "=h"(value) : "r"(addr.bits) : "memory");
  return value;
}

// @guard ld.shared.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_shared_b16_guarded(arg::inout<arg::b16> value, arg::const_shared<2> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_b16_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.shared.b16 %0, [%1];\n"
    "}"
    : "+h"(value.at[0])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_shared_b32, sm_75_348112)
  asm volatile("ld.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// @guard ld.shared.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_shared_b32_guarded(arg::inout<arg::b32> value, arg::const_shared<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.shared.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_shared_b64, sm_75_348112)
  asm volatile("ld.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// @guard ld.shared.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_shared_b64_guarded(arg::inout<arg::b64> value, arg::const_shared<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.shared.b64 %0, [%1];\n"
    "}"
    : "+l"(value.at[0])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_shared_b128(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_shared_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.shared.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_shared_v2_b16(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_v2_b16, sm_75_348112)
  asm volatile("ld.shared.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_shared_v2_b32(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_v2_b32, sm_75_348112)
  asm volatile("ld.shared.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "r"(addr.bits) : "memory");
  return value;
}

// @guard ld.shared.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_shared_v2_b32_guarded(arg::inout<arg::b32, 2> value, arg::const_shared<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.shared.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_shared_v4_b16(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_shared_v4_b16, sm_75_348112)
  asm volatile(
    "ld.shared.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_shared_v4_b32(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_shared_v4_b32, sm_75_348112)
  asm volatile(
    "ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.shared.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_shared_v4_b32_guarded(arg::inout<arg::b32, 4> value, arg::const_shared<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_shared_v2_b64(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_v2_b64, sm_75_348112)
  asm volatile("ld.shared.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared.s8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_shared_s8(arg::const_shared<1> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_shared_s8, sm_75_348112)
  asm volatile("ld.shared.s8 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared.s16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_shared_s16(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_shared_s16, sm_75_348112)
  asm volatile("ld.shared.s16 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared.v2.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 2> ld_shared_v2_b8(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "ld.shared.v2.b8 {_value_0, _value_1}, [%2];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1])
    : "r"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ld.shared.v4.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> ld_shared_v4_b8(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_shared_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "ld.shared.v4.b8 {_value_0, _value_1, _value_2, _value_3}, [%4];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "mov.b16 %2, {_value_2, 0};\n"
    "mov.b16 %3, {_value_3, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "r"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ----------------------------------------------------------------------------------------------------
// Loads from the shared memory of any block in the cluster, with no ordering. `addr` must be aligned to the whole
// access. It usually comes from `mapa`, and its block must have started and not yet exited. A scalar `s8` or `s16`
// has its sign extended to 32 bits.

// ld.shared::cluster.b8 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint8_t ld_shared_cluster_b8(arg::const_cluster<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_shared_cluster_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.shared::cluster.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "r"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.shared::cluster.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t ld_shared_cluster_b16(arg::const_cluster<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_shared_cluster_b16, sm_90_9fb93f)
  asm volatile("ld.shared::cluster.b16 %0, [%1];" : "=h"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared::cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_shared_cluster_b32(arg::const_cluster<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.shared::cluster.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// @guard ld.shared::cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void ld_shared_cluster_b32_guarded(
    arg::inout<arg::b32> value, arg::const_cluster<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_cluster_b32_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.shared::cluster.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared::cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_shared_cluster_b64(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.shared::cluster.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.shared::cluster.b128 value, [addr];  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_shared_cluster_b128(arg::const_cluster<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_shared_cluster_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.shared::cluster.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared::cluster.v2.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_shared_cluster_v2_b16(arg::const_cluster<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_cluster_v2_b16, sm_90_9fb93f)
  asm volatile(
    "ld.shared::cluster.v2.b16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared::cluster.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_shared_cluster_v2_b32(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_cluster_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.shared::cluster.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared::cluster.v4.b16 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_shared_cluster_v4_b16(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_shared_cluster_v4_b16, sm_90_9fb93f)
  asm volatile(
    "ld.shared::cluster.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.shared::cluster.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_shared_cluster_v4_b32(arg::const_cluster<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_shared_cluster_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.shared::cluster.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.shared::cluster.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void ld_shared_cluster_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_cluster<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_shared_cluster_v4_b32_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.shared::cluster.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "r"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.shared::cluster.v2.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_shared_cluster_v2_b64(arg::const_cluster<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_shared_cluster_v2_b64, sm_90_9fb93f)
  asm volatile(
    "ld.shared::cluster.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from this block's shared memory, which other threads in the scope may be writing. `relaxed` orders nothing
// else; after an `acquire` that reads a released value, this thread sees what the writer did before its release.
// Both are for global and shared memory alone. No clobber protects `__restrict__` data: a read through such a
// pointer after an acquire can become `ld.global.nc` and return stale data. `addr` must be aligned to the whole
// access. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.relaxed.cta.shared.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_shared_b8(arg::const_shared<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.shared.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "r"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.shared.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_shared_b16(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_b16, sm_75_68441c)
  asm volatile("ld.relaxed.cta.shared.b16 %0, [%1];" : "=h"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.shared.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_b32, sm_75_68441c)
  asm volatile("ld.relaxed.cta.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.shared.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_b64, sm_75_68441c)
  asm volatile("ld.relaxed.cta.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.shared.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_shared_v2_b32(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.shared.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.shared.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_shared_v4_b32(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.shared.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_shared_v2_b64(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_shared_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.shared.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_shared_b8(arg::const_shared<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.shared.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "r"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.shared.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_shared_b16(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_b16, sm_75_68441c)
  asm volatile("ld.acquire.cta.shared.b16 %0, [%1];" : "=h"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.shared.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_b32, sm_75_68441c)
  asm volatile("ld.acquire.cta.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.shared.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_b64, sm_75_68441c)
  asm volatile("ld.acquire.cta.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.shared.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_shared_v2_b32(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_v2_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.shared.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_shared_v4_b32(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_shared_v2_b64(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_v2_b64, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.shared.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.shared.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_shared_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.shared.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_shared_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.shared.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_shared_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.shared.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_shared_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from the shared memory of any block in the cluster, which other threads in the scope may be writing.
// `relaxed` orders nothing else; after an `acquire` that reads a released value, this thread sees what the writer
// did before its release. Both are for global and shared memory alone. No clobber protects `__restrict__` data: a
// read through such a pointer after an acquire can become `ld.global.nc` and return stale data. `addr` must be
// aligned to the whole access. It usually comes from `mapa`, and its block must have started and not yet exited. A
// vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.relaxed.cluster.shared::cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_shared_cluster_b32(arg::const_cluster<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.shared::cluster.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.shared::cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_shared_cluster_b64(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.shared::cluster.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.shared::cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_shared_cluster_b32(arg::const_cluster<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.shared::cluster.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.shared::cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_shared_cluster_b64(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.shared::cluster.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_shared_b8, sm_75_348112)
PTXLIB_HAS(ld_shared_b16, sm_75_348112)
PTXLIB_HAS(ld_shared_b16_guarded, sm_75_348112)
PTXLIB_HAS(ld_shared_b32, sm_75_348112)
PTXLIB_HAS(ld_shared_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_shared_b64, sm_75_348112)
PTXLIB_HAS(ld_shared_b64_guarded, sm_75_348112)
PTXLIB_HAS(ld_shared_b128, sm_75_ab9482)
PTXLIB_HAS(ld_shared_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_shared_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_shared_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_shared_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_shared_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_shared_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_shared_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_shared_s8, sm_75_348112)
PTXLIB_HAS(ld_shared_s16, sm_75_348112)
PTXLIB_HAS(ld_shared_v2_b8, sm_75_348112)
PTXLIB_HAS(ld_shared_v4_b8, sm_75_348112)
PTXLIB_HAS(ld_shared_cluster_b8, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_b32_guarded, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_b128, sm_90_460738)
PTXLIB_HAS(ld_shared_cluster_v2_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_v4_b16, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_v4_b32_guarded, sm_90_9fb93f)
PTXLIB_HAS(ld_shared_cluster_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cta_shared_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_shared_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cluster_shared_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_shared_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_shared_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_shared_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
