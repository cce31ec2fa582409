// Written by `catalog gen` as include/ptxlib/ldu.cuh. Do not edit.
// Loads of read-only data that a whole warp takes from one address.
#ifndef PTXLIB_FAMILY_LDU_CUH
#define PTXLIB_FAMILY_LDU_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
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

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data from an address that is the same across the warp. Nothing may write the data while
// the kernel runs. `addr` must be aligned to the whole access. A scalar `s8` or `s16` has its sign extended to 32
// bits.

// ldu.global.b8 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint8_t ldu_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ldu_global_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ldu.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ldu.global.b16 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t ldu_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ldu_global_b16, sm_75_348112)
  asm volatile("ldu.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.global.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ldu_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ldu_global_b32, sm_75_348112)
  asm volatile("ldu.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.global.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ldu_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ldu_global_b64, sm_75_348112)
  asm volatile("ldu.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.global.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ldu_global_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ldu_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ldu.global.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ldu.global.v2.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldu_global_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ldu_global_v2_b32, sm_75_348112)
  asm volatile("ldu.global.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.global.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldu_global_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ldu_global_v4_b32, sm_75_348112)
  asm volatile(
    "ldu.global.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ldu.global.v2.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ldu_global_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ldu_global_v2_b64, sm_75_348112)
  asm volatile("ldu.global.v2.b64 {%0, %1}, [%2];" : "=l"(value[0]), "=l"(value[1]) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ldu_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ldu_b32, sm_75_348112)
  asm volatile("ldu.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.b64 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ldu_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ldu_b64, sm_75_348112)
  asm volatile("ldu.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ldu.v4.b32 value, [addr];  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldu_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ldu_v4_b32, sm_75_348112)
  asm volatile(
    "ldu.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ldu_global_b8, sm_75_348112)
PTXLIB_HAS(ldu_global_b16, sm_75_348112)
PTXLIB_HAS(ldu_global_b32, sm_75_348112)
PTXLIB_HAS(ldu_global_b64, sm_75_348112)
PTXLIB_HAS(ldu_global_b128, sm_75_ab9482)
PTXLIB_HAS(ldu_global_v2_b32, sm_75_348112)
PTXLIB_HAS(ldu_global_v4_b32, sm_75_348112)
PTXLIB_HAS(ldu_global_v2_b64, sm_75_348112)
PTXLIB_HAS(ldu_b32, sm_75_348112)
PTXLIB_HAS(ldu_b64, sm_75_348112)
PTXLIB_HAS(ldu_v4_b32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
