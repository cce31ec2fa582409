// Written by `catalog gen` as include/ptxlib/createpolicy.cuh. Do not edit.
// Makes the `policy` operand of the instructions that take `L2::cache_hint`.
#ifndef PTXLIB_FAMILY_CREATEPOLICY_CUH
#define PTXLIB_FAMILY_CREATEPOLICY_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Makes an L2 cache policy that gives every access the first eviction priority. Pass the result, which is opaque,
// to instructions with `L2::cache_hint`.

// createpolicy.fractional.L2::evict_last.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_last.L2::evict_first.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_L2_evict_first_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.L2::evict_first.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_last.L2::evict_unchanged.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.L2::evict_unchanged.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_normal.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_normal.L2::evict_first.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_L2_evict_first_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.L2::evict_first.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_normal.L2::evict_unchanged.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.L2::evict_unchanged.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_first.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_first.L2::evict_first.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_L2_evict_first_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.L2::evict_first.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_first.L2::evict_unchanged.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.L2::evict_unchanged.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_unchanged.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 %0;" : "=l"(policy) :);
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.L2::evict_unchanged.b64 policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64() {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_unchanged.L2::evict_unchanged.b64 %0;" : "=l"(policy) :);
  return policy;
}

// ----------------------------------------------------------------------------------------------------
// Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority. The others get the
// second, or keep the one they have. `fraction` must be above 0 and at most 1. Pass the result, which is opaque, to
// instructions with `L2::cache_hint`.

// createpolicy.fractional.L2::evict_last.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_last.L2::evict_first.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_L2_evict_first_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_L2_evict_first_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.L2::evict_first.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_last.L2::evict_unchanged.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_last.L2::evict_unchanged.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_normal.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_normal.L2::evict_first.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_L2_evict_first_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_L2_evict_first_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.L2::evict_first.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_normal.L2::evict_unchanged.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_normal.L2::evict_unchanged.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_first.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_first.L2::evict_first.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_L2_evict_first_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_L2_evict_first_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.L2::evict_first.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_first.L2::evict_unchanged.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_first.L2::evict_unchanged.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_unchanged.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64_fraction, sm_80_142b65)
  asm("createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 %0, %1;" : "=l"(policy) : "f"(fraction.bits));
  return policy;
}

// createpolicy.fractional.L2::evict_unchanged.L2::evict_unchanged.b64 policy, fraction;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64_fraction(arg::f32 fraction) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64_fraction, sm_80_142b65)
  asm(
    "createpolicy.fractional.L2::evict_unchanged.L2::evict_unchanged.b64 %0, %1;"
    : "=l"(policy)
    : "f"(fraction.bits));
  return policy;
}

// ----------------------------------------------------------------------------------------------------
// Makes an L2 cache policy that gives the first eviction priority to a range of addresses. The range is the
// `primary_size` bytes from `addr`, in global memory. The `total_size - primary_size` bytes on either side of it
// get the second priority, or keep the one they have; beyond them nothing is promised. `primary_size` must not
// exceed `total_size`. Pass the result, which is opaque, to instructions with `L2::cache_hint`.

// createpolicy.range.global.L2::evict_last.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_last_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_last_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_last.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_last.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_last_L2_evict_first_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_last.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_last.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_last_L2_evict_unchanged_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_last.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_normal.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_normal_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_normal_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_normal.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_normal.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_normal_L2_evict_first_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_normal.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_normal.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_normal_L2_evict_unchanged_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_normal.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_first_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_first.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_first_L2_evict_first_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_first.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_first.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_first_L2_evict_unchanged_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_first.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_unchanged_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_unchanged.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_unchanged_L2_evict_first_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_unchanged.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.global.L2::evict_unchanged.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_global_L2_evict_unchanged_L2_evict_unchanged_b64(
    arg::const_global<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_global_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.global.L2::evict_unchanged.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_last.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_last_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_last_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_last.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_last.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_last_L2_evict_first_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_last.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_last.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_last_L2_evict_unchanged_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_last.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_normal.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_normal_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_normal_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_normal.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_normal.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_normal_L2_evict_first_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_normal.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_normal.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_normal_L2_evict_unchanged_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_normal.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_first_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_first.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_first_L2_evict_first_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_first.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_first.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_first_L2_evict_unchanged_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_first.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_unchanged_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_unchanged.L2::evict_first.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_unchanged_L2_evict_first_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_unchanged.L2::evict_first.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// createpolicy.range.L2::evict_unchanged.L2::evict_unchanged.b64 policy, [addr], primary_size, total_size;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_range_L2_evict_unchanged_L2_evict_unchanged_b64(
    arg::const_generic<1> addr, arg::u32 primary_size, arg::u32 total_size) {
  PTXLIB_CHECK(addr);
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_range_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
  asm volatile(
    "createpolicy.range.L2::evict_unchanged.L2::evict_unchanged.b64 %0, [%1], %2, %3;"
    : "=l"(policy)
    : "l"(addr.bits), "r"(primary_size.bits), "r"(total_size.bits));
  return policy;
}

// ----------------------------------------------------------------------------------------------------
// Turns an access property from the CUDA APIs into an L2 cache policy. Pass the result, which is opaque, to
// instructions with `L2::cache_hint`.

// createpolicy.cvt.L2.b64 policy, property;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t createpolicy_cvt_L2_b64(arg::b64 property) {
  uint64_t policy{};
  PTXLIB_REQUIRE(createpolicy_cvt_L2_b64, sm_80_142b65)
  asm("createpolicy.cvt.L2.b64 %0, %1;" : "=l"(policy) : "l"(property.bits));
  return policy;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_L2_evict_first_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_last_L2_evict_unchanged_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_L2_evict_first_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_normal_L2_evict_unchanged_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_L2_evict_first_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_first_L2_evict_unchanged_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_L2_evict_first_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_fractional_L2_evict_unchanged_L2_evict_unchanged_b64_fraction, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_last_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_normal_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_global_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_last_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_last_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_last_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_normal_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_normal_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_normal_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_first_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_first_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_unchanged_L2_evict_first_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_range_L2_evict_unchanged_L2_evict_unchanged_b64, sm_80_142b65)
PTXLIB_HAS(createpolicy_cvt_L2_b64, sm_80_142b65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
