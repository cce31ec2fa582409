// Written by `catalog gen` as include/ptxlib/st_shared.cuh. Do not edit.
// Stores to the shared memory of this block, or of another in its cluster.
#ifndef PTXLIB_FAMILY_ST_SHARED_CUH
#define PTXLIB_FAMILY_ST_SHARED_CUH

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
// Stores to this block's shared memory, with no ordering. `addr` must be aligned to the whole access.

// st.shared.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b8(arg::shared<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.shared.b8 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.shared.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b16(arg::shared<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_b16, sm_75_348112)
  asm volatile("st.shared.b16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// @guard st.shared.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b16_guarded(arg::shared<2> addr, arg::b16 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_b16_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.shared.b16 [%0], %1;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.shared.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_b32, sm_75_348112)
  asm volatile("st.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.shared.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b32_guarded(arg::shared<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.shared.b32 [%0], %1;\n"
    "}"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.shared.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_b64, sm_75_348112)
  asm volatile("st.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// @guard st.shared.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_b64_guarded(arg::shared<8> addr, arg::b64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_b64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.shared.b64 [%0], %1;\n"
    "}"
    :
    : "r"(addr.bits), "l"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.shared.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_shared_b128(arg::shared<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.shared.b128 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.shared.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v2_b16(arg::shared<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v2_b16, sm_75_348112)
  asm volatile(
    "st.shared.v2.b16 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.shared.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v2_b32(arg::shared<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v2_b32, sm_75_348112)
  asm volatile(
    "st.shared.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// @guard st.shared.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v2_b32_guarded(arg::shared<8> addr, arg::list<arg::b32, 2> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_v2_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard st.shared.v2.b32 [%0], {%1, %2};\n"
    "}"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(guard.bits)
    : "memory");
}

// st.shared.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v4_b16(arg::shared<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v4_b16, sm_75_348112)
  asm volatile(
    "st.shared.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.shared.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v4_b32(arg::shared<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v4_b32, sm_75_348112)
  asm volatile(
    "st.shared.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.shared.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v4_b32_guarded(arg::shared<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.shared.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.shared.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v2_b64(arg::shared<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v2_b64, sm_75_348112)
  asm volatile(
    "st.shared.v2.b64 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.shared.v2.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v2_b8(arg::shared<2> addr, arg::list<arg::b8, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "st.shared.v2.b8 [%0], {_value_0, _value_1};\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.shared.v4.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_shared_v4_b8(arg::shared<4> addr, arg::list<arg::b8, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "mov.b16 {_value_2, _}, %3;\n"
    "mov.b16 {_value_3, _}, %4;\n"
    "st.shared.v4.b8 [%0], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to the shared memory of any block in the cluster, with no ordering. `addr` must be aligned to the whole
// access. It usually comes from `mapa`, and its block must have started and not yet exited.

// st.shared::cluster.b8 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b8(arg::cluster<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_b8, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.shared::cluster.b8 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.shared::cluster.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b16(arg::cluster<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_b16, sm_90_9fb93f)
  asm volatile("st.shared::cluster.b16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// st.shared::cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("st.shared::cluster.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.shared::cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b32_guarded(arg::cluster<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_cluster_b32_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.shared::cluster.b32 [%0], %1;\n"
    "}"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.shared::cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b64(arg::cluster<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("st.shared::cluster.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.shared::cluster.b128 [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_b128(arg::cluster<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.shared::cluster.b128 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.shared::cluster.v2.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v2_b16(arg::cluster<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_v2_b16, sm_90_9fb93f)
  asm volatile(
    "st.shared::cluster.v2.b16 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.shared::cluster.v2.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v2_b32(arg::cluster<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_v2_b32, sm_90_9fb93f)
  asm volatile(
    "st.shared::cluster.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.shared::cluster.v4.b16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v4_b16(arg::cluster<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_v4_b16, sm_90_9fb93f)
  asm volatile(
    "st.shared::cluster.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.shared::cluster.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v4_b32(arg::cluster<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_v4_b32, sm_90_9fb93f)
  asm volatile(
    "st.shared::cluster.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.shared::cluster.v4.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v4_b32_guarded(
    arg::cluster<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_shared_cluster_v4_b32_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.shared::cluster.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.shared::cluster.v2.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_shared_cluster_v2_b64(arg::cluster<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_shared_cluster_v2_b64, sm_90_9fb93f)
  asm volatile(
    "st.shared::cluster.v2.b64 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to this block's shared memory, which other threads in the scope may be reading. `relaxed` orders nothing
// else; `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and
// shared memory alone. `addr` must be aligned to the whole access. A vector is atomic only element by element.

// st.relaxed.cta.shared.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_b8(arg::shared<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.relaxed.cta.shared.b8 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.relaxed.cta.shared.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_b16(arg::shared<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_b16, sm_75_68441c)
  asm volatile("st.relaxed.cta.shared.b16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// st.relaxed.cta.shared.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_b32, sm_75_68441c)
  asm volatile("st.relaxed.cta.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cta.shared.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_b64, sm_75_68441c)
  asm volatile("st.relaxed.cta.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.relaxed.cta.shared.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_v2_b32(arg::shared<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_v2_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.shared.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.relaxed.cta.shared.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_v4_b32(arg::shared<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_v4_b32, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.shared.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.relaxed.cta.shared.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_relaxed_cta_shared_v2_b64(arg::shared<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cta_shared_v2_b64, sm_75_68441c)
  asm volatile(
    "st.relaxed.cta.shared.v2.b64 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.release.cta.shared.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_b8(arg::shared<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_b8, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.release.cta.shared.b8 [%0], _value;\n"
    "}"
    :
    : "r"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.release.cta.shared.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_b16(arg::shared<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_b16, sm_75_68441c)
  asm volatile("st.release.cta.shared.b16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// st.release.cta.shared.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_b32, sm_75_68441c)
  asm volatile("st.release.cta.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cta.shared.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_b64, sm_75_68441c)
  asm volatile("st.release.cta.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cta.shared.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_v2_b32(arg::shared<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_v2_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.shared.v2.b32 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.release.cta.shared.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_v4_b32(arg::shared<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_v4_b32, sm_75_68441c)
  asm volatile(
    "st.release.cta.shared.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.release.cta.shared.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_release_cta_shared_v2_b64(arg::shared<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cta_shared_v2_b64, sm_75_68441c)
  asm volatile(
    "st.release.cta.shared.v2.b64 [%0], {%1, %2};"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.relaxed.cluster.shared.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_shared_b32, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cluster.shared.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_shared_b64, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cluster.shared.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_shared_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_shared_b32, sm_90_9fb93f)
  asm volatile("st.release.cluster.shared.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cluster.shared.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_shared_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_shared_b64, sm_90_9fb93f)
  asm volatile("st.release.cluster.shared.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to the shared memory of any block in the cluster, which other threads in the scope may be reading.
// `relaxed` orders nothing else; `release` publishes this thread's earlier accesses to whoever acquires the value.
// Both are for global and shared memory alone. `addr` must be aligned to the whole access. It usually comes from
// `mapa`, and its block must have started and not yet exited. A vector is atomic only element by element.

// st.relaxed.cluster.shared::cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_shared_cluster_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.shared::cluster.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.relaxed.cluster.shared::cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_relaxed_cluster_shared_cluster_b64(arg::cluster<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_relaxed_cluster_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("st.relaxed.cluster.shared::cluster.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// st.release.cluster.shared::cluster.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_shared_cluster_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_shared_cluster_b32, sm_90_9fb93f)
  asm volatile("st.release.cluster.shared::cluster.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// st.release.cluster.shared::cluster.b64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void st_release_cluster_shared_cluster_b64(arg::cluster<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_release_cluster_shared_cluster_b64, sm_90_9fb93f)
  asm volatile("st.release.cluster.shared::cluster.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_shared_b8, sm_75_348112)
PTXLIB_HAS(st_shared_b16, sm_75_348112)
PTXLIB_HAS(st_shared_b16_guarded, sm_75_348112)
PTXLIB_HAS(st_shared_b32, sm_75_348112)
PTXLIB_HAS(st_shared_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_shared_b64, sm_75_348112)
PTXLIB_HAS(st_shared_b64_guarded, sm_75_348112)
PTXLIB_HAS(st_shared_b128, sm_75_ab9482)
PTXLIB_HAS(st_shared_v2_b16, sm_75_348112)
PTXLIB_HAS(st_shared_v2_b32, sm_75_348112)
PTXLIB_HAS(st_shared_v2_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_shared_v4_b16, sm_75_348112)
PTXLIB_HAS(st_shared_v4_b32, sm_75_348112)
PTXLIB_HAS(st_shared_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_shared_v2_b64, sm_75_348112)
PTXLIB_HAS(st_shared_v2_b8, sm_75_348112)
PTXLIB_HAS(st_shared_v4_b8, sm_75_348112)
PTXLIB_HAS(st_shared_cluster_b8, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_b16, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_b32_guarded, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_b128, sm_90_460738)
PTXLIB_HAS(st_shared_cluster_v2_b16, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_v2_b32, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_v4_b16, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_v4_b32, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_v4_b32_guarded, sm_90_9fb93f)
PTXLIB_HAS(st_shared_cluster_v2_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cta_shared_b8, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_b16, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cta_shared_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_b8, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_b16, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_b64, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_v2_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_v4_b32, sm_75_68441c)
PTXLIB_HAS(st_release_cta_shared_v2_b64, sm_75_68441c)
PTXLIB_HAS(st_relaxed_cluster_shared_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_shared_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_shared_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_shared_b64, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_relaxed_cluster_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_shared_cluster_b32, sm_90_9fb93f)
PTXLIB_HAS(st_release_cluster_shared_cluster_b64, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
