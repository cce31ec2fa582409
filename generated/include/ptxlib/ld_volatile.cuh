// Written by `catalog gen` as include/ptxlib/ld_volatile.cuh. Do not edit.
// Loads that are never merged or dropped, for polling and for memory-mapped devices.
#ifndef PTXLIB_FAMILY_LD_VOLATILE_CUH
#define PTXLIB_FAMILY_LD_VOLATILE_CUH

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

#ifndef PTXLIB_NEEDS_sm_75_4661fb
#define PTXLIB_NEEDS_sm_75_4661fb "sm_75 and later, PTX 8.2"
PTXLIB_GATE(sm_75_4661fb,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<82, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_723c3a
#define PTXLIB_NEEDS_sm_75_723c3a "sm_75 and later, PTX 9.1"
PTXLIB_GATE(sm_75_723c3a,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<91, since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89
    | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120
    | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_83c5cc
#define PTXLIB_NEEDS_sm_75_83c5cc "sm_75 and later, PTX 7.4"
PTXLIB_GATE(sm_75_83c5cc,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_75 | sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_ab9482
#define PTXLIB_NEEDS_sm_75_ab9482 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_ab9482,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_afeb71
#define PTXLIB_NEEDS_sm_75_afeb71 "sm_75 and later, PTX 9.3"
PTXLIB_GATE(sm_75_afeb71,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89
    | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120
    | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_e66de6
#define PTXLIB_NEEDS_sm_75_e66de6 "sm_75 and later, PTX 8.4"
PTXLIB_GATE(sm_75_e66de6,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address afresh every time, like a relaxed load at system scope. It is never merged
// or dropped, but orders no other access: to read data behind a flag, use an acquire load. `addr` must be aligned
// to the whole access. It must lie in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier.
// Where the space is known, naming it is faster. A vector is atomic only element by element. A scalar `s8` or `s16`
// has its sign extended to 32 bits.

// ld.volatile.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_volatile_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.volatile.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.volatile.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_volatile_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_b16, sm_75_348112)
  asm volatile("ld.volatile.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_volatile_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_volatile_b32, sm_75_348112)
  asm volatile("ld.volatile.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_volatile_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_volatile_b64, sm_75_348112)
  asm volatile("ld.volatile.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_volatile_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_volatile_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.volatile.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_volatile_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_v2_b32, sm_75_348112)
  asm volatile("ld.volatile.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_v4_b32, sm_75_348112)
  asm volatile(
    "ld.volatile.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_volatile_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_v2_b64, sm_75_348112)
  asm volatile("ld.volatile.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_volatile_v2_b16(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_v2_b16, sm_75_348112)
  asm volatile("ld.volatile.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_volatile_v4_b16(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_v4_b16, sm_75_348112)
  asm volatile(
    "ld.volatile.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory afresh every time, like a relaxed load at system scope. It is never merged or dropped,
// but orders no other access: to read data behind a flag, use an acquire load. `addr` must be aligned to the whole
// access. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.volatile.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_volatile_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_global_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.volatile.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.volatile.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_volatile_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_global_b16, sm_75_348112)
  asm volatile("ld.volatile.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_volatile_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_volatile_global_b32, sm_75_348112)
  asm volatile("ld.volatile.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_volatile_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_volatile_global_b64, sm_75_348112)
  asm volatile("ld.volatile.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_volatile_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_volatile_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.volatile.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_volatile_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v2_b32, sm_75_348112)
  asm volatile(
    "ld.volatile.global.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v4_b32, sm_75_348112)
  asm volatile(
    "ld.volatile.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_volatile_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v2_b64, sm_75_348112)
  asm volatile(
    "ld.volatile.global.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_volatile_global_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v2_b16, sm_75_348112)
  asm volatile(
    "ld.volatile.global.v2.b16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_volatile_global_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v4_b16, sm_75_348112)
  asm volatile(
    "ld.volatile.global.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_volatile_global_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.volatile.global.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_volatile_global_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.volatile.global.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from this block's shared memory afresh every time, like a relaxed load at system scope. It is never merged
// or dropped, but orders no other access: to read data behind a flag, use an acquire load. `addr` must be aligned
// to the whole access. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to
// 32 bits.

// ld.volatile.shared.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_volatile_shared_b8(arg::const_shared<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.volatile.shared.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "r"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.volatile.shared.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_volatile_shared_b16(arg::const_shared<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_b16, sm_75_348112)
  asm volatile("ld.volatile.shared.b16 %0, [%1];" : "=h"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.volatile.shared.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_volatile_shared_b32(arg::const_shared<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_b32, sm_75_348112)
  asm volatile("ld.volatile.shared.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.volatile.shared.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_volatile_shared_b64(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_b64, sm_75_348112)
  asm volatile("ld.volatile.shared.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.volatile.shared.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_volatile_shared_b128(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_volatile_shared_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.volatile.shared.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.shared.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_volatile_shared_v2_b32(arg::const_shared<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_shared_v2_b32, sm_75_348112)
  asm volatile(
    "ld.volatile.shared.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.shared.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_shared_v4_b32(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_shared_v4_b32, sm_75_348112)
  asm volatile(
    "ld.volatile.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.shared.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_volatile_shared_v2_b64(arg::const_shared<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_shared_v2_b64, sm_75_348112)
  asm volatile(
    "ld.volatile.shared.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory afresh every time, like a relaxed load at system scope. It is never merged or dropped,
// but orders no other access: to read data behind a flag, use an acquire load. `addr` must be aligned to the whole
// access. A vector is atomic only element by element. The prefetch size hints that L2 fetch a larger block, to
// which `addr` need not be aligned. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.volatile.global.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_global_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_global_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.volatile.global.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.global.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_global_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_global_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.volatile.global.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from the shared memory of any block in the cluster afresh every time, like a relaxed load at system scope.
// It is never merged or dropped, but orders no other access: to read data behind a flag, use an acquire load.
// `addr` must be aligned to the whole access. It usually comes from `mapa`, and its block must have started and not
// yet exited. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.volatile.shared::cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_volatile_shared_cluster_b32(arg::const_cluster<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.volatile.shared::cluster.b32 %0, [%1];" : "=r"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.volatile.shared::cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_volatile_shared_cluster_b64(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_volatile_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.volatile.shared::cluster.b64 %0, [%1];" : "=l"(value) : "r"(addr.bits) : "memory");
  return value;
}

// ld.volatile.shared::cluster.v2.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_volatile_shared_cluster_v2_b32(arg::const_cluster<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_volatile_shared_cluster_v2_b32, sm_90_9fb93f)
  asm volatile(
    "ld.volatile.shared::cluster.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ld.volatile.shared::cluster.v4.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_volatile_shared_cluster_v4_b32(arg::const_cluster<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_volatile_shared_cluster_v4_b32, sm_90_9fb93f)
  asm volatile(
    "ld.volatile.shared::cluster.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "r"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from this thread's local memory afresh every time, like a relaxed load at system scope. It is never merged
// or dropped, but orders no other access: to read data behind a flag, use an acquire load. `addr` must be aligned
// to the whole access. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign extended to
// 32 bits.

// ld.volatile.local.b32 value, [addr];  [sm_75 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint32_t ld_volatile_local_b32(arg::const_local<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_volatile_local_b32, sm_75_723c3a)
  asm volatile("ld.volatile.local.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.volatile.local.b64 value, [addr];  [sm_75 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN uint64_t ld_volatile_local_b64(arg::const_local<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_volatile_local_b64, sm_75_723c3a)
  asm volatile("ld.volatile.local.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Reads a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
// access. A scalar `s8` or `s16` has its sign extended to 32 bits. No clobber protects `__restrict__` data: a read
// through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// ld.mmio.relaxed.sys.global.b8 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint8_t ld_mmio_relaxed_sys_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_global_b8, sm_75_4661fb)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.mmio.relaxed.sys.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.mmio.relaxed.sys.global.b16 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint16_t ld_mmio_relaxed_sys_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_global_b16, sm_75_4661fb)
  asm volatile("ld.mmio.relaxed.sys.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.relaxed.sys.global.b32 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t ld_mmio_relaxed_sys_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_global_b32, sm_75_4661fb)
  asm volatile("ld.mmio.relaxed.sys.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.relaxed.sys.global.b64 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint64_t ld_mmio_relaxed_sys_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_global_b64, sm_75_4661fb)
  asm volatile("ld.mmio.relaxed.sys.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.relaxed.sys.global.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_mmio_relaxed_sys_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.mmio.relaxed.sys.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.mmio.acquire.sys.global.b8 value, [addr];  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_mmio_acquire_sys_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_mmio_acquire_sys_global_b8, sm_75_afeb71)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.mmio.acquire.sys.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.mmio.acquire.sys.global.b16 value, [addr];  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_mmio_acquire_sys_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_mmio_acquire_sys_global_b16, sm_75_afeb71)
  asm volatile("ld.mmio.acquire.sys.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.acquire.sys.global.b32 value, [addr];  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_mmio_acquire_sys_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_mmio_acquire_sys_global_b32, sm_75_afeb71)
  asm volatile("ld.mmio.acquire.sys.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.acquire.sys.global.b64 value, [addr];  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_mmio_acquire_sys_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_mmio_acquire_sys_global_b64, sm_75_afeb71)
  asm volatile("ld.mmio.acquire.sys.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.acquire.sys.global.b128 value, [addr];  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN b128 ld_mmio_acquire_sys_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_mmio_acquire_sys_global_b128, sm_75_afeb71)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.mmio.acquire.sys.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.mmio.relaxed.sys.b32 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t ld_mmio_relaxed_sys_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_b32, sm_75_4661fb)
  asm volatile("ld.mmio.relaxed.sys.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.mmio.relaxed.sys.b64 value, [addr];  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint64_t ld_mmio_relaxed_sys_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_mmio_relaxed_sys_b64, sm_75_4661fb)
  asm volatile("ld.mmio.relaxed.sys.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_volatile_b8, sm_75_348112)
PTXLIB_HAS(ld_volatile_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_b128, sm_75_ab9482)
PTXLIB_HAS(ld_volatile_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_b8, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_b128, sm_75_ab9482)
PTXLIB_HAS(ld_volatile_global_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_volatile_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_volatile_shared_b8, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_b16, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_b128, sm_75_ab9482)
PTXLIB_HAS(ld_volatile_shared_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_volatile_shared_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_volatile_global_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_volatile_global_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_volatile_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_volatile_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_volatile_shared_cluster_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_volatile_shared_cluster_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_volatile_local_b32, sm_75_723c3a)
PTXLIB_HAS(ld_volatile_local_b64, sm_75_723c3a)
PTXLIB_HAS(ld_mmio_relaxed_sys_global_b8, sm_75_4661fb)
PTXLIB_HAS(ld_mmio_relaxed_sys_global_b16, sm_75_4661fb)
PTXLIB_HAS(ld_mmio_relaxed_sys_global_b32, sm_75_4661fb)
PTXLIB_HAS(ld_mmio_relaxed_sys_global_b64, sm_75_4661fb)
PTXLIB_HAS(ld_mmio_relaxed_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(ld_mmio_acquire_sys_global_b8, sm_75_afeb71)
PTXLIB_HAS(ld_mmio_acquire_sys_global_b16, sm_75_afeb71)
PTXLIB_HAS(ld_mmio_acquire_sys_global_b32, sm_75_afeb71)
PTXLIB_HAS(ld_mmio_acquire_sys_global_b64, sm_75_afeb71)
PTXLIB_HAS(ld_mmio_acquire_sys_global_b128, sm_75_afeb71)
PTXLIB_HAS(ld_mmio_relaxed_sys_b32, sm_75_4661fb)
PTXLIB_HAS(ld_mmio_relaxed_sys_b64, sm_75_4661fb)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
