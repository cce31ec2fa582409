// Written by `catalog gen` as include/ptxlib/atom_vector.cuh. Do not edit.
// Atomic operations on vectors of floats in global memory, that return the old values.
#ifndef PTXLIB_FAMILY_ATOM_VECTOR_CUH
#define PTXLIB_FAMILY_ATOM_VECTOR_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory, and returns the old one. Each element is atomic alone,
// not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is
// `relaxed` and the scope `gpu` unless they are given. Subnormals are kept. No clobber protects `__restrict__`
// data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.global.add.noftz.v2.f32 old, [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_global_add_noftz_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v2_f32, sm_90_a40c19)
  asm volatile(
    "atom.global.add.noftz.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.noftz.v4.f32 old, [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_global_add_noftz_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v4_f32, sm_90_a40c19)
  asm volatile(
    "atom.global.add.noftz.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.add.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_add_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_add_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_add_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.add.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_add_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.add.noftz.v8.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_add_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v8.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.add.noftz.v8.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_add_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v8.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.add.noftz.v2.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v2.f16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.noftz.v2.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v2.bf16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.min.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_min_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.min.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_min_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.min.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_min_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.min.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_min_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.min.noftz.v8.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_min_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v8.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.min.noftz.v8.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_min_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v8.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.min.noftz.v2.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_min_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v2.f16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.min.noftz.v2.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_min_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v2.bf16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.min.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_min_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.min.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_min_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_min_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.min.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.max.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_max_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.max.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_global_max_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.max.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_max_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.max.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_global_max_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.max.noftz.v8.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_max_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v8.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.max.noftz.v8.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> atom_global_max_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v8.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8], {%9, %10, %11, %12, %13, %14, %15, %16};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3]), "=h"(old[4]), "=h"(old[5]), "=h"(old[6]), "=h"(old[7])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
  return old;
}

// atom.global.max.noftz.v2.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_max_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v2.f16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.max.noftz.v2.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_global_max_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v2.bf16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.max.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_max_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.global.max.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_max_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_max_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.max.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_relaxed_gpu_global_add_noftz_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_relaxed_gpu_global_add_noftz_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_acquire_gpu_global_add_noftz_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_acquire_gpu_global_add_noftz_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_release_gpu_global_add_noftz_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_release_gpu_global_add_noftz_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_acq_rel_gpu_global_add_noftz_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_acq_rel_gpu_global_add_noftz_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_acquire_gpu_global_add_noftz_v2_f16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_acquire_gpu_global_add_noftz_v2_bf16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_acquire_gpu_global_add_noftz_v4_f16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_acquire_gpu_global_add_noftz_v4_bf16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_release_gpu_global_add_noftz_v2_f16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_release_gpu_global_add_noftz_v2_bf16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_release_gpu_global_add_noftz_v4_f16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_release_gpu_global_add_noftz_v4_bf16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_acq_rel_gpu_global_add_noftz_v2_f16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_acq_rel_gpu_global_add_noftz_v2_bf16(
    arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_acq_rel_gpu_global_add_noftz_v4_f16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_acq_rel_gpu_global_add_noftz_v4_bf16(
    arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory, and returns the old one. Each element is atomic alone,
// not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is
// `relaxed` and the scope `gpu` unless they are given. Subnormals are flushed to zero. `policy` comes from
// `createpolicy`, and is only a hint. No clobber protects `__restrict__` data: a read through such a pointer after
// an acquire can become `ld.global.nc` and return stale data.

// atom.global.add.L2::cache_hint.v4.f32 old, [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_global_add_L2_cache_hint_v4_f32(
    arg::global<16> addr, arg::list<arg::f32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_L2_cache_hint_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.L2::cache_hint.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8}, %9;"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory, and returns the old one. Each element is atomic alone,
// not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is
// `relaxed` and the scope `gpu` unless they are given. Subnormals are kept. `policy` comes from `createpolicy`, and
// is only a hint. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can
// become `ld.global.nc` and return stale data.

// atom.global.add.noftz.L2::cache_hint.v4.f16x2 old, [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_add_noftz_L2_cache_hint_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_L2_cache_hint_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.L2::cache_hint.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8}, %9;"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.add.noftz.L2::cache_hint.v4.bf16x2 old, [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_global_add_noftz_L2_cache_hint_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_L2_cache_hint_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.noftz.L2::cache_hint.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8}, %9;"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into memory at a generic address, and returns the old one. Each element is
// atomic alone, not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector.
// The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are flushed to zero. No clobber
// protects `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return
// stale data.

// atom.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_add_v2_f32(arg::generic<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_add_v4_f32(arg::generic<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into memory at a generic address, and returns the old one. Each element is
// atomic alone, not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector.
// The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are kept. No clobber protects
// `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
// data.

// atom.add.noftz.v2.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_add_noftz_v2_f16(arg::generic<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v2.f16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.add.noftz.v2.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> atom_add_noftz_v2_bf16(arg::generic<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v2.bf16 {%0, %1}, [%2], {%3, %4};"
    : "=h"(old[0]), "=h"(old[1])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
  return old;
}

// atom.add.noftz.v2.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_add_noftz_v2_f16x2(arg::generic<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v2.f16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.add.noftz.v2.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> atom_add_noftz_v2_bf16x2(arg::generic<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v2.bf16x2 {%0, %1}, [%2], {%3, %4};"
    : "=r"(old[0]), "=r"(old[1])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
  return old;
}

// atom.add.noftz.v4.f16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_add_noftz_v4_f16(arg::generic<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v4.f16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.add.noftz.v4.bf16 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> atom_add_noftz_v4_bf16(arg::generic<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v4.bf16 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=h"(old[0]), "=h"(old[1]), "=h"(old[2]), "=h"(old[3])
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
  return old;
}

// atom.add.noftz.v4.f16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_add_noftz_v4_f16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v4.f16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// atom.add.noftz.v4.bf16x2 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> atom_add_noftz_v4_bf16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> old{};
  PTXLIB_REQUIRE(atom_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "atom.add.noftz.v4.bf16x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=r"(old[0]), "=r"(old[1]), "=r"(old[2]), "=r"(old[3])
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory, and returns the old one. Each element is atomic alone,
// not the vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is
// `relaxed` and the scope `gpu` unless they are given. Subnormals are flushed to zero. No clobber protects
// `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
// data.

// atom.global.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.global.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_relaxed_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.relaxed.gpu.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_relaxed_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.relaxed.gpu.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_acquire_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_acquire_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.acquire.gpu.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_release_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.release.gpu.global.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_release_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.release.gpu.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.v2.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> atom_acq_rel_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  vec<float, 2> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
    : "=f"(old[0]), "=f"(old[1])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.v4.f32 old, [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> atom_acq_rel_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  vec<float, 4> old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "atom.acq_rel.gpu.global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
    : "=f"(old[0]), "=f"(old[1]), "=f"(old[2]), "=f"(old[3])
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
  return old;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(atom_global_add_noftz_v2_f32, sm_90_a40c19)
PTXLIB_HAS(atom_global_add_noftz_v4_f32, sm_90_a40c19)
PTXLIB_HAS(atom_global_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_min_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_max_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_L2_cache_hint_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_L2_cache_hint_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_noftz_L2_cache_hint_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_acquire_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
