// Written by `catalog gen` as include/ptxlib/red_vector.cuh. Do not edit.
// Atomic operations on vectors of floats in global memory, with no result.
#ifndef PTXLIB_FAMILY_RED_VECTOR_CUH
#define PTXLIB_FAMILY_RED_VECTOR_CUH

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
// Atomically combines a vector of floats into global memory. Each element is atomic alone, not the vector as a
// whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed` and the scope
// `gpu` unless they are given. Subnormals are flushed to zero.

// red.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// @guard red.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_v4_f32_guarded(arg::global<16> addr, arg::list<arg::f32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_v4_f32_guarded, sm_90_2b9c8b)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard red.global.add.v4.f32 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// red.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.relaxed.gpu.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.relaxed.gpu.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// red.relaxed.sys.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.relaxed.sys.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// red.release.gpu.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.release.gpu.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// red.release.sys.global.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.release.sys.global.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory. Each element is atomic alone, not the vector as a
// whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed` and the scope
// `gpu` unless they are given. Subnormals are kept.

// red.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard red.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_f16x2_guarded(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_f16x2_guarded, sm_90_2b9c8b)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard red.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// red.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// @guard red.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_bf16x2_guarded(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_bf16x2_guarded, sm_90_2b9c8b)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %5, 0;\n"
    "@_guard red.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(guard.bits)
    : "memory");
}

// red.global.add.noftz.v2.f32 [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v2_f32(arg::global<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v2_f32, sm_90_a40c19)
  asm volatile(
    "red.global.add.noftz.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.global.add.noftz.v4.f32 [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_f32(arg::global<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_f32, sm_90_a40c19)
  asm volatile(
    "red.global.add.noftz.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// red.global.add.noftz.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.add.noftz.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.add.noftz.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.add.noftz.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.add.noftz.v8.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v8.f16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.add.noftz.v8.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v8.bf16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.min.noftz.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.min.noftz.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.min.noftz.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.min.noftz.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.min.noftz.v8.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v8.f16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.min.noftz.v8.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v8.bf16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.min.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.min.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.min.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.global.min.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_min_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.min.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.global.max.noftz.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v2_f16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.max.noftz.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v2_bf16(arg::global<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.global.max.noftz.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v4_f16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.max.noftz.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v4_bf16(arg::global<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.global.max.noftz.v8.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v8_f16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v8.f16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.max.noftz.v8.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v8_bf16(arg::global<16> addr, arg::list<arg::packed16, 8> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v8.bf16 [%0], {%1, %2, %3, %4, %5, %6, %7, %8};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3]),
      "h"(value.bits[4]), "h"(value.bits[5]), "h"(value.bits[6]), "h"(value.bits[7])
    : "memory");
}

// red.global.max.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.max.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.global.max.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.global.max.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_max_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.max.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.relaxed.gpu.global.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.relaxed.gpu.global.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.relaxed.gpu.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.relaxed.gpu.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.gpu.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.relaxed.sys.global.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.relaxed.sys.global.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.relaxed.sys.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.relaxed.sys.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.relaxed.sys.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.release.gpu.global.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.release.gpu.global.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.release.gpu.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.release.gpu.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.gpu.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.release.sys.global.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_v2_f16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.release.sys.global.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_v2_bf16x2(arg::global<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.release.sys.global.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_v4_f16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.release.sys.global.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_v4_bf16x2(arg::global<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.release.sys.global.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory. Each element is atomic alone, not the vector as a
// whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed` and the scope
// `gpu` unless they are given. Subnormals are flushed to zero. `policy` comes from `createpolicy`, and is only a
// hint.

// red.global.add.L2::cache_hint.v2.f32 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_v2_f32(
    arg::global<8> addr, arg::list<arg::f32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.L2::cache_hint.v2.f32 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// red.global.add.L2::cache_hint.v4.f32 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_v4_f32(
    arg::global<16> addr, arg::list<arg::f32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.L2::cache_hint.v4.f32 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into global memory. Each element is atomic alone, not the vector as a
// whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed` and the scope
// `gpu` unless they are given. Subnormals are kept. `policy` comes from `createpolicy`, and is only a hint.

// red.global.add.noftz.L2::cache_hint.v2.f16x2 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_v2_f16x2(
    arg::global<8> addr, arg::list<arg::packed32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.v2.f16x2 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// red.global.add.noftz.L2::cache_hint.v2.bf16x2 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_v2_bf16x2(
    arg::global<8> addr, arg::list<arg::packed32, 2> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.v2.bf16x2 [%0], {%1, %2}, %3;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(policy.bits)
    : "memory");
}

// red.global.add.noftz.L2::cache_hint.v4.f16x2 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_v4_f16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.v4.f16x2 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// red.global.add.noftz.L2::cache_hint.v4.bf16x2 [addr], value, policy;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_v4_bf16x2(
    arg::global<16> addr, arg::list<arg::packed32, 4> value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.v4.bf16x2 [%0], {%1, %2, %3, %4}, %5;"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into memory at a generic address. Each element is atomic alone, not the
// vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed`
// and the scope `gpu` unless they are given. Subnormals are flushed to zero.

// red.add.v2.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_v2_f32(arg::generic<8> addr, arg::list<arg::f32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "red.add.v2.f32 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1])
    : "memory");
}

// red.add.v4.f32 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_v4_f32(arg::generic<16> addr, arg::list<arg::f32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "red.add.v4.f32 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "f"(value.bits[0]), "f"(value.bits[1]), "f"(value.bits[2]), "f"(value.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines a vector of floats into memory at a generic address. Each element is atomic alone, not the
// vector as a whole. `addr` must lie in global memory, and be aligned to the whole vector. The order is `relaxed`
// and the scope `gpu` unless they are given. Subnormals are kept.

// red.add.noftz.v2.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v2_f16(arg::generic<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v2.f16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.add.noftz.v2.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v2_bf16(arg::generic<4> addr, arg::list<arg::packed16, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v2.bf16 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1])
    : "memory");
}

// red.add.noftz.v2.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v2_f16x2(arg::generic<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v2.f16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.add.noftz.v2.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v2_bf16x2(arg::generic<8> addr, arg::list<arg::packed32, 2> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v2.bf16x2 [%0], {%1, %2};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1])
    : "memory");
}

// red.add.noftz.v4.f16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v4_f16(arg::generic<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v4.f16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.add.noftz.v4.bf16 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v4_bf16(arg::generic<8> addr, arg::list<arg::packed16, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v4.bf16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "h"(value.bits[0]), "h"(value.bits[1]), "h"(value.bits[2]), "h"(value.bits[3])
    : "memory");
}

// red.add.noftz.v4.f16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v4_f16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

// red.add.noftz.v4.bf16x2 [addr], value;  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_add_noftz_v4_bf16x2(arg::generic<16> addr, arg::list<arg::packed32, 4> value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "red.add.noftz.v4.bf16x2 [%0], {%1, %2, %3, %4};"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(red_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_v4_f32_guarded, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_f16x2_guarded, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_bf16x2_guarded, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v2_f32, sm_90_a40c19)
PTXLIB_HAS(red_global_add_noftz_v4_f32, sm_90_a40c19)
PTXLIB_HAS(red_global_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_min_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_max_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_gpu_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_release_sys_global_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_L2_cache_hint_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_L2_cache_hint_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(red_add_noftz_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
