// Written by `catalog gen` as include/ptxlib/red_shared.cuh. Do not edit.
// Atomic operations on the shared memory of a block or its cluster, with no result.
#ifndef PTXLIB_FAMILY_RED_SHARED_CUH
#define PTXLIB_FAMILY_RED_SHARED_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into this block's shared memory. `addr` must be aligned to the type. The order is
// `relaxed` and the scope `gpu` unless they are given. `inc` counts up to `value` and then wraps to 0; `dec` counts
// down to 0 and then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not in shared.

// red.shared.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_u32, sm_75_348112)
  asm volatile("red.shared.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_s32, sm_75_348112)
  asm volatile("red.shared.add.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_u64, sm_75_348112)
  asm volatile("red.shared.add.u64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_f32(arg::shared<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_f32, sm_75_348112)
  asm volatile("red.shared.add.f32 [%0], %1;" : : "r"(addr.bits), "f"(value.bits) : "memory");
}

// red.shared.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_f64(arg::shared<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_f64, sm_75_a1780a)
  asm volatile("red.shared.add.f64 [%0], %1;" : : "r"(addr.bits), "d"(value.bits) : "memory");
}

// red.shared.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_min_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_min_u32, sm_75_348112)
  asm volatile("red.shared.min.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_min_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_min_s32, sm_75_348112)
  asm volatile("red.shared.min.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_min_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_min_u64, sm_75_348112)
  asm volatile("red.shared.min.u64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.min.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_min_s64(arg::shared<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_min_s64, sm_75_348112)
  asm volatile("red.shared.min.s64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_max_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_max_u32, sm_75_348112)
  asm volatile("red.shared.max.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_max_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_max_s32, sm_75_348112)
  asm volatile("red.shared.max.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_max_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_max_u64, sm_75_348112)
  asm volatile("red.shared.max.u64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.max.s64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_max_s64(arg::shared<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_max_s64, sm_75_348112)
  asm volatile("red.shared.max.s64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_inc_u32, sm_75_348112)
  asm volatile("red.shared.inc.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.dec.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_dec_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_dec_u32, sm_75_348112)
  asm volatile("red.shared.dec.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_and_b32, sm_75_348112)
  asm volatile("red.shared.and.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_and_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_and_b64, sm_75_348112)
  asm volatile("red.shared.and.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_or_b32, sm_75_348112)
  asm volatile("red.shared.or.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_or_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_or_b64, sm_75_348112)
  asm volatile("red.shared.or.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_xor_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_xor_b32, sm_75_348112)
  asm volatile("red.shared.xor.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_xor_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_xor_b64, sm_75_348112)
  asm volatile("red.shared.xor.b64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.cta.shared.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_add_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.add.u64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.cta.shared.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_add_f32(arg::shared<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.add.f32 [%0], %1;" : : "r"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.cta.shared.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_min_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_min_u32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.min.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_min_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_min_s32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.min.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_max_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_max_u32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.max.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_max_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_max_s32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.max.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.add.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_and_b32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.and.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.shared.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_shared_or_b32, sm_75_68441c)
  asm volatile("red.relaxed.cta.shared.or.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cluster.shared.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile("red.relaxed.cluster.shared.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.shared.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_shared_add_u32, sm_75_68441c)
  asm volatile("red.release.cta.shared.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.shared.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_shared_add_s32, sm_75_68441c)
  asm volatile("red.release.cta.shared.add.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.shared.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_shared_and_b32, sm_75_68441c)
  asm volatile("red.release.cta.shared.and.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.shared.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_shared_or_b32, sm_75_68441c)
  asm volatile("red.release.cta.shared.or.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cluster.shared.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile("red.release.cluster.shared.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into this block's shared memory. `addr` must be aligned to the type. The order is
// `relaxed` and the scope `gpu` unless they are given. Subnormals are kept, and the halves of a pair are atomic
// only one by one.

// red.shared.add.noftz.f16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_noftz_f16(arg::shared<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_noftz_f16, sm_75_68441c)
  asm volatile("red.shared.add.noftz.f16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// red.shared.add.noftz.bf16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_add_noftz_bf16(arg::shared<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("red.shared.add.noftz.bf16 [%0], %1;" : : "r"(addr.bits), "h"(value.bits) : "memory");
}

// red.shared.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_shared_add_noftz_f16x2(arg::shared<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("red.shared.add.noftz.f16x2 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_add_noftz_bf16x2(arg::shared<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.shared.add.noftz.bf16x2 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into the cluster's shared memory. `addr` must be aligned to the type. Its block must
// have started and not yet exited. The order is `relaxed` and the scope `gpu` unless they are given. `inc` counts
// up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals
// to zero in global memory, but not in shared.

// red.shared::cluster.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.add.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.add.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.add.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.add.u64 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_add_u64(arg::cluster<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_add_u64, sm_90_9fb93f)
  asm volatile("red.shared::cluster.add.u64 [%0], %1;" : : "r"(addr.bits), "l"(value.bits) : "memory");
}

// red.shared::cluster.add.f32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_add_f32(arg::cluster<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_add_f32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.add.f32 [%0], %1;" : : "r"(addr.bits), "f"(value.bits) : "memory");
}

// red.shared::cluster.min.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_min_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_min_u32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.min.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.min.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_min_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_min_s32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.min.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.max.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_max_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_max_u32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.max.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.max.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_max_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_max_s32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.max.s32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.inc.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_inc_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_inc_u32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.inc.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.dec.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_dec_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_dec_u32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.dec.u32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.and.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_and_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_and_b32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.and.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.or.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_or_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_or_b32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.or.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.shared::cluster.xor.b32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_shared_cluster_xor_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_shared_cluster_xor_b32, sm_90_9fb93f)
  asm volatile("red.shared::cluster.xor.b32 [%0], %1;" : : "r"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cluster.shared::cluster.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "red.relaxed.cluster.shared::cluster.add.u32 [%0], %1;"
    :
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
}

// red.relaxed.cluster.shared::cluster.add.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "red.relaxed.cluster.shared::cluster.add.s32 [%0], %1;"
    :
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
}

// red.release.cluster.shared::cluster.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "red.release.cluster.shared::cluster.add.u32 [%0], %1;"
    :
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
}

// red.release.cluster.shared::cluster.add.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "red.release.cluster.shared::cluster.add.s32 [%0], %1;"
    :
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
}

// red.relaxed.cluster.shared::cluster.add.f32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_shared_cluster_add_f32(arg::cluster<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_shared_cluster_add_f32, sm_90_9fb93f)
  asm volatile(
    "red.relaxed.cluster.shared::cluster.add.f32 [%0], %1;"
    :
    : "r"(addr.bits), "f"(value.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(red_shared_add_u32, sm_75_348112)
PTXLIB_HAS(red_shared_add_s32, sm_75_348112)
PTXLIB_HAS(red_shared_add_u64, sm_75_348112)
PTXLIB_HAS(red_shared_add_f32, sm_75_348112)
PTXLIB_HAS(red_shared_add_f64, sm_75_a1780a)
PTXLIB_HAS(red_shared_min_u32, sm_75_348112)
PTXLIB_HAS(red_shared_min_s32, sm_75_348112)
PTXLIB_HAS(red_shared_min_u64, sm_75_348112)
PTXLIB_HAS(red_shared_min_s64, sm_75_348112)
PTXLIB_HAS(red_shared_max_u32, sm_75_348112)
PTXLIB_HAS(red_shared_max_s32, sm_75_348112)
PTXLIB_HAS(red_shared_max_u64, sm_75_348112)
PTXLIB_HAS(red_shared_max_s64, sm_75_348112)
PTXLIB_HAS(red_shared_inc_u32, sm_75_348112)
PTXLIB_HAS(red_shared_dec_u32, sm_75_348112)
PTXLIB_HAS(red_shared_and_b32, sm_75_348112)
PTXLIB_HAS(red_shared_and_b64, sm_75_348112)
PTXLIB_HAS(red_shared_or_b32, sm_75_348112)
PTXLIB_HAS(red_shared_or_b64, sm_75_348112)
PTXLIB_HAS(red_shared_xor_b32, sm_75_348112)
PTXLIB_HAS(red_shared_xor_b64, sm_75_348112)
PTXLIB_HAS(red_relaxed_cta_shared_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_min_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_min_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_max_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_max_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(red_release_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(red_shared_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(red_shared_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(red_shared_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_add_u64, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_add_f32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_min_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_min_s32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_max_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_max_s32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_inc_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_dec_u32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_and_b32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_or_b32, sm_90_9fb93f)
PTXLIB_HAS(red_shared_cluster_xor_b32, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_cluster_shared_cluster_add_f32, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
