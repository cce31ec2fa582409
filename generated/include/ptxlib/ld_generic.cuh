// Written by `catalog gen` as include/ptxlib/ld_generic.cuh. Do not edit.
// Loads through a generic address, whose space is found at run time.
#ifndef PTXLIB_FAMILY_LD_GENERIC_CUH
#define PTXLIB_FAMILY_LD_GENERIC_CUH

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

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_83c5cc
#define PTXLIB_NEEDS_sm_75_83c5cc "sm_75 and later, PTX 7.4"
PTXLIB_GATE(sm_75_83c5cc,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_75 | sm_80 | sm_86>)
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
// Loads from memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_b16, sm_75_348112)
  asm volatile("ld.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_b32, sm_75_348112)
  asm volatile("ld.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_b32_guarded(arg::inout<arg::b32> value, arg::const_generic<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_b64, sm_75_348112)
  asm volatile("ld.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_b64_guarded(arg::inout<arg::b64> value, arg::const_generic<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.b64 %0, [%1];\n"
    "}"
    : "+l"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.s8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_s8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_s8, sm_75_348112)
  asm volatile("ld.s8 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.s16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_s16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_s16, sm_75_348112)
  asm volatile("ld.s16 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_v2_b16(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_v2_b16, sm_75_348112)
  asm volatile("ld.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_v2_b32, sm_75_348112)
  asm volatile("ld.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_v2_b64, sm_75_348112)
  asm volatile("ld.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_v4_b16(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_v4_b16, sm_75_348112)
  asm volatile(
    "ld.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_v4_b32, sm_75_348112)
  asm volatile(
    "ld.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_v4_b32_guarded(arg::inout<arg::b32, 4> value, arg::const_generic<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_v4_b64(arg::const_generic<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_v8_b32(arg::const_generic<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. The L1 priority is only a hint: `evict_first` and `no_allocate` suit data that this block will not
// read again, and `evict_last` data that it reads often. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.L1::evict_first.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_L1_evict_first_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_L1_evict_first_b32, sm_75_a67527)
  asm volatile("ld.L1::evict_first.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.L1::evict_first.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L1_evict_first_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.L1::evict_first.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.L1::evict_last.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_L1_evict_last_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_L1_evict_last_b32, sm_75_a67527)
  asm volatile("ld.L1::evict_last.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.L1::evict_last.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L1_evict_last_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.L1::evict_last.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.L1::no_allocate.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_L1_no_allocate_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("ld.L1::no_allocate.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.L1::no_allocate.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_L1_no_allocate_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("ld.L1::no_allocate.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.L1::no_allocate.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_L1_no_allocate_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("ld.L1::no_allocate.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.L1::no_allocate.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_L1_no_allocate_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "ld.L1::no_allocate.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.L1::no_allocate.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L1_no_allocate_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "ld.L1::no_allocate.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.L1::no_allocate.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_L1_no_allocate_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "ld.L1::no_allocate.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. `policy` comes from `createpolicy`, and is only a hint. A scalar `s8` or `s16` has its sign extended
// to 32 bits.

// ld.L2::cache_hint.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_L2_cache_hint_b32(arg::const_generic<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_L2_cache_hint_b32, sm_80_142b65)
  asm volatile("ld.L2::cache_hint.b32 %0, [%1], %2;" : "=r"(value) : "l"(addr.bits), "l"(policy.bits) : "memory");
  return value;
}

// ld.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L2_cache_hint_v4_b32(arg::const_generic<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned. A scalar
// `s8` or `s16` has its sign extended to 32 bits.

// ld.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L2_128B_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_L2_256B_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address, which other threads in the scope may be writing. `relaxed` orders nothing
// else; after an `acquire` that reads a released value, this thread sees what the writer did before its release.
// Both are for global and shared memory alone. No clobber protects `__restrict__` data: a read through such a
// pointer after an acquire can become `ld.global.nc` and return stale data. `addr` must be aligned to the whole
// access. It must lie in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space
// is known, naming it is faster. A vector is atomic only element by element. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.relaxed.cta.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_cta_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.cta.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.cta.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_cta_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_b16, sm_75_68441c)
  asm volatile("ld.relaxed.cta.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cta_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_b32, sm_75_68441c)
  asm volatile("ld.relaxed.cta.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cta_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_b64, sm_75_68441c)
  asm volatile("ld.relaxed.cta.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_cta_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.cta.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_cta_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_v2_b32, sm_75_68441c)
  asm volatile("ld.relaxed.cta.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cta.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_cta_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.cta.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cta.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_cta_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_cta_v2_b64, sm_75_68441c)
  asm volatile("ld.relaxed.cta.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_gpu_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.gpu.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.gpu.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_gpu_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_b16, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_gpu_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_b32, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_gpu_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_b64, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_gpu_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.gpu.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_gpu_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_v2_b32, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_gpu_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.gpu.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.gpu.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_gpu_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_v2_b64, sm_75_68441c)
  asm volatile("ld.relaxed.gpu.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_relaxed_sys_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.relaxed.sys.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.relaxed.sys.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_relaxed_sys_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_b16, sm_75_68441c)
  asm volatile("ld.relaxed.sys.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_sys_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_b32, sm_75_68441c)
  asm volatile("ld.relaxed.sys.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_sys_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_b64, sm_75_68441c)
  asm volatile("ld.relaxed.sys.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_relaxed_sys_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.relaxed.sys.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_relaxed_sys_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_v2_b32, sm_75_68441c)
  asm volatile("ld.relaxed.sys.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.sys.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_relaxed_sys_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.relaxed.sys.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.sys.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_relaxed_sys_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_relaxed_sys_v2_b64, sm_75_68441c)
  asm volatile("ld.relaxed.sys.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_cta_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.cta.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.cta.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_cta_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_b16, sm_75_68441c)
  asm volatile("ld.acquire.cta.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_b32, sm_75_68441c)
  asm volatile("ld.acquire.cta.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_b64, sm_75_68441c)
  asm volatile("ld.acquire.cta.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_cta_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_cta_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.cta.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_cta_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_v2_b32, sm_75_68441c)
  asm volatile("ld.acquire.cta.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cta.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_cta_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.cta.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_cta_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_cta_v2_b64, sm_75_68441c)
  asm volatile("ld.acquire.cta.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_gpu_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.gpu.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.gpu.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_gpu_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_b16, sm_75_68441c)
  asm volatile("ld.acquire.gpu.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_b32, sm_75_68441c)
  asm volatile("ld.acquire.gpu.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_b64, sm_75_68441c)
  asm volatile("ld.acquire.gpu.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_gpu_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.gpu.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_gpu_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_v2_b32, sm_75_68441c)
  asm volatile("ld.acquire.gpu.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_gpu_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.gpu.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_gpu_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_v2_b64, sm_75_68441c)
  asm volatile("ld.acquire.gpu.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_acquire_sys_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.acquire.sys.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.acquire.sys.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_acquire_sys_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_b16, sm_75_68441c)
  asm volatile("ld.acquire.sys.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_b32, sm_75_68441c)
  asm volatile("ld.acquire.sys.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_b64, sm_75_68441c)
  asm volatile("ld.acquire.sys.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.b128 value, [addr];  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 ld_acquire_sys_b128(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_acquire_sys_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.acquire.sys.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_acquire_sys_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_v2_b32, sm_75_68441c)
  asm volatile("ld.acquire.sys.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.sys.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_acquire_sys_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_v4_b32, sm_75_68441c)
  asm volatile(
    "ld.acquire.sys.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_acquire_sys_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_acquire_sys_v2_b64, sm_75_68441c)
  asm volatile("ld.acquire.sys.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.gpu.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_relaxed_gpu_v4_b16(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_relaxed_gpu_v4_b16, sm_75_68441c)
  asm volatile(
    "ld.relaxed.gpu.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.relaxed.cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_relaxed_cluster_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.relaxed.cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_relaxed_cluster_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_relaxed_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.relaxed.cluster.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.gpu.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_acquire_gpu_v4_b16(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_v4_b16, sm_75_68441c)
  asm volatile(
    "ld.acquire.gpu.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.acquire.cluster.b32 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cluster_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_b32, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.acquire.cluster.b64 value, [addr];  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cluster_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cluster_b64, sm_90_9fb93f)
  asm volatile("ld.acquire.cluster.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_b8, sm_75_348112)
PTXLIB_HAS(ld_b16, sm_75_348112)
PTXLIB_HAS(ld_b32, sm_75_348112)
PTXLIB_HAS(ld_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_b64, sm_75_348112)
PTXLIB_HAS(ld_b64_guarded, sm_75_348112)
PTXLIB_HAS(ld_b128, sm_75_ab9482)
PTXLIB_HAS(ld_s8, sm_75_348112)
PTXLIB_HAS(ld_s16, sm_75_348112)
PTXLIB_HAS(ld_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(ld_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(ld_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(ld_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_relaxed_cta_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_cta_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cta_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_b128, sm_75_ab9482)
PTXLIB_HAS(ld_relaxed_gpu_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_b8, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_b128, sm_75_e66de6)
PTXLIB_HAS(ld_relaxed_sys_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_sys_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_cta_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_b128, sm_75_ab9482)
PTXLIB_HAS(ld_acquire_gpu_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_b8, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_b64, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_b128, sm_75_e66de6)
PTXLIB_HAS(ld_acquire_sys_v2_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_v4_b32, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_v2_b64, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_gpu_v4_b16, sm_75_68441c)
PTXLIB_HAS(ld_relaxed_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_relaxed_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_gpu_v4_b16, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(ld_acquire_cluster_b64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
