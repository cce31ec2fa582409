// Written by `catalog gen` as include/ptxlib/red_global.cuh. Do not edit.
// Atomic operations on global memory with no result, which the thread need not wait for. See also `red_vector`.
#ifndef PTXLIB_FAMILY_RED_GLOBAL_CUH
#define PTXLIB_FAMILY_RED_GLOBAL_CUH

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

#ifndef PTXLIB_NEEDS_sm_75_a1780a
#define PTXLIB_NEEDS_sm_75_a1780a "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_a1780a,
    unprobed | since_sm_60 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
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

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory. `addr` must be aligned to the type. The order is `relaxed` and
// the scope `gpu` unless they are given. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and
// then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not in shared.

// red.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_u32, sm_75_348112)
  asm volatile("red.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_u32_guarded(arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_u32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.u32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_s32, sm_75_348112)
  asm volatile("red.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_s32_guarded(arg::global<4> addr, arg::s32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_s32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.s32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_u64, sm_75_348112)
  asm volatile("red.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// @guard red.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_u64_guarded(arg::global<8> addr, arg::u64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_u64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.u64 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_f32, sm_75_348112)
  asm volatile("red.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// @guard red.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_f32_guarded(arg::global<4> addr, arg::f32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_f32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.f32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "f"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_f64, sm_75_a1780a)
  asm volatile("red.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// @guard red.global.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_f64_guarded(arg::global<8> addr, arg::f64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_f64_guarded, sm_75_a1780a)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.f64 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "d"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.cta.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_u32, sm_75_68441c)
  asm volatile("red.release.cta.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.cta.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_u32_guarded(arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_u32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.cta.global.add.u32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.cta.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_s32, sm_75_68441c)
  asm volatile("red.release.cta.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.cta.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_s32_guarded(arg::global<4> addr, arg::s32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_s32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.cta.global.add.s32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.gpu.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_u32, sm_75_68441c)
  asm volatile("red.release.gpu.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.gpu.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_u32_guarded(arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_u32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.gpu.global.add.u32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.gpu.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_s32, sm_75_68441c)
  asm volatile("red.release.gpu.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.gpu.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_s32_guarded(arg::global<4> addr, arg::s32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_s32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.gpu.global.add.s32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.sys.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_u32, sm_75_68441c)
  asm volatile("red.release.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.sys.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_u32_guarded(arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_u32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.sys.global.add.u32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.sys.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_s32, sm_75_68441c)
  asm volatile("red.release.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.sys.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_s32_guarded(arg::global<4> addr, arg::s32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_s32_guarded, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.sys.global.add.s32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.release.cluster.global.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile("red.release.cluster.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.release.cluster.global.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_global_add_u32_guarded(arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_release_cluster_global_add_u32_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.release.cluster.global.add.u32 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_u32, sm_75_348112)
  asm volatile("red.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_s32, sm_75_348112)
  asm volatile("red.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_u64, sm_75_348112)
  asm volatile("red.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_u32, sm_75_348112)
  asm volatile("red.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_s32, sm_75_348112)
  asm volatile("red.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_u64, sm_75_348112)
  asm volatile("red.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_inc_u32, sm_75_348112)
  asm volatile("red.global.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_and_b32, sm_75_348112)
  asm volatile("red.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_and_b64, sm_75_348112)
  asm volatile("red.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_or_b32, sm_75_348112)
  asm volatile("red.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_or_b64, sm_75_348112)
  asm volatile("red.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_xor_b32, sm_75_348112)
  asm volatile("red.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_xor_b64, sm_75_348112)
  asm volatile("red.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.gpu.global.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_min_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_min_s32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_min_u64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_max_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_max_s32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_max_u64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_inc_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_and_b32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_and_b64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_or_b32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_or_b64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_xor_b32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_xor_b64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.sys.global.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_min_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_min_s32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_min_u64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_max_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_max_s32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_max_u64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_inc_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_and_b32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_and_b64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_or_b32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_or_b64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_xor_b32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_xor_b64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_u64, sm_75_68441c)
  asm volatile("red.release.gpu.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_f32, sm_75_68441c)
  asm volatile("red.release.gpu.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.release.gpu.global.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_min_u32, sm_75_68441c)
  asm volatile("red.release.gpu.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_min_s32, sm_75_68441c)
  asm volatile("red.release.gpu.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_min_u64, sm_75_68441c)
  asm volatile("red.release.gpu.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_max_u32, sm_75_68441c)
  asm volatile("red.release.gpu.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_max_s32, sm_75_68441c)
  asm volatile("red.release.gpu.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_max_u64, sm_75_68441c)
  asm volatile("red.release.gpu.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_inc_u32, sm_75_68441c)
  asm volatile("red.release.gpu.global.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_and_b32, sm_75_68441c)
  asm volatile("red.release.gpu.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_and_b64, sm_75_68441c)
  asm volatile("red.release.gpu.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_or_b32, sm_75_68441c)
  asm volatile("red.release.gpu.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_or_b64, sm_75_68441c)
  asm volatile("red.release.gpu.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.global.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_xor_b32, sm_75_68441c)
  asm volatile("red.release.gpu.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_xor_b64, sm_75_68441c)
  asm volatile("red.release.gpu.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_u64, sm_75_68441c)
  asm volatile("red.release.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_f32, sm_75_68441c)
  asm volatile("red.release.sys.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.release.sys.global.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_min_u32, sm_75_68441c)
  asm volatile("red.release.sys.global.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_min_s32, sm_75_68441c)
  asm volatile("red.release.sys.global.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_min_u64, sm_75_68441c)
  asm volatile("red.release.sys.global.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_max_u32, sm_75_68441c)
  asm volatile("red.release.sys.global.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_max_s32, sm_75_68441c)
  asm volatile("red.release.sys.global.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_max_u64, sm_75_68441c)
  asm volatile("red.release.sys.global.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_inc_u32, sm_75_68441c)
  asm volatile("red.release.sys.global.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_and_b32, sm_75_68441c)
  asm volatile("red.release.sys.global.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_and_b64, sm_75_68441c)
  asm volatile("red.release.sys.global.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_or_b32, sm_75_68441c)
  asm volatile("red.release.sys.global.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_or_b64, sm_75_68441c)
  asm volatile("red.release.sys.global.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.global.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_xor_b32, sm_75_68441c)
  asm volatile("red.release.sys.global.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_xor_b64, sm_75_68441c)
  asm volatile("red.release.sys.global.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.min.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_min_s64, sm_75_348112)
  asm volatile("red.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.max.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_max_s64, sm_75_348112)
  asm volatile("red.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.global.dec.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_dec_u32, sm_75_348112)
  asm volatile("red.global.dec.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_f64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// red.relaxed.gpu.global.min.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_min_s64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.max.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_max_s64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.global.dec.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_dec_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.dec.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_f64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// red.relaxed.sys.global.min.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_min_s64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.max.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_max_s64, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.global.dec.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_dec_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.dec.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.global.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_global_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.cta.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.global.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_global_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.cta.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_global_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.cta.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.cta.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_global_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.cta.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.cluster.global.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile("red.relaxed.cluster.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.global.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_u64, sm_75_68441c)
  asm volatile("red.release.cta.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.cta.global.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_global_add_f32, sm_75_68441c)
  asm volatile("red.release.cta.global.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory. `addr` must be aligned to the type. The order is `relaxed` and
// the scope `gpu` unless they are given. Subnormals are kept, and the halves of a pair are atomic only one by one.

// red.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("red.global.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_f16x2_guarded(arg::global<4> addr, arg::packed32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_noftz_f16x2_guarded, sm_75_a1780a)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.noftz.f16x2 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.global.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// @guard red.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_bf16x2_guarded(arg::global<4> addr, arg::packed32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(red_global_add_noftz_bf16x2_guarded, sm_90_9fb93f)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %2, 0;\n"
    "@_guard red.global.add.noftz.bf16x2 [%0], %1;\n"
    "}"
    :
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// red.global.add.noftz.f32 [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_f32, sm_90_a40c19)
  asm volatile("red.global.add.noftz.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.relaxed.gpu.global.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.relaxed.sys.global.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile("red.release.gpu.global.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.release.gpu.global.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile("red.release.sys.global.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.global.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_sys_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.release.sys.global.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.global.add.noftz.f16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_f16, sm_75_68441c)
  asm volatile("red.global.add.noftz.f16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.global.add.noftz.bf16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("red.global.add.noftz.bf16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.noftz.f16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_f16, sm_75_68441c)
  asm volatile("red.relaxed.gpu.global.add.noftz.f16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.relaxed.gpu.global.add.noftz.bf16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("red.relaxed.gpu.global.add.noftz.bf16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.noftz.f16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_f16, sm_75_68441c)
  asm volatile("red.relaxed.sys.global.add.noftz.f16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.relaxed.sys.global.add.noftz.bf16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("red.relaxed.sys.global.add.noftz.bf16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory. `addr` must be aligned to the type. The order is `relaxed` and
// the scope `gpu` unless they are given. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and
// then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not in shared. `policy` comes
// from `createpolicy`, and is only a hint.

// red.global.add.L2::cache_hint.u32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_u32(arg::global<4> addr, arg::u32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_u32, sm_80_142b65)
  asm volatile(
    "red.global.add.L2::cache_hint.u32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// red.global.add.L2::cache_hint.s32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_s32(arg::global<4> addr, arg::s32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_s32, sm_80_142b65)
  asm volatile(
    "red.global.add.L2::cache_hint.s32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// red.global.add.L2::cache_hint.u64 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_u64(arg::global<8> addr, arg::u64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_u64, sm_80_142b65)
  asm volatile(
    "red.global.add.L2::cache_hint.u64 [%0], %1, %2;"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
}

// red.global.add.L2::cache_hint.f32 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void red_global_add_L2_cache_hint_f32(arg::global<4> addr, arg::f32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_L2_cache_hint_f32, sm_80_142b65)
  asm volatile(
    "red.global.add.L2::cache_hint.f32 [%0], %1, %2;"
    :
    : "l"(addr.bits), "f"(value.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory. `addr` must be aligned to the type. The order is `relaxed` and
// the scope `gpu` unless they are given. Subnormals are kept, and the halves of a pair are atomic only one by one.
// `policy` comes from `createpolicy`, and is only a hint.

// red.global.add.noftz.L2::cache_hint.f16x2 [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_f16x2(arg::global<4> addr, arg::packed32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_f16x2, sm_80_142b65)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.f16x2 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

// red.global.add.noftz.L2::cache_hint.bf16x2 [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_global_add_noftz_L2_cache_hint_bf16x2(arg::global<4> addr, arg::packed32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_global_add_noftz_L2_cache_hint_bf16x2, sm_90_9fb93f)
  asm volatile(
    "red.global.add.noftz.L2::cache_hint.bf16x2 [%0], %1, %2;"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(red_global_add_u32, sm_75_348112)
PTXLIB_HAS(red_global_add_u32_guarded, sm_75_348112)
PTXLIB_HAS(red_global_add_s32, sm_75_348112)
PTXLIB_HAS(red_global_add_s32_guarded, sm_75_348112)
PTXLIB_HAS(red_global_add_u64, sm_75_348112)
PTXLIB_HAS(red_global_add_u64_guarded, sm_75_348112)
PTXLIB_HAS(red_global_add_f32, sm_75_348112)
PTXLIB_HAS(red_global_add_f32_guarded, sm_75_348112)
PTXLIB_HAS(red_global_add_f64, sm_75_a1780a)
PTXLIB_HAS(red_global_add_f64_guarded, sm_75_a1780a)
PTXLIB_HAS(red_release_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_global_add_u32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_global_add_s32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_u32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_s32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_u32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_s32_guarded, sm_75_68441c)
PTXLIB_HAS(red_release_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cluster_global_add_u32_guarded, sm_90_9fb93f)
PTXLIB_HAS(red_global_min_u32, sm_75_348112)
PTXLIB_HAS(red_global_min_s32, sm_75_348112)
PTXLIB_HAS(red_global_min_u64, sm_75_348112)
PTXLIB_HAS(red_global_max_u32, sm_75_348112)
PTXLIB_HAS(red_global_max_s32, sm_75_348112)
PTXLIB_HAS(red_global_max_u64, sm_75_348112)
PTXLIB_HAS(red_global_inc_u32, sm_75_348112)
PTXLIB_HAS(red_global_and_b32, sm_75_348112)
PTXLIB_HAS(red_global_and_b64, sm_75_348112)
PTXLIB_HAS(red_global_or_b32, sm_75_348112)
PTXLIB_HAS(red_global_or_b64, sm_75_348112)
PTXLIB_HAS(red_global_xor_b32, sm_75_348112)
PTXLIB_HAS(red_global_xor_b64, sm_75_348112)
PTXLIB_HAS(red_relaxed_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_min_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_max_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_and_b64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_or_b64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_min_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_max_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_and_b64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_or_b64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_min_u64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_max_u64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_and_b64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_or_b64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_min_u64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_max_u64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_and_b64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_or_b64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(red_global_min_s64, sm_75_348112)
PTXLIB_HAS(red_global_max_s64, sm_75_348112)
PTXLIB_HAS(red_global_dec_u32, sm_75_348112)
PTXLIB_HAS(red_relaxed_gpu_global_add_f64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_min_s64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_max_s64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_f64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_min_s64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_max_s64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(red_release_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(red_global_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(red_global_add_noftz_f16x2_guarded, sm_75_a1780a)
PTXLIB_HAS(red_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_global_add_noftz_bf16x2_guarded, sm_90_9fb93f)
PTXLIB_HAS(red_global_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_release_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_release_sys_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(red_release_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(red_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(red_global_add_L2_cache_hint_u32, sm_80_142b65)
PTXLIB_HAS(red_global_add_L2_cache_hint_s32, sm_80_142b65)
PTXLIB_HAS(red_global_add_L2_cache_hint_u64, sm_80_142b65)
PTXLIB_HAS(red_global_add_L2_cache_hint_f32, sm_80_142b65)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_f16x2, sm_80_142b65)
PTXLIB_HAS(red_global_add_noftz_L2_cache_hint_bf16x2, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
