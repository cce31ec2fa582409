// Written by `catalog gen` as include/ptxlib/ld_readonly.cuh. Do not edit.
// Loads through the read-only proxy.
#ifndef PTXLIB_FAMILY_LD_READONLY_CUH
#define PTXLIB_FAMILY_LD_READONLY_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads data that stays unchanged for the whole kernel, through the read-only proxy. `addr` must be aligned to the
// access, and lie in global memory or, if generic, in global or constant memory. A scalar `s8` or `s16` has its
// sign extended to 32 bits.

// ld.proxy::readonly.global.b8 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_proxy_readonly_global_b8(arg::const_global<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_global_b8, sm_90_a40c19)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.proxy::readonly.global.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.proxy::readonly.global.b16 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_proxy_readonly_global_b16(arg::const_global<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_global_b16, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.global.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.proxy::readonly.global.b32 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_proxy_readonly_global_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_global_b32, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.global.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.proxy::readonly.global.b64 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_proxy_readonly_global_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_global_b64, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.global.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.proxy::readonly.b8 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint8_t ld_proxy_readonly_b8(arg::const_generic<1> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_b8, sm_90_a40c19)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "ld.proxy::readonly.b8 _value, [%1];\n"
    "mov.b16 %0, {_value, 0};\n"
    "}"
    : "=h"(value)
    : "l"(addr.bits)
    : "memory");
  return static_cast<uint8_t>(value);
}

// ld.proxy::readonly.b16 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint16_t ld_proxy_readonly_b16(arg::const_generic<2> addr) {
  PTXLIB_CHECK(addr);
  uint16_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_b16, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.b16 %0, [%1];" : "=h"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.proxy::readonly.b32 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t ld_proxy_readonly_b32(arg::const_generic<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_b32, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// ld.proxy::readonly.b64 value, [addr];  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t ld_proxy_readonly_b64(arg::const_generic<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_proxy_readonly_b64, sm_90_a40c19)
  asm volatile("ld.proxy::readonly.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ld_proxy_readonly_global_b8, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_global_b16, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_global_b32, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_global_b64, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_b8, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_b16, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_b32, sm_90_a40c19)
PTXLIB_HAS(ld_proxy_readonly_b64, sm_90_a40c19)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
