// Written by `catalog gen` as include/ptxlib/ld_cache_op.cuh. Do not edit.
// Weak loads with the legacy cache operators. New code should prefer the eviction priorities of `ld_global`.
#ifndef PTXLIB_FAMILY_LD_CACHE_OP_CUH
#define PTXLIB_FAMILY_LD_CACHE_OP_CUH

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

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. Prefer the L1 eviction
// priorities to the legacy cache operators, which are only hints and order nothing: to see another thread's writes,
// use a relaxed or acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark the data as read
// once, and `cv` fetches it again. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.ca.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_ca_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_ca_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.ca.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.ca.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_ca_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_ca_b16, sm_75_348112)
  asm volatile("ld.global.ca.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_ca_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_ca_b32, sm_75_348112)
  asm volatile("ld.global.ca.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_ca_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_ca_b64, sm_75_348112)
  asm volatile("ld.global.ca.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_ca_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_v2_b32, sm_75_348112)
  asm volatile("ld.global.ca.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.ca.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_ca_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_ca_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.ca.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_ca_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_v2_b64, sm_75_348112)
  asm volatile("ld.global.ca.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_ca_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.ca.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_cg_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cg_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.cg.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.cg.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_cg_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cg_b16, sm_75_348112)
  asm volatile("ld.global.cg.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cg_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cg_b32, sm_75_348112)
  asm volatile("ld.global.cg.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.cg.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_cg_b32_guarded(arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_cg_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.cg.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.cg.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_cg_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_cg_b64, sm_75_348112)
  asm volatile("ld.global.cg.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cg_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_v2_b32, sm_75_348112)
  asm volatile("ld.global.cg.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.cg.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_cg_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_cg_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.cg.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.cg.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.cg.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.cg.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_cg_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_cg_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.cg.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.cg.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_cg_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_cg_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.cg.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cg_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_v2_b64, sm_75_348112)
  asm volatile("ld.global.cg.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_cg_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.cg.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_cs_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cs_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.cs.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.cs.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_cs_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cs_b16, sm_75_348112)
  asm volatile("ld.global.cs.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cs_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cs_b32, sm_75_348112)
  asm volatile("ld.global.cs.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_cs_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_cs_b64, sm_75_348112)
  asm volatile("ld.global.cs.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cs_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_v2_b32, sm_75_348112)
  asm volatile("ld.global.cs.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.cs.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_cs_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_cs_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.cs.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cs_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_v2_b64, sm_75_348112)
  asm volatile("ld.global.cs.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_cs_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.cs.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.lu.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_lu_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_lu_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.lu.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.lu.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_lu_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_lu_b16, sm_75_348112)
  asm volatile("ld.global.lu.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.lu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_lu_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_lu_b32, sm_75_348112)
  asm volatile("ld.global.lu.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.lu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_lu_b32_guarded(arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_lu_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.lu.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.lu.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_lu_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_lu_b64, sm_75_348112)
  asm volatile("ld.global.lu.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.lu.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_lu_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_lu_v2_b32, sm_75_348112)
  asm volatile("ld.global.lu.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.lu.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_lu_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_lu_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.lu.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.lu.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_lu_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_lu_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.lu.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.lu.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void ld_global_lu_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_lu_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.lu.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.lu.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_lu_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_lu_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.lu.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.lu.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_lu_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_lu_v2_b64, sm_75_348112)
  asm volatile("ld.global.lu.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.lu.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_lu_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_lu_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.lu.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cv.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_cv_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cv_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.cv.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.cv.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_cv_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cv_b16, sm_75_348112)
  asm volatile("ld.global.cv.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cv.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cv_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cv_b32, sm_75_348112)
  asm volatile("ld.global.cv.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cv.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_cv_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_cv_b64, sm_75_348112)
  asm volatile("ld.global.cv.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cv.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cv_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cv_v2_b32, sm_75_348112)
  asm volatile("ld.global.cv.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cv.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cv_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cv_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.cv.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cv.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_cv_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_cv_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.cv.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cv.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cv_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cv_v2_b64, sm_75_348112)
  asm volatile("ld.global.cv.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cv.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_cv_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cv_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.cv.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_ca_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_ca_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.ca.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.v2.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 2> ld_global_ca_v2_b8(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "ld.global.ca.v2.b8 {_value_0, _value_1}, [%2];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ld.global.ca.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_ca_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_v2_b16, sm_75_348112)
  asm volatile("ld.global.ca.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.v4.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> ld_global_ca_v4_b8(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "ld.global.ca.v4.b8 {_value_0, _value_1, _value_2, _value_3}, [%4];\n"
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

// ld.global.ca.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_ca_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_v4_b16, sm_75_348112)
  asm volatile(
    "ld.global.ca.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_cg_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_cg_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.cg.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.v2.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 2> ld_global_cg_v2_b8(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "ld.global.cg.v2.b8 {_value_0, _value_1}, [%2];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ld.global.cg.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_cg_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_v2_b16, sm_75_348112)
  asm volatile("ld.global.cg.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.v4.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> ld_global_cg_v4_b8(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "ld.global.cg.v4.b8 {_value_0, _value_1, _value_2, _value_3}, [%4];\n"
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

// ld.global.cg.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_cg_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_v4_b16, sm_75_348112)
  asm volatile(
    "ld.global.cg.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_cs_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_cs_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.cs.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.v2.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 2> ld_global_cs_v2_b8(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "ld.global.cs.v2.b8 {_value_0, _value_1}, [%2];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// ld.global.cs.v2.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> ld_global_cs_v2_b16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_v2_b16, sm_75_348112)
  asm volatile("ld.global.cs.v2.b16 {%0, %1}, [%2];" : "=h"(value[0]), "=h"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.v4.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 4> ld_global_cs_v4_b8(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "ld.global.cs.v4.b8 {_value_0, _value_1, _value_2, _value_3}, [%4];\n"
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

// ld.global.cs.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_global_cs_v4_b16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_v4_b16, sm_75_348112)
  asm volatile(
    "ld.global.cs.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. Prefer the L1 eviction
// priorities to the legacy cache operators, which are only hints and order nothing: to see another thread's writes,
// use a relaxed or acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark the data as read
// once, and `cv` fetches it again. The prefetch size hints that L2 fetch a larger block, to which `addr` need not
// be aligned. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.ca.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_ca_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.ca.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_ca_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.ca.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.ca.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_ca_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.ca.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_ca_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.ca.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_ca_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.ca.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.ca.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_ca_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.ca.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cg_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.cg.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cg_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cg.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cg.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cg_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.cg.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cg_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.cg.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cg_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cg.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cg.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cg_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.cg.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cs_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.cs.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cs_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cs.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cs.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cs_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.cs.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cs_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.cs.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cs_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cs.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cs.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cs_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.cs.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from global memory, with no ordering. `addr` must be aligned to the whole access. Prefer the L1 eviction
// priorities to the legacy cache operators, which are only hints and order nothing: to see another thread's writes,
// use a relaxed or acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark the data as read
// once, and `cv` fetches it again. `policy` comes from `createpolicy`, and is only a hint. A scalar `s8` or `s16`
// has its sign extended to 32 bits.

// ld.global.ca.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.ca.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.cg.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cg.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.cs.L2::cache_hint.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_L2_cache_hint_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cs.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. Prefer the L1 eviction priorities to the legacy cache operators, which are only hints and order
// nothing: to see another thread's writes, use a relaxed or acquire load. `ca` caches at every level, `cg` in L2
// alone, `cs` and `lu` mark the data as read once, and `cv` fetches it again. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.ca.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_ca_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_ca_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.ca.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.ca.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_ca_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_ca_b16, sm_75_348112)
  asm volatile("ld.ca.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.ca.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_ca_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_ca_b32, sm_75_348112)
  asm volatile("ld.ca.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.ca.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_ca_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_ca_b64, sm_75_348112)
  asm volatile("ld.ca.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.ca.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_ca_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_ca_v2_b32, sm_75_348112)
  asm volatile("ld.ca.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.ca.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_ca_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_ca_v4_b32, sm_75_348112)
  asm volatile(
    "ld.ca.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.ca.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_ca_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_ca_v2_b64, sm_75_348112)
  asm volatile("ld.ca.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_cg_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cg_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.cg.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.cg.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_cg_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cg_b16, sm_75_348112)
  asm volatile("ld.cg.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_cg_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_cg_b32, sm_75_348112)
  asm volatile("ld.cg.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_cg_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_cg_b64, sm_75_348112)
  asm volatile("ld.cg.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_cg_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_cg_v2_b32, sm_75_348112)
  asm volatile("ld.cg.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_cg_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_cg_v4_b32, sm_75_348112)
  asm volatile(
    "ld.cg.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.cg.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_cg_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_cg_v2_b64, sm_75_348112)
  asm volatile("ld.cg.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cs.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_cs_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cs_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.cs.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.cs.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_cs_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cs_b16, sm_75_348112)
  asm volatile("ld.cs.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cs.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_cs_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_cs_b32, sm_75_348112)
  asm volatile("ld.cs.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cs.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_cs_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_cs_b64, sm_75_348112)
  asm volatile("ld.cs.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cs.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_cs_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_cs_v2_b32, sm_75_348112)
  asm volatile("ld.cs.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cs.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_cs_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_cs_v4_b32, sm_75_348112)
  asm volatile(
    "ld.cs.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.cs.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_cs_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_cs_v2_b64, sm_75_348112)
  asm volatile("ld.cs.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cv.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_cv_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cv_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.cv.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.cv.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_cv_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_cv_b16, sm_75_348112)
  asm volatile("ld.cv.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cv.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_cv_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_cv_b32, sm_75_348112)
  asm volatile("ld.cv.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cv.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_cv_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_cv_b64, sm_75_348112)
  asm volatile("ld.cv.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cv.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_cv_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_cv_v2_b32, sm_75_348112)
  asm volatile("ld.cv.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cv.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_cv_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_cv_v4_b32, sm_75_348112)
  asm volatile(
    "ld.cv.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.cv.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_cv_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_cv_v2_b64, sm_75_348112)
  asm volatile("ld.cv.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.cg.v4.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> ld_cg_v4_b16(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(ld_cg_v4_b16, sm_75_348112)
  asm volatile(
    "ld.cg.v4.b16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads from this thread's local memory, with no ordering. `addr` must be aligned to the whole access. Prefer the
// L1 eviction priorities to the legacy cache operators, which are only hints and order nothing: to see another
// thread's writes, use a relaxed or acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark
// the data as read once, and `cv` fetches it again. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.local.lu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_local_lu_b32(arg::const_local<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_local_lu_b32, sm_75_348112)
  asm volatile("ld.local.lu.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. Prefer the L1 eviction priorities to the
// legacy cache operators, which are only hints and order nothing: to see another thread's writes, use a relaxed or
// acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark the data as read once, and `cv`
// fetches it again. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.ca.nc.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_ca_nc_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.ca.nc.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.ca.nc.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_ca_nc_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_b16, sm_75_348112)
  asm volatile("ld.global.ca.nc.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.nc.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_ca_nc_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_b32, sm_75_348112)
  asm volatile("ld.global.ca.nc.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.nc.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_ca_nc_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_b64, sm_75_348112)
  asm volatile("ld.global.ca.nc.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.nc.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_ca_nc_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_v2_b32, sm_75_348112)
  asm volatile("ld.global.ca.nc.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.ca.nc.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_nc_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.ca.nc.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.nc.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_ca_nc_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_v2_b64, sm_75_348112)
  asm volatile("ld.global.ca.nc.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.nc.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_cg_nc_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.cg.nc.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.cg.nc.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_cg_nc_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_b16, sm_75_348112)
  asm volatile("ld.global.cg.nc.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.nc.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cg_nc_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_b32, sm_75_348112)
  asm volatile("ld.global.cg.nc.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.nc.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_cg_nc_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_b64, sm_75_348112)
  asm volatile("ld.global.cg.nc.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.nc.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cg_nc_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_v2_b32, sm_75_348112)
  asm volatile("ld.global.cg.nc.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cg.nc.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_nc_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.cg.nc.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.nc.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cg_nc_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_v2_b64, sm_75_348112)
  asm volatile("ld.global.cg.nc.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.nc.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_cs_nc_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.cs.nc.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.cs.nc.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_cs_nc_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_b16, sm_75_348112)
  asm volatile("ld.global.cs.nc.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.nc.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_cs_nc_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_b32, sm_75_348112)
  asm volatile("ld.global.cs.nc.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.nc.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_cs_nc_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_b64, sm_75_348112)
  asm volatile("ld.global.cs.nc.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.nc.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_cs_nc_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_v2_b32, sm_75_348112)
  asm volatile("ld.global.cs.nc.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.cs.nc.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_nc_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_v4_b32, sm_75_348112)
  asm volatile(
    "ld.global.cs.nc.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.nc.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_cs_nc_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_v2_b64, sm_75_348112)
  asm volatile("ld.global.cs.nc.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. Prefer the L1 eviction priorities to the
// legacy cache operators, which are only hints and order nothing: to see another thread's writes, use a relaxed or
// acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu` mark the data as read once, and `cv`
// fetches it again. The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned. A
// scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.ca.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_nc_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.ca.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.ca.nc.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_ca_nc_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_ca_nc_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.ca.nc.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_nc_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cg.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cg.nc.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cg_nc_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cg_nc_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cg.nc.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_nc_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.cs.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.cs.nc.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_cs_nc_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_cs_nc_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.cs.nc.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_global_ca_b8, sm_75_348112)
PTXLIB_HAS(ld_global_ca_b16, sm_75_348112)
PTXLIB_HAS(ld_global_ca_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_b64, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_ca_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cg_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cg_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cg_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_cg_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cg_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cs_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cs_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cs_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cs_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_lu_b8, sm_75_348112)
PTXLIB_HAS(ld_global_lu_b16, sm_75_348112)
PTXLIB_HAS(ld_global_lu_b32, sm_75_348112)
PTXLIB_HAS(ld_global_lu_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_lu_b64, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_lu_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_lu_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cv_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cv_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cv_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cv_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cv_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cv_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cv_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_cv_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cv_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_ca_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_ca_v2_b8, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v4_b8, sm_75_348112)
PTXLIB_HAS(ld_global_ca_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cg_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_cg_v2_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v4_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cg_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cs_b128, sm_75_ab9482)
PTXLIB_HAS(ld_global_cs_v2_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v2_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v4_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cs_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_global_ca_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_ca_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_ca_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_ca_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_ca_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_ca_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_ca_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_ca_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cg_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cg_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cg_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cg_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cs_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cs_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cs_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cs_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_ca_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_ca_b8, sm_75_348112)
PTXLIB_HAS(ld_ca_b16, sm_75_348112)
PTXLIB_HAS(ld_ca_b32, sm_75_348112)
PTXLIB_HAS(ld_ca_b64, sm_75_348112)
PTXLIB_HAS(ld_ca_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_ca_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_ca_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_cg_b8, sm_75_348112)
PTXLIB_HAS(ld_cg_b16, sm_75_348112)
PTXLIB_HAS(ld_cg_b32, sm_75_348112)
PTXLIB_HAS(ld_cg_b64, sm_75_348112)
PTXLIB_HAS(ld_cg_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_cg_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_cg_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_cs_b8, sm_75_348112)
PTXLIB_HAS(ld_cs_b16, sm_75_348112)
PTXLIB_HAS(ld_cs_b32, sm_75_348112)
PTXLIB_HAS(ld_cs_b64, sm_75_348112)
PTXLIB_HAS(ld_cs_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_cs_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_cs_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_cv_b8, sm_75_348112)
PTXLIB_HAS(ld_cv_b16, sm_75_348112)
PTXLIB_HAS(ld_cv_b32, sm_75_348112)
PTXLIB_HAS(ld_cv_b64, sm_75_348112)
PTXLIB_HAS(ld_cv_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_cv_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_cv_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_cg_v4_b16, sm_75_348112)
PTXLIB_HAS(ld_local_lu_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_b8, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_b16, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_b64, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cg_nc_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_b8, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_b16, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_b64, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_v2_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_v4_b32, sm_75_348112)
PTXLIB_HAS(ld_global_cs_nc_v2_b64, sm_75_348112)
PTXLIB_HAS(ld_global_ca_nc_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_ca_nc_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cg_nc_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cg_nc_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_cs_nc_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_cs_nc_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
