// Written by `catalog gen` as include/ptxlib/ld_param.cuh. Do not edit.
// Loads from a kernel's parameters.
#ifndef PTXLIB_FAMILY_LD_PARAM_CUH
#define PTXLIB_FAMILY_LD_PARAM_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_ab9482
#define PTXLIB_NEEDS_sm_75_ab9482 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_ab9482,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, since_sm_70 | sm_75
    | sm_80 | sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads from the kernel's parameters. `addr` must be aligned to the whole access and point into a parameter itself,
// not a copy: in CUDA C++, one declared `__grid_constant__`. Outside the kernel's own body, `param` needs
// `::entry`. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.param::entry.b8  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN uint8_t ld_param_entry_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_param_entry_b8, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %1;\n"
    "ld.param::entry.b8 _value, [in_param];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=&h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.param::entry.b16  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN uint16_t ld_param_entry_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_param_entry_b16, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %1;\n"
    "ld.param::entry.b16 %0, [in_param];\n"
    "}"
    : "=&h"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.param::entry.b32  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_param_entry_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_param_entry_b32, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %1;\n"
    "ld.param::entry.b32 %0, [in_param];\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.param::entry.b64  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_param_entry_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_param_entry_b64, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %1;\n"
    "ld.param::entry.b64 %0, [in_param];\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.param::entry.v2.b32  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_param_entry_v2_b32(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_param_entry_v2_b32, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %2;\n"
    "ld.param::entry.v2.b32 {%0, %1}, [in_param];\n"
    "}"
    : "=&r"(value[0]), "=&r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.param::entry.v4.b32  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_param_entry_v4_b32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_param_entry_v4_b32, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %4;\n"
    "ld.param::entry.v4.b32 {%0, %1, %2, %3}, [in_param];\n"
    "}"
    : "=&r"(value[0]), "=&r"(value[1]), "=&r"(value[2]), "=&r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.param::entry.v2.b64  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_param_entry_v2_b64(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_param_entry_v2_b64, sm_75_ab9482)
  asm volatile(
    "{\n"
    ".reg .u64 in_param;\n"
    "cvta.to.param.u64 in_param, %2;\n"
    "ld.param::entry.v2.b64 {%0, %1}, [in_param];\n"
    "}"
    : "=&l"(value[0]), "=&l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_param_entry_b8, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_b16, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_b32, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_b64, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_v2_b32, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_v4_b32, sm_75_ab9482)
PTXLIB_HAS(ld_param_entry_v2_b64, sm_75_ab9482)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
