// Written by `catalog gen` as include/ptxlib/ld_global_nc_l2.cuh. Do not edit.
// Loads of read-only global data that ask L2 to fetch ahead, or set the data's priority there.
#ifndef PTXLIB_FAMILY_LD_GLOBAL_NC_L2_CUH
#define PTXLIB_FAMILY_LD_GLOBAL_NC_L2_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_b71ddc
#define PTXLIB_NEEDS_sm_100_b71ddc "sm_100 and later, PTX 8.8"
PTXLIB_GATE(sm_100_b71ddc,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<88, sm_100 | sm_100a | sm_120 | sm_120a>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_83c5cc
#define PTXLIB_NEEDS_sm_75_83c5cc "sm_75 and later, PTX 7.4"
PTXLIB_GATE(sm_75_83c5cc,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_75 | sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_75_875039
#define PTXLIB_NEEDS_sm_75_875039 "sm_75 and later, PTX 8.3"
PTXLIB_GATE(sm_75_875039,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_75 | sm_80 |
    sm_86 | sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_f0ca5d
#define PTXLIB_NEEDS_sm_80_f0ca5d "sm_80 and later, PTX 8.3"
PTXLIB_GATE(sm_80_f0ca5d,
    unprobed | sm_88 | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110
    | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_80 | sm_86 |
    sm_87 | sm_89 | sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The prefetch size hints that L2 fetch a
// larger block, to which `addr` need not be aligned. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L2::128B.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L2_128B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b8, sm_75_83c5cc)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L2::128B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L2::128B.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L2_128B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b16, sm_75_83c5cc)
  asm volatile("ld.global.nc.L2::128B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// @guard ld.global.nc.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_nc_L2_128B_b32_guarded(
    arg::inout<arg::b32> value, arg::const_global<4> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b32_guarded, sm_75_83c5cc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard ld.global.nc.L2::128B.b32 %0, [%1];\n"
    "}"
    : "+r"(value.at[0])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.nc.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_128B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::128B.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L2_128B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b128, sm_75_875039)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L2::128B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.nc.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_nc_L2_128B_v2_b32_guarded(
    arg::inout<arg::b32, 2> value, arg::const_global<8> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v2_b32_guarded, sm_75_83c5cc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard ld.global.nc.L2::128B.v2.b32 {%0, %1}, [%2];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// @guard ld.global.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void ld_global_nc_L2_128B_v4_b32_guarded(
    arg::inout<arg::b32, 4> value, arg::const_global<16> addr, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v4_b32_guarded, sm_75_83c5cc)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard ld.global.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];\n"
    "}"
    : "+r"(value.at[0]), "+r"(value.at[1]), "+r"(value.at[2]), "+r"(value.at[3])
    : "l"(addr.bits), "r"(guard.bits)
    : "memory");
}

// ld.global.nc.L2::128B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_128B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::128B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::128B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L2_128B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::128B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.b8 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L2_256B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L2::256B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L2::256B.b16 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L2_256B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b16, sm_80_142b65)
  asm volatile("ld.global.nc.L2::256B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.nc.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_256B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b64, sm_80_142b65)
  asm volatile("ld.global.nc.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::256B.b128 value, [addr];  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L2_256B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L2::256B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::64B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_64B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_64B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L2::64B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::64B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_64B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_64B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L2::64B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L2::64B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_64B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_64B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L2::64B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::64B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_64B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_64B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L2::64B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The L1 priority is only a hint:
// `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that it
// reads often. The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned. A scalar
// `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L1::no_allocate.L2::128B.b8 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_no_allocate_L2_128B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b8, sm_75_83c5cc)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::128B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::no_allocate.L2::128B.b16 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_no_allocate_L2_128B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b16, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::no_allocate.L2::128B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::no_allocate.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_128B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::no_allocate.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.b128 value, [addr];  [sm_75 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_no_allocate_L2_128B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b128, sm_75_875039)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::128B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_128B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::128B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_no_allocate_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_128B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::128B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b8 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_no_allocate_L2_256B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::256B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::no_allocate.L2::256B.b16 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_no_allocate_L2_256B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b16, sm_80_142b65)
  asm volatile("ld.global.nc.L1::no_allocate.L2::256B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.nc.L1::no_allocate.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_256B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b64, sm_80_142b65)
  asm volatile("ld.global.nc.L1::no_allocate.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b128 value, [addr];  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_no_allocate_L2_256B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::256B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_no_allocate_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::64B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_64B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_64B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::no_allocate.L2::64B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::64B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_64B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_64B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::no_allocate.L2::64B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::64B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_64B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_64B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::64B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::64B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_64B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_64B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::64B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_first_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::evict_first.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_first_L2_128B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_128B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::evict_first.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_evict_first_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_first_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_evict_first_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_first_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_first.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_first_L2_256B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_b64, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_first.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_evict_first_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_first_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_evict_first_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.b8 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_evict_first_L2_256B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::evict_first.L2::256B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::evict_first.L2::256B.b16 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_evict_first_L2_256B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_b16, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_first.L2::256B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::256B.b128 value, [addr];  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_evict_first_L2_256B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::evict_first.L2::256B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_last_L2_128B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_128B_b32, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::evict_last.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_last_L2_128B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_128B_b64, sm_75_83c5cc)
  asm volatile("ld.global.nc.L1::evict_last.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_evict_last_L2_128B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_128B_v2_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_last_L2_128B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_128B_v4_b32, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::128B.v2.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_evict_last_L2_128B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_128B_v2_b64, sm_75_83c5cc)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::128B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_last_L2_256B_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_b32, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_last.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_last_L2_256B_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_b64, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_last.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_evict_last_L2_256B_v2_b32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_last_L2_256B_v4_b32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.v2.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_evict_last_L2_256B_v2_b64(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::256B.v2.b64 {%0, %1}, [%2];"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.b8 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_evict_last_L2_256B_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::evict_last.L2::256B.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::evict_last.L2::256B.b16 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_evict_last_L2_256B_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_b16, sm_80_142b65)
  asm volatile("ld.global.nc.L1::evict_last.L2::256B.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::256B.b128 value, [addr];  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_evict_last_L2_256B_b128(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::evict_last.L2::256B.b128 _value, [%2];\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. `policy` comes from `createpolicy`, and
// is only a hint. The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned. A
// scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L2::cache_hint.L2::256B.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L2_cache_hint_L2_256B_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L2::cache_hint.L2::256B.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L2::cache_hint.L2::256B.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L2_cache_hint_L2_256B_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_b16, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_cache_hint_L2_256B_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_cache_hint_L2_256B_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L2_cache_hint_L2_256B_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L2::cache_hint.L2::256B.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_cache_hint_L2_256B_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::128B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_cache_hint_L2_128B_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_128B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::128B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::128B.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_cache_hint_L2_128B_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_128B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::128B.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::128B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_cache_hint_L2_128B_v4_b32(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_128B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::128B.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_cache_hint_L2_128B_v8_b32(arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_128B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::128B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_cache_hint_L2_256B_v2_b32(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_cache_hint_L2_256B_v8_b32(arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::cache_hint.L2::256B.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L2_cache_hint_L2_256B_v2_b64(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_cache_hint_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L2::cache_hint.L2::256B.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The L1 priority is only a hint:
// `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that it
// reads often. `policy` comes from `createpolicy`, and is only a hint. The prefetch size hints that L2 fetch a
// larger block, to which `addr` need not be aligned. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b16, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::cache_hint.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b16(arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b16, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b32(arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b64(arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::cache_hint.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b8 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b8(arg::const_global<1> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b8, sm_80_142b65)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b8 _value, [%1], %2;\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b16 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b16(
    arg::const_global<2> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b16, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b16 %0, [%1], %2;"
    : "=h"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b64(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b64 %0, [%1], %2;"
    : "=l"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b128 value, [addr], policy;  [sm_80 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b128(arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  b128 value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b128 _value, [%2], %3;\n"
    "mov.b128 {%0, %1}, _value;\n"
    "}"
    : "=l"(value.lo), "=l"(value.hi)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_b32(
    arg::const_global<4> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.b32 %0, [%1], %2;"
    : "=r"(value)
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v4.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v4_b32(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v4_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4], %5;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v8_b32(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::128B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v2.b32 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b32(
    arg::const_global<8> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b32, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v2.b32 {%0, %1}, [%2], %3;"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v8.b32 value, [addr], policy;  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v8_b32(
    arg::const_global<32> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], %9;"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v2.b64 value, [addr], policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b64(
    arg::const_global<16> addr, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b64, sm_80_142b65)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.v2.b64 {%0, %1}, [%2], %3;"
    : "=l"(value[0]), "=l"(value[1])
    : "l"(addr.bits), "l"(policy.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The L2 priority is only a hint. Accesses
// below 256 bits set one with `L2::cache_hint`. A scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L2::evict_normal.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_evict_normal_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_normal_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_normal.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::evict_normal.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L2_evict_normal_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_normal_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_normal.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::evict_first.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_evict_first_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_first.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::evict_first.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L2_evict_first_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_first.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::evict_last.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L2_evict_last_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_last.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L2::evict_last.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L2_evict_last_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L2::evict_last.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The L1 priority is only a hint:
// `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that it
// reads often. The L2 priority is only a hint. Accesses below 256 bits set one with `L2::cache_hint`. A scalar `s8`
// or `s16` has its sign extended to 32 bits.

// ld.global.nc.L1::no_allocate.L2::evict_normal.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_normal_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_normal_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_normal.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_normal.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_normal_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_normal_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_normal.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_first.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_first_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_first.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_first.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_first_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_first.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_last.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_last_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_last.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_last.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_last_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_last.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::evict_first.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_evict_first_L2_evict_first_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_evict_first_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::evict_first.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_first.L2::evict_first.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_evict_first_L2_evict_first_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_first_L2_evict_first_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_first.L2::evict_first.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::evict_last.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_evict_last_L2_evict_last_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_evict_last_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::evict_last.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_last.L2::evict_last.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_evict_last_L2_evict_last_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_last_L2_evict_last_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_last.L2::evict_last.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, and stays where it is written. Nothing may write the
// data while the kernel runs. `addr` must be aligned to the whole access. The L1 priority is only a hint:
// `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data that it
// reads often. The L2 priority is only a hint. Accesses below 256 bits set one with `L2::cache_hint`. The prefetch
// size hints that L2 fetch a larger block, to which `addr` need not be aligned. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.global.nc.L1::no_allocate.L2::evict_normal.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_normal.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_normal.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_normal.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_first.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_first.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_first.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_first.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_last.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_last.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::no_allocate.L2::evict_last.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::no_allocate.L2::evict_last.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_normal.L2::evict_normal.L2::256B.v8.b32 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v8_b32(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 8> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v8_b32, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_normal.L2::evict_normal.L2::256B.v8.b32 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3]), "=r"(value[4]), "=r"(value[5]), "=r"(value[6]),
      "=r"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ld.global.nc.L1::evict_normal.L2::evict_normal.L2::256B.v4.b64 value, [addr];  [sm_100 and later, PTX 8.8]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v4_b64(arg::const_global<32> addr) {
  PTXLIB_CHECK(addr);
  vec<uint64_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v4_b64, sm_100_b71ddc)
  asm volatile(
    "ld.global.nc.L1::evict_normal.L2::evict_normal.L2::256B.v4.b64 {%0, %1, %2, %3}, [%4];"
    : "=l"(value[0]), "=l"(value[1]), "=l"(value[2]), "=l"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, scheduled freely by the compiler. It may merge, move
// or drop the load, so `addr` must be valid even where the result goes unused; otherwise use a guarded form.
// Nothing may write the data while the kernel runs. `addr` must be aligned to the whole access. The prefetch size
// hints that L2 fetch a larger block, to which `addr` need not be aligned. A scalar `s8` or `s16` has its sign
// extended to 32 bits.

// ld.global.nc.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_128B_b32_invariant(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b32_invariant, sm_75_83c5cc)
  asm("ld.global.nc.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_128B_b64_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_b64_invariant, sm_75_83c5cc)
  asm("ld.global.nc.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_128B_v2_b32_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v2_b32_invariant, sm_75_83c5cc)
  asm("ld.global.nc.L2::128B.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_128B_v4_b32_invariant(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_128B_v4_b32_invariant, sm_75_83c5cc)
  asm(
    "ld.global.nc.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L2_256B_b32_invariant(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b32_invariant, sm_80_142b65)
  asm("ld.global.nc.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L2_256B_b64_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_b64_invariant, sm_80_142b65)
  asm("ld.global.nc.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L2_256B_v2_b32_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v2_b32_invariant, sm_80_142b65)
  asm("ld.global.nc.L2::256B.v2.b32 {%0, %1}, [%2];" : "=r"(value[0]), "=r"(value[1]) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L2_256B_v4_b32_invariant(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L2_256B_v4_b32_invariant, sm_80_142b65)
  asm(
    "ld.global.nc.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits));
  return value;
}

// ----------------------------------------------------------------------------------------------------
// Loads read-only global data through the non-coherent cache, scheduled freely by the compiler. It may merge, move
// or drop the load, so `addr` must be valid even where the result goes unused; otherwise use a guarded form.
// Nothing may write the data while the kernel runs. `addr` must be aligned to the whole access. The L1 priority is
// only a hint: `evict_first` and `no_allocate` suit data that this block will not read again, and `evict_last` data
// that it reads often. The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned. A
// scalar `s8` or `s16` has its sign extended to 32 bits.

// ld.global.nc.L1::no_allocate.L2::128B.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_128B_b32_invariant(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b32_invariant, sm_75_83c5cc)
  asm("ld.global.nc.L1::no_allocate.L2::128B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.b64 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_128B_b64_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_b64_invariant, sm_75_83c5cc)
  asm("ld.global.nc.L1::no_allocate.L2::128B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v2.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_128B_v2_b32_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v2_b32_invariant, sm_75_83c5cc)
  asm(
    "ld.global.nc.L1::no_allocate.L2::128B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::128B.v4.b32 value, [addr];  [sm_75 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_128B_v4_b32_invariant(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_128B_v4_b32_invariant, sm_75_83c5cc)
  asm(
    "ld.global.nc.L1::no_allocate.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_global_nc_L1_no_allocate_L2_256B_b32_invariant(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b32_invariant, sm_80_142b65)
  asm("ld.global.nc.L1::no_allocate.L2::256B.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.b64 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_global_nc_L1_no_allocate_L2_256B_b64_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_b64_invariant, sm_80_142b65)
  asm("ld.global.nc.L1::no_allocate.L2::256B.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v2.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ld_global_nc_L1_no_allocate_L2_256B_v2_b32_invariant(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v2_b32_invariant, sm_80_142b65)
  asm(
    "ld.global.nc.L1::no_allocate.L2::256B.v2.b32 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits));
  return value;
}

// ld.global.nc.L1::no_allocate.L2::256B.v4.b32 value, [addr];  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ld_global_nc_L1_no_allocate_L2_256B_v4_b32_invariant(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(ld_global_nc_L1_no_allocate_L2_256B_v4_b32_invariant, sm_80_142b65)
  asm(
    "ld.global.nc.L1::no_allocate.L2::256B.v4.b32 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits));
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_global_nc_L2_128B_b8, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b16, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b32_guarded, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b128, sm_75_875039)
PTXLIB_HAS(ld_global_nc_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v2_b32_guarded, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v4_b32_guarded, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_64B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_64B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_64B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_64B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b8, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b16, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b128, sm_75_875039)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_64B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_64B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_64B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_64B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_128B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_128B_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_128B_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_128B_v2_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_128B_v4_b32, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_128B_v2_b64, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_128B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_128B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_128B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_128B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_cache_hint_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b8, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b16, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b128, sm_80_f0ca5d)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v4_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b32, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b64, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_evict_normal_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_evict_normal_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_normal_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_normal_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_evict_first_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_first_L2_evict_first_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_evict_last_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_last_L2_evict_last_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v8_b32, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v4_b64, sm_100_b71ddc)
PTXLIB_HAS(ld_global_nc_L2_128B_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_b64_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v2_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_128B_v4_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L2_256B_b32_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_b64_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_v2_b32_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L2_256B_v4_b32_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_b64_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v2_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_128B_v4_b32_invariant, sm_75_83c5cc)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b32_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_b64_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v2_b32_invariant, sm_80_142b65)
PTXLIB_HAS(ld_global_nc_L1_no_allocate_L2_256B_v4_b32_invariant, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
