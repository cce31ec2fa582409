// Written by `catalog gen` as include/ptxlib/st_cache_op.cuh. Do not edit.
// Weak stores with the legacy cache operators. New code should prefer the eviction priorities of `st_global`.
#ifndef PTXLIB_FAMILY_ST_CACHE_OP_CUH
#define PTXLIB_FAMILY_ST_CACHE_OP_CUH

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
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. Prefer the L1 eviction
// priorities to the legacy cache operators, which are only hints and order nothing: to signal another thread, use a
// relaxed or release store. `wb` writes back, `cg` caches in L2 alone, `cs` marks the data as streaming, and `wt`
// writes through L2 to system memory.

// st.global.wb.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.wb.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.wb.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_b16, sm_75_348112)
  asm volatile("st.global.wb.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.wb.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_b32, sm_75_348112)
  asm volatile("st.global.wb.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.global.wb.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_b64, sm_75_348112)
  asm volatile("st.global.wb.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.wb.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v2_b32, sm_75_348112)
  asm volatile(
    "st.global.wb.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.wb.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v4_b32, sm_75_348112)
  asm volatile(
    "st.global.wb.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.global.wb.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v2_b64, sm_75_348112)
  asm volatile(
    "st.global.wb.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.cg.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.cg.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.cg.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_b16, sm_75_348112)
  asm volatile("st.global.cg.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.cg.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_b32, sm_75_348112)
  asm volatile("st.global.cg.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.global.cg.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_cg_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.cg.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.cg.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_b64, sm_75_348112)
  asm volatile("st.global.cg.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.cg.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v2_b32, sm_75_348112)
  asm volatile(
    "st.global.cg.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.cg.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v4_b32, sm_75_348112)
  asm volatile(
    "st.global.cg.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.global.cg.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v4_b32_guarded(arg::global<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_cg_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.cg.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.cg.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v2_b64, sm_75_348112)
  asm volatile(
    "st.global.cg.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.cs.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.cs.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.cs.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_b16, sm_75_348112)
  asm volatile("st.global.cs.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.cs.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_b32, sm_75_348112)
  asm volatile("st.global.cs.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard st.global.cs.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b32_guarded(arg::global<4> addr, arg::b32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_cs_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard st.global.cs.b32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// st.global.cs.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_b64, sm_75_348112)
  asm volatile("st.global.cs.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.cs.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v2_b32, sm_75_348112)
  asm volatile(
    "st.global.cs.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.cs.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v4_b32, sm_75_348112)
  asm volatile(
    "st.global.cs.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard st.global.cs.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v4_b32_guarded(arg::global<16> addr, arg::list<arg::b32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(st_global_cs_v4_b32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard st.global.cs.v4.b32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// st.global.cs.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v2_b64, sm_75_348112)
  asm volatile(
    "st.global.cs.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.wt.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.global.wt.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.global.wt.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_b16, sm_75_348112)
  asm volatile("st.global.wt.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.global.wt.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_b32, sm_75_348112)
  asm volatile("st.global.wt.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.global.wt.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_b64, sm_75_348112)
  asm volatile("st.global.wt.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.global.wt.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_v2_b32(arg::global<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v2_b32, sm_75_348112)
  asm volatile(
    "st.global.wt.v2.b32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// st.global.wt.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_v4_b32(arg::global<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v4_b32, sm_75_348112)
  asm volatile(
    "st.global.wt.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.global.wt.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_v2_b64(arg::global<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v2_b64, sm_75_348112)
  asm volatile(
    "st.global.wt.v2.b64 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1])
    : "memory");
}

// st.global.wb.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v2_b16, sm_75_348112)
  asm volatile(
    "st.global.wb.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.wb.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wb_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v4_b16, sm_75_348112)
  asm volatile(
    "st.global.wb.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.wb.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_wb_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.wb.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.wb.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_wb_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wb_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.wb.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.cg.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v2_b16, sm_75_348112)
  asm volatile(
    "st.global.cg.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.cg.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v4_b16, sm_75_348112)
  asm volatile(
    "st.global.cg.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.cg.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_cg_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.cg.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.cg.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_cg_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.cg.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.cs.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v2_b16, sm_75_348112)
  asm volatile(
    "st.global.cs.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.cs.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v4_b16, sm_75_348112)
  asm volatile(
    "st.global.cs.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.cs.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_cs_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.cs.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.cs.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_cs_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.cs.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.wt.v2.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_v2_b16(arg::global<4> addr, arg::list<arg::b16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v2_b16, sm_75_348112)
  asm volatile(
    "st.global.wt.v2.b16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.wt.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_wt_v4_b16(arg::global<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v4_b16, sm_75_348112)
  asm volatile(
    "st.global.wt.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.wt.v8.b32 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_wt_v8_b32(arg::global<32> addr, arg::list<arg::b32, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v8_b32, sm_100_b71ddc)
  asm volatile(
    "st.global.wt.v8.b32 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(value.bits[4]), "r"(value.bits[5]), "r"(value.bits[6]), "r"(value.bits[7])
    : "memory");
}

// st.global.wt.v4.b64 [addr], value;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN void st_global_wt_v4_b64(arg::global<32> addr, arg::list<arg::b64, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_wt_v4_b64, sm_100_b71ddc)
  asm volatile(
    "st.global.wt.v4.b64 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(value.bits[2]), "l"(value.bits[3])
    : "memory");
}

// st.global.cg.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.cg.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.global.cg.v2.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v2_b8(arg::global<2> addr, arg::list<arg::b8, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "st.global.cg.v2.b8 [%0], {_value_0, _value_1};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.cg.v4.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cg_v4_b8(arg::global<4> addr, arg::list<arg::b8, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "mov.b16 {_value_2, _}, %3;\n"
    "mov.b16 {_value_3, _}, %4;\n"
    "st.global.cg.v4.b8 [%0], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// st.global.cs.b128 [addr], value;  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_b128, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.global.cs.b128 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
}

// st.global.cs.v2.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v2_b8(arg::global<2> addr, arg::list<arg::b8, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v2_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "st.global.cs.v2.b8 [%0], {_value_0, _value_1};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// st.global.cs.v4.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_global_cs_v4_b8(arg::global<4> addr, arg::list<arg::b8, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_v4_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3;\n"
    "mov.b16 {_value_0, _}, %1;\n"
    "mov.b16 {_value_1, _}, %2;\n"
    "mov.b16 {_value_2, _}, %3;\n"
    "mov.b16 {_value_3, _}, %4;\n"
    "st.global.cs.v4.b8 [%0], {_value_0, _value_1, _value_2, _value_3};\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to memory at a generic address, with no ordering. `addr` must be aligned to the whole access. It must lie
// in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is known, naming it
// is faster. Prefer the L1 eviction priorities to the legacy cache operators, which are only hints and order
// nothing: to signal another thread, use a relaxed or release store. `wb` writes back, `cg` caches in L2 alone,
// `cs` marks the data as streaming, and `wt` writes through L2 to system memory.

// st.wb.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.wb.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.wb.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_b16, sm_75_348112)
  asm volatile("st.wb.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.wb.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_b32, sm_75_348112)
  asm volatile("st.wb.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.wb.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_b64, sm_75_348112)
  asm volatile("st.wb.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.wb.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_v2_b32, sm_75_348112)
  asm volatile("st.wb.v2.b32 [%0], {%1, %2};" : : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]) : "memory");
}

// st.wb.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_v4_b32, sm_75_348112)
  asm volatile(
    "st.wb.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.wb.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wb_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wb_v2_b64, sm_75_348112)
  asm volatile("st.wb.v2.b64 [%0], {%1, %2};" : : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]) : "memory");
}

// st.cg.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.cg.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.cg.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_b16, sm_75_348112)
  asm volatile("st.cg.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.cg.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_b32, sm_75_348112)
  asm volatile("st.cg.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.cg.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_b64, sm_75_348112)
  asm volatile("st.cg.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.cg.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_v2_b32, sm_75_348112)
  asm volatile("st.cg.v2.b32 [%0], {%1, %2};" : : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]) : "memory");
}

// st.cg.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_v4_b32, sm_75_348112)
  asm volatile(
    "st.cg.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.cg.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_v2_b64, sm_75_348112)
  asm volatile("st.cg.v2.b64 [%0], {%1, %2};" : : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]) : "memory");
}

// st.cs.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.cs.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.cs.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_b16, sm_75_348112)
  asm volatile("st.cs.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.cs.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_b32, sm_75_348112)
  asm volatile("st.cs.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.cs.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_b64, sm_75_348112)
  asm volatile("st.cs.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.cs.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_v2_b32, sm_75_348112)
  asm volatile("st.cs.v2.b32 [%0], {%1, %2};" : : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]) : "memory");
}

// st.cs.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_v4_b32, sm_75_348112)
  asm volatile(
    "st.cs.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.cs.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cs_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cs_v2_b64, sm_75_348112)
  asm volatile("st.cs.v2.b64 [%0], {%1, %2};" : : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]) : "memory");
}

// st.wt.b8 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_b8, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.wt.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.wt.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_b16, sm_75_348112)
  asm volatile("st.wt.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.wt.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_b32, sm_75_348112)
  asm volatile("st.wt.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.wt.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_b64, sm_75_348112)
  asm volatile("st.wt.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.wt.v2.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_v2_b32(arg::generic<8> addr, arg::list<arg::b32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_v2_b32, sm_75_348112)
  asm volatile("st.wt.v2.b32 [%0], {%1, %2};" : : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]) : "memory");
}

// st.wt.v4.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_v4_b32(arg::generic<16> addr, arg::list<arg::b32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_v4_b32, sm_75_348112)
  asm volatile(
    "st.wt.v4.b32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// st.wt.v2.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_wt_v2_b64(arg::generic<16> addr, arg::list<arg::b64, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_wt_v2_b64, sm_75_348112)
  asm volatile("st.wt.v2.b64 [%0], {%1, %2};" : : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]) : "memory");
}

// st.cg.v4.b16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void st_cg_v4_b16(arg::generic<8> addr, arg::list<arg::b16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_cg_v4_b16, sm_75_348112)
  asm volatile(
    "st.cg.v4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores to global memory, with no ordering. `addr` must be aligned to the whole access. Prefer the L1 eviction
// priorities to the legacy cache operators, which are only hints and order nothing: to signal another thread, use a
// relaxed or release store. `wb` writes back, `cg` caches in L2 alone, `cs` marks the data as streaming, and `wt`
// writes through L2 to system memory. `policy` comes from `createpolicy`, and is only a hint.

// st.global.cg.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_cg_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cg_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.cg.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// st.global.cs.L2::cache_hint.v4.b32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void st_global_cs_L2_cache_hint_v4_b32(
    arg::global<16> addr, arg::list<arg::b32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_global_cs_L2_cache_hint_v4_b32, sm_80_142b65)
  asm volatile(
    "st.global.cs.L2::cache_hint.v4.b32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_global_wb_b8, sm_75_348112)
PTXLIB_HAS(st_global_wb_b16, sm_75_348112)
PTXLIB_HAS(st_global_wb_b32, sm_75_348112)
PTXLIB_HAS(st_global_wb_b64, sm_75_348112)
PTXLIB_HAS(st_global_wb_v2_b32, sm_75_348112)
PTXLIB_HAS(st_global_wb_v4_b32, sm_75_348112)
PTXLIB_HAS(st_global_wb_v2_b64, sm_75_348112)
PTXLIB_HAS(st_global_cg_b8, sm_75_348112)
PTXLIB_HAS(st_global_cg_b16, sm_75_348112)
PTXLIB_HAS(st_global_cg_b32, sm_75_348112)
PTXLIB_HAS(st_global_cg_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_cg_b64, sm_75_348112)
PTXLIB_HAS(st_global_cg_v2_b32, sm_75_348112)
PTXLIB_HAS(st_global_cg_v4_b32, sm_75_348112)
PTXLIB_HAS(st_global_cg_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_cg_v2_b64, sm_75_348112)
PTXLIB_HAS(st_global_cs_b8, sm_75_348112)
PTXLIB_HAS(st_global_cs_b16, sm_75_348112)
PTXLIB_HAS(st_global_cs_b32, sm_75_348112)
PTXLIB_HAS(st_global_cs_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_cs_b64, sm_75_348112)
PTXLIB_HAS(st_global_cs_v2_b32, sm_75_348112)
PTXLIB_HAS(st_global_cs_v4_b32, sm_75_348112)
PTXLIB_HAS(st_global_cs_v4_b32_guarded, sm_75_348112)
PTXLIB_HAS(st_global_cs_v2_b64, sm_75_348112)
PTXLIB_HAS(st_global_wt_b8, sm_75_348112)
PTXLIB_HAS(st_global_wt_b16, sm_75_348112)
PTXLIB_HAS(st_global_wt_b32, sm_75_348112)
PTXLIB_HAS(st_global_wt_b64, sm_75_348112)
PTXLIB_HAS(st_global_wt_v2_b32, sm_75_348112)
PTXLIB_HAS(st_global_wt_v4_b32, sm_75_348112)
PTXLIB_HAS(st_global_wt_v2_b64, sm_75_348112)
PTXLIB_HAS(st_global_wb_v2_b16, sm_75_348112)
PTXLIB_HAS(st_global_wb_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_wb_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_wb_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_cg_v2_b16, sm_75_348112)
PTXLIB_HAS(st_global_cg_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_cg_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_cg_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_cs_v2_b16, sm_75_348112)
PTXLIB_HAS(st_global_cs_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_cs_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_cs_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_wt_v2_b16, sm_75_348112)
PTXLIB_HAS(st_global_wt_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_wt_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(st_global_wt_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(st_global_cg_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_cg_v2_b8, sm_75_348112)
PTXLIB_HAS(st_global_cg_v4_b8, sm_75_348112)
PTXLIB_HAS(st_global_cs_b128, sm_75_ab9482)
PTXLIB_HAS(st_global_cs_v2_b8, sm_75_348112)
PTXLIB_HAS(st_global_cs_v4_b8, sm_75_348112)
PTXLIB_HAS(st_wb_b8, sm_75_348112)
PTXLIB_HAS(st_wb_b16, sm_75_348112)
PTXLIB_HAS(st_wb_b32, sm_75_348112)
PTXLIB_HAS(st_wb_b64, sm_75_348112)
PTXLIB_HAS(st_wb_v2_b32, sm_75_348112)
PTXLIB_HAS(st_wb_v4_b32, sm_75_348112)
PTXLIB_HAS(st_wb_v2_b64, sm_75_348112)
PTXLIB_HAS(st_cg_b8, sm_75_348112)
PTXLIB_HAS(st_cg_b16, sm_75_348112)
PTXLIB_HAS(st_cg_b32, sm_75_348112)
PTXLIB_HAS(st_cg_b64, sm_75_348112)
PTXLIB_HAS(st_cg_v2_b32, sm_75_348112)
PTXLIB_HAS(st_cg_v4_b32, sm_75_348112)
PTXLIB_HAS(st_cg_v2_b64, sm_75_348112)
PTXLIB_HAS(st_cs_b8, sm_75_348112)
PTXLIB_HAS(st_cs_b16, sm_75_348112)
PTXLIB_HAS(st_cs_b32, sm_75_348112)
PTXLIB_HAS(st_cs_b64, sm_75_348112)
PTXLIB_HAS(st_cs_v2_b32, sm_75_348112)
PTXLIB_HAS(st_cs_v4_b32, sm_75_348112)
PTXLIB_HAS(st_cs_v2_b64, sm_75_348112)
PTXLIB_HAS(st_wt_b8, sm_75_348112)
PTXLIB_HAS(st_wt_b16, sm_75_348112)
PTXLIB_HAS(st_wt_b32, sm_75_348112)
PTXLIB_HAS(st_wt_b64, sm_75_348112)
PTXLIB_HAS(st_wt_v2_b32, sm_75_348112)
PTXLIB_HAS(st_wt_v4_b32, sm_75_348112)
PTXLIB_HAS(st_wt_v2_b64, sm_75_348112)
PTXLIB_HAS(st_cg_v4_b16, sm_75_348112)
PTXLIB_HAS(st_global_cg_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_HAS(st_global_cs_L2_cache_hint_v4_b32, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
