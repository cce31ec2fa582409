// Written by `catalog gen` as include/ptxlib/st_local.cuh. Do not edit.
// Stores to a thread's local memory.
#ifndef PTXLIB_FAMILY_ST_LOCAL_CUH
#define PTXLIB_FAMILY_ST_LOCAL_CUH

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
// Stores to this thread's local memory, with no ordering. `addr` must be aligned to the whole access.

// st.local.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_b8(arg::local<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.local.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.local.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_b16(arg::local<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_b16, sm_75_348112)
  asm volatile("st.local.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.local.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_b32(arg::local<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_b32, sm_75_348112)
  asm volatile("st.local.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.local.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_b64(arg::local<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_b64, sm_75_348112)
  asm volatile("st.local.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.local.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_local_b128(arg::local<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.local.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.local.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_v2_b32(arg::local<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_v2_b32, sm_75_348112)
  asm volatile(
    "st.local.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.local.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_v4_b32(arg::local<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_v4_b32, sm_75_348112)
  asm volatile(
    "st.local.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.local.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_local_v2_b64(arg::local<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_local_v2_b64, sm_75_348112)
  asm volatile(
    "st.local.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_local_b8, sm_75_348112)
PTXLIB_HAS(st_local_b16, sm_75_348112)
PTXLIB_HAS(st_local_b32, sm_75_348112)
PTXLIB_HAS(st_local_b64, sm_75_348112)
PTXLIB_HAS(st_local_b128, sm_75_ab9482)
PTXLIB_HAS(st_local_v2_b32, sm_75_348112)
PTXLIB_HAS(st_local_v4_b32, sm_75_348112)
PTXLIB_HAS(st_local_v2_b64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
