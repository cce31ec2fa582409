// Written by `catalog gen` as include/ptxlib/st_generic.cuh. Do not edit.
// Stores through a generic address, whose space is found at run time.
#ifndef PTXLIB_FAMILY_ST_GENERIC_CUH
#define PTXLIB_FAMILY_ST_GENERIC_CUH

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
// Stores to memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster.

// st.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_b16, sm_75_348112)
  asm volatile("st.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_b32, sm_75_348112)
  asm volatile("st.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b32_guarded(arg::generic<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_b64, sm_75_348112)
  asm volatile("st.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// @guard st.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_b64_guarded(arg::generic<8> addr, arg::b64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.b64 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v2_b16(arg::generic<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v2_b16, sm_75_348112)
  asm volatile("st.v2.b16 [%0], {%1, %2};" : : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]) : "memory");
}

// st.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v2_b32, sm_75_348112)
  asm volatile("st.v2.b32 [%0], {%1, %2};" : : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]) : "memory");
}

// st.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v2_b64, sm_75_348112)
  asm volatile("st.v2.b64 [%0], {%1, %2};" : : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]) : "memory");
}

// st.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v4_b16(arg::generic<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v4_b16, sm_75_348112)
  asm volatile(
    "st.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v4_b32, sm_75_348112)
  asm volatile(
    "st.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_v4_b32_guarded(arg::generic<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_v4_b64(arg::generic<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_v8_b32(arg::generic<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. The L1 priority is only a hint: `evict_first` and `no_allocate` suit data that this block will not
// read again, and `evict_last` data that it reads often.

// st.L1::evict_first.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_evict_first_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_evict_first_b32, sm_75_a67527)
  asm volatile("st.L1::evict_first.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.L1::evict_first.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_evict_first_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_evict_first_v4_b32, sm_75_a67527)
  asm volatile(
    "st.L1::evict_first.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.L1::evict_last.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_evict_last_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_evict_last_b32, sm_75_a67527)
  asm volatile("st.L1::evict_last.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.L1::evict_last.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_evict_last_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_evict_last_v4_b32, sm_75_a67527)
  asm volatile(
    "st.L1::evict_last.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.L1::no_allocate.b16 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_b16, sm_75_a67527)
  asm volatile("st.L1::no_allocate.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.L1::no_allocate.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_b32, sm_75_a67527)
  asm volatile("st.L1::no_allocate.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.L1::no_allocate.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_b64, sm_75_a67527)
  asm volatile("st.L1::no_allocate.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.L1::no_allocate.v2.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_v2_b32, sm_75_a67527)
  asm volatile(
    "st.L1::no_allocate.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.L1::no_allocate.v4.b32 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_v4_b32, sm_75_a67527)
  asm volatile(
    "st.L1::no_allocate.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.L1::no_allocate.v2.b64 [addr], value;  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L1_no_allocate_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L1_no_allocate_v2_b64, sm_75_a67527)
  asm volatile(
    "st.L1::no_allocate.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. `policy` comes from `createpolicy`, and is only a hint.

// st.L2::cache_hint.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L2_cache_hint_b32(arg::generic<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "st.L2::cache_hint.b32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// st.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_L2_cache_hint_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to memory at a generic address, which other threads in the scope may be reading. `relaxed` orders nothing
// else; `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and
// shared memory alone. `addr` must be aligned to the whole access. It must lie in global memory for a 256-bit
// access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it is faster. A vector is atomic
// only element by element.

// st.relaxed.cta.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_b16, sm_75_68441c)
  asm volatile("st.relaxed.cta.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_b32, sm_75_68441c)
  asm volatile("st.relaxed.cta.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_b64, sm_75_68441c)
  asm volatile("st.relaxed.cta.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.cta.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.cta.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.gpu.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.gpu.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_b16, sm_75_68441c)
  asm volatile("st.relaxed.gpu.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.gpu.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_b32, sm_75_68441c)
  asm volatile("st.relaxed.gpu.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.gpu.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_b64, sm_75_68441c)
  asm volatile("st.relaxed.gpu.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.gpu.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.gpu.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.gpu.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.gpu.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.sys.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.sys.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_b16, sm_75_68441c)
  asm volatile("st.relaxed.sys.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.sys.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_b32, sm_75_68441c)
  asm volatile("st.relaxed.sys.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.sys.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_b64, sm_75_68441c)
  asm volatile("st.relaxed.sys.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.sys.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.relaxed.sys.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.relaxed.sys.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.sys.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.sys.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_sys_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_sys_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.sys.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_b16, sm_75_68441c)
  asm volatile("st.release.cta.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_b32, sm_75_68441c)
  asm volatile("st.release.cta.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_b64, sm_75_68441c)
  asm volatile("st.release.cta.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.cta.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.cta.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.cta.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.gpu.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.gpu.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.gpu.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_b16, sm_75_68441c)
  asm volatile("st.release.gpu.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.gpu.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_b32, sm_75_68441c)
  asm volatile("st.release.gpu.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.gpu.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_b64, sm_75_68441c)
  asm volatile("st.release.gpu.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.gpu.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.gpu.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.gpu.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.gpu.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.gpu.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.gpu.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.gpu.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.sys.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.sys.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.sys.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_b16, sm_75_68441c)
  asm volatile("st.release.sys.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.sys.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_b32, sm_75_68441c)
  asm volatile("st.release.sys.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.sys.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_b64, sm_75_68441c)
  asm volatile("st.release.sys.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.sys.b128 [addr], value;  [sm_75 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN void st_release_sys_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_b128, sm_75_e66de6)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.release.sys.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.release.sys.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.sys.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.sys.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.sys.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.sys.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_sys_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_sys_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.sys.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.gpu.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_gpu_v4_b16(arg::generic<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_gpu_v4_b16, sm_75_68441c)
  asm volatile(
    "st.relaxed.gpu.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.relaxed.cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_b32, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_b64, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.gpu.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_gpu_v4_b16(arg::generic<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_gpu_v4_b16, sm_75_68441c)
  asm volatile(
    "st.release.gpu.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.release.cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_b32, sm_90_9fb93f)
  asm volatile("st.release.cluster.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_b64, sm_90_9fb93f)
  asm volatile("st.release.cluster.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_b8, sm_75_348112)
PTXLIB_HAS(st_b16, sm_75_348112)
PTXLIB_HAS(st_b32, sm_75_348112)
PTXLIB_HAS(st_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_b64, sm_75_348112)
PTXLIB_HAS(st_b64_guarded, sm_75_348112)
PTXLIB_HAS(st_b128, sm_75_ab9482)
PTXLIB_HAS(st_v2_b16, sm_75_348112)
PTXLIB_HAS(st_v2_b32, sm_75_348112)
PTXLIB_HAS(st_v2_b64, sm_75_348112)
PTXLIB_HAS(st_v4_b16, sm_75_348112)
PTXLIB_HAS(st_v4_b32, sm_75_348112)
PTXLIB_HAS(st_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_L1_evict_first_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_evict_first_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_evict_last_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_evict_last_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_b16, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_b64, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_v2_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_v4_b32, sm_75_a67527)
PTXLIB_HAS(st_L1_no_allocate_v2_b64, sm_75_a67527)
PTXLIB_HAS(st_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(st_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_relaxed_cta_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_cta_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_b128, sm_75_ab9482)
PTXLIB_HAS(st_relaxed_gpu_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_b128, sm_75_e66de6)
PTXLIB_HAS(st_relaxed_sys_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_sys_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_b8, sm_75_68441c)
PTXLIB_HAS(st_release_cta_b16, sm_75_68441c)
PTXLIB_HAS(st_release_cta_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_cta_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_b8, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_b16, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_b64, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_b128, sm_75_ab9482)
PTXLIB_HAS(st_release_gpu_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_gpu_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_sys_b8, sm_75_68441c)
PTXLIB_HAS(st_release_sys_b16, sm_75_68441c)
PTXLIB_HAS(st_release_sys_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_b64, sm_75_68441c)
PTXLIB_HAS(st_release_sys_b128, sm_75_e66de6)
PTXLIB_HAS(st_release_sys_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_sys_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_gpu_v4_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_gpu_v4_b16, sm_75_68441c)
PTXLIB_HAS(st_release_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_b64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
