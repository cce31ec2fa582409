// Written by `catalog gen` as include/ptxlib/st_volatile.cuh. Do not edit.
// Stores that are never merged or dropped, for flags and for memory-mapped devices.
#ifndef PTXLIB_FAMILY_ST_VOLATILE_CUH
#define PTXLIB_FAMILY_ST_VOLATILE_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Stores to memory at a generic address every time, like a relaxed store at system scope. It is never merged or
// dropped, but orders no other access: to publish data behind a flag, use a release store. `addr` must be aligned
// to the whole access. It must lie in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier.
// Where the space is known, naming it is faster. A vector is atomic only element by element.

// st.volatile.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.volatile.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.volatile.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_b16, sm_75_348112)
  asm volatile("st.volatile.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.volatile.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_b32, sm_75_348112)
  asm volatile("st.volatile.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.volatile.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_b64, sm_75_348112)
  asm volatile("st.volatile.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.volatile.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_volatile_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.volatile.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.volatile.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_v2_b32, sm_75_348112)
  asm volatile(
    "st.volatile.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.volatile.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_v4_b32, sm_75_348112)
  asm volatile(
    "st.volatile.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.volatile.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_v2_b64, sm_75_348112)
  asm volatile(
    "st.volatile.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.volatile.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_v2_b16(arg::generic<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_v2_b16, sm_75_348112)
  asm volatile(
    "st.volatile.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.volatile.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_v4_b16(arg::generic<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_v4_b16, sm_75_348112)
  asm volatile(
    "st.volatile.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory every time, like a relaxed store at system scope. It is never merged or dropped, but
// orders no other access: to publish data behind a flag, use a release store. `addr` must be aligned to the whole
// access. A vector is atomic only element by element.

// st.volatile.global.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.volatile.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.volatile.global.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_b16, sm_75_348112)
  asm volatile("st.volatile.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.volatile.global.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_b32, sm_75_348112)
  asm volatile("st.volatile.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.volatile.global.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_b64, sm_75_348112)
  asm volatile("st.volatile.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.volatile.global.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.volatile.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.volatile.global.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v2_b32, sm_75_348112)
  asm volatile(
    "st.volatile.global.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.volatile.global.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v4_b32, sm_75_348112)
  asm volatile(
    "st.volatile.global.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.volatile.global.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v2_b64, sm_75_348112)
  asm volatile(
    "st.volatile.global.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.volatile.global.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v2_b16, sm_75_348112)
  asm volatile(
    "st.volatile.global.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.volatile.global.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v4_b16, sm_75_348112)
  asm volatile(
    "st.volatile.global.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.volatile.global.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.volatile.global.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.volatile.global.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_volatile_global_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_global_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.volatile.global.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to this block's shared memory every time, like a relaxed store at system scope. It is never merged or
// dropped, but orders no other access: to publish data behind a flag, use a release store. `addr` must be aligned
// to the whole access. A vector is atomic only element by element.

// st.volatile.shared.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_b8(arg::shared<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.volatile.shared.b8 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.volatile.shared.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_b16(arg::shared<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_b16, sm_75_348112)
  asm volatile("st.volatile.shared.b16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// st.volatile.shared.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_b32, sm_75_348112)
  asm volatile("st.volatile.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.volatile.shared.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_b64, sm_75_348112)
  asm volatile("st.volatile.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.volatile.shared.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_b128(arg::shared<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.volatile.shared.b128 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.volatile.shared.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_v2_b32(arg::shared<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_v2_b32, sm_75_348112)
  asm volatile(
    "st.volatile.shared.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.volatile.shared.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_v4_b32(arg::shared<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_v4_b32, sm_75_348112)
  asm volatile(
    "st.volatile.shared.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.volatile.shared.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_v2_b64(arg::shared<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_v2_b64, sm_75_348112)
  asm volatile(
    "st.volatile.shared.v2.b64 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to the shared memory of any block in the cluster every time, like a relaxed store at system scope. It is
// never merged or dropped, but orders no other access: to publish data behind a flag, use a release store. `addr`
// must be aligned to the whole access. It usually comes from `mapa`, and its block must have started and not yet
// exited. A vector is atomic only element by element.

// st.volatile.shared::cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_cluster_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("st.volatile.shared::cluster.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.volatile.shared::cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_cluster_b64(arg::cluster<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("st.volatile.shared::cluster.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.volatile.shared::cluster.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_cluster_v2_b32(arg::cluster<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_cluster_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.volatile.shared::cluster.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.volatile.shared::cluster.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_volatile_shared_cluster_v4_b32(arg::cluster<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_shared_cluster_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.volatile.shared::cluster.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to this thread's local memory every time, like a relaxed store at system scope. It is never merged or
// dropped, but orders no other access: to publish data behind a flag, use a release store. `addr` must be aligned
// to the whole access. A vector is atomic only element by element.

// st.volatile.local.b32 [addr], value;  [sm_75 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void st_volatile_local_b32(arg::local<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_local_b32, sm_75_723c3a)
  asm volatile("st.volatile.local.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.volatile.local.b64 [addr], value;  [sm_75 and later, PTX 9.1]
template <class Late = void>
PTXLIB_FN void st_volatile_local_b64(arg::local<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_volatile_local_b64, sm_75_723c3a)
  asm volatile("st.volatile.local.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Writes a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
// access. `release` also orders this thread's earlier accesses before the write.

// st.mmio.relaxed.sys.global.b8 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_global_b8, sm_75_4661fb)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.mmio.relaxed.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.mmio.relaxed.sys.global.b16 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_global_b16, sm_75_4661fb)
  asm volatile("st.mmio.relaxed.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.mmio.relaxed.sys.global.b32 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_global_b32, sm_75_4661fb)
  asm volatile("st.mmio.relaxed.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.mmio.relaxed.sys.global.b64 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_global_b64, sm_75_4661fb)
  asm volatile("st.mmio.relaxed.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.mmio.relaxed.sys.global.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_global_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.mmio.relaxed.sys.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.mmio.release.sys.global.b8 [addr], value;  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void st_mmio_release_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_release_sys_global_b8, sm_75_afeb71)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.mmio.release.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.mmio.release.sys.global.b16 [addr], value;  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void st_mmio_release_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_release_sys_global_b16, sm_75_afeb71)
  asm volatile("st.mmio.release.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.mmio.release.sys.global.b32 [addr], value;  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void st_mmio_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_release_sys_global_b32, sm_75_afeb71)
  asm volatile("st.mmio.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.mmio.release.sys.global.b64 [addr], value;  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void st_mmio_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_release_sys_global_b64, sm_75_afeb71)
  asm volatile("st.mmio.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.mmio.release.sys.global.b128 [addr], value;  [sm_75 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void st_mmio_release_sys_global_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_release_sys_global_b128, sm_75_afeb71)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.mmio.release.sys.global.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.mmio.relaxed.sys.b32 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_b32, sm_75_4661fb)
  asm volatile("st.mmio.relaxed.sys.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.mmio.relaxed.sys.b64 [addr], value;  [sm_75 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN void st_mmio_relaxed_sys_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_mmio_relaxed_sys_b64, sm_75_4661fb)
  asm volatile("st.mmio.relaxed.sys.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_volatile_b8, sm_75_348112)
PTXLIB_HAS(st_volatile_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_b128, sm_75_ab9482)
PTXLIB_HAS(st_volatile_v2_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_v4_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_v2_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_v2_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_v4_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_global_b8, sm_75_348112)
PTXLIB_HAS(st_volatile_global_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_global_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_global_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_global_b128, sm_75_ab9482)
PTXLIB_HAS(st_volatile_global_v2_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_global_v4_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_global_v2_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_global_v2_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_global_v4_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_global_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_volatile_global_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_volatile_shared_b8, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_b16, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_b128, sm_75_ab9482)
PTXLIB_HAS(st_volatile_shared_v2_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_v4_b32, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_v2_b64, sm_75_348112)
PTXLIB_HAS(st_volatile_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_volatile_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(st_volatile_shared_cluster_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_volatile_shared_cluster_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_volatile_local_b32, sm_75_723c3a)
PTXLIB_HAS(st_volatile_local_b64, sm_75_723c3a)
PTXLIB_HAS(st_mmio_relaxed_sys_global_b8, sm_75_4661fb)
PTXLIB_HAS(st_mmio_relaxed_sys_global_b16, sm_75_4661fb)
PTXLIB_HAS(st_mmio_relaxed_sys_global_b32, sm_75_4661fb)
PTXLIB_HAS(st_mmio_relaxed_sys_global_b64, sm_75_4661fb)
PTXLIB_HAS(st_mmio_relaxed_sys_global_b128, sm_75_e66de6)
PTXLIB_HAS(st_mmio_release_sys_global_b8, sm_75_afeb71)
PTXLIB_HAS(st_mmio_release_sys_global_b16, sm_75_afeb71)
PTXLIB_HAS(st_mmio_release_sys_global_b32, sm_75_afeb71)
PTXLIB_HAS(st_mmio_release_sys_global_b64, sm_75_afeb71)
PTXLIB_HAS(st_mmio_release_sys_global_b128, sm_75_afeb71)
PTXLIB_HAS(st_mmio_relaxed_sys_b32, sm_75_4661fb)
PTXLIB_HAS(st_mmio_relaxed_sys_b64, sm_75_4661fb)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
