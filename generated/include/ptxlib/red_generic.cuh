// Written by `catalog gen` as include/ptxlib/red_generic.cuh. Do not edit.
// Atomic operations through a generic address, with no result. Vectors are in `red_vector`.
#ifndef PTXLIB_FAMILY_RED_GENERIC_CUH
#define PTXLIB_FAMILY_RED_GENERIC_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_a40c19
#define PTXLIB_NEEDS_sm_90_a40c19 "sm_90 and later, PTX 9.4"
PTXLIB_GATE(sm_90_a40c19,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into memory at a generic address. `addr` must be aligned to the type. It must lie in
// global or shared memory. The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are kept,
// and the halves of a pair are atomic only one by one.

// red.add.noftz.f32 [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void red_add_noftz_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_f32, sm_90_a40c19)
  asm volatile("red.add.noftz.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.add.noftz.f16 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_noftz_f16(arg::generic<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_f16, sm_75_68441c)
  asm volatile("red.add.noftz.f16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.add.noftz.bf16 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_add_noftz_bf16(arg::generic<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("red.add.noftz.bf16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// red.add.noftz.f16x2 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it adds the bits of a pair as an integer; add each half alone. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_add_noftz_f16x2(arg::generic<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("red.add.noftz.f16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.add.noftz.bf16x2 [addr], value;  [sm_90 and later, PTX 7.8]
// Known fault: In another block's shared memory it adds the bits of a pair as an integer; add each half alone. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_add_noftz_bf16x2(arg::generic<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("red.add.noftz.bf16x2 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into memory at a generic address. `addr` must be aligned to the type. It must lie in
// global or shared memory. The order is `relaxed` and the scope `gpu` unless they are given. `inc` counts up to
// `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to
// zero in global memory, but not in shared.

// red.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_u32, sm_75_348112)
  asm volatile("red.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_s32, sm_75_348112)
  asm volatile("red.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_u64, sm_75_348112)
  asm volatile("red.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_f32, sm_75_348112)
  asm volatile("red.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.add.f64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_add_f64(arg::generic<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_add_f64, sm_75_a1780a)
  asm volatile("red.add.f64 [%0], %1;" : : "l"(addr.bits), "d"(value.bits) : "memory");
}

// red.min.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_min_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_min_u32, sm_75_348112)
  asm volatile("red.min.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.min.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_min_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_min_s32, sm_75_348112)
  asm volatile("red.min.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.min.u64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_min_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_min_u64, sm_75_348112)
  asm volatile("red.min.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.min.s64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_min_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_min_s64, sm_75_348112)
  asm volatile("red.min.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.max.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_max_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_max_u32, sm_75_348112)
  asm volatile("red.max.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.max.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_max_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_max_s32, sm_75_348112)
  asm volatile("red.max.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.max.u64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_max_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_max_u64, sm_75_348112)
  asm volatile("red.max.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.max.s64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_max_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_max_s64, sm_75_348112)
  asm volatile("red.max.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.inc.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_inc_u32, sm_75_348112)
  asm volatile("red.inc.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.dec.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_dec_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_dec_u32, sm_75_348112)
  asm volatile("red.dec.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_and_b32, sm_75_348112)
  asm volatile("red.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.and.b64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_and_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_and_b64, sm_75_348112)
  asm volatile("red.and.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_or_b32, sm_75_348112)
  asm volatile("red.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.or.b64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_or_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_or_b64, sm_75_348112)
  asm volatile("red.or.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.xor.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_xor_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_xor_b32, sm_75_348112)
  asm volatile("red.xor.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.xor.b64 [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN void red_xor_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_xor_b64, sm_75_348112)
  asm volatile("red.xor.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.gpu.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.gpu.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.gpu.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_gpu_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_gpu_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.gpu.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.sys.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.sys.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.sys.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.sys.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_add_u64, sm_75_68441c)
  asm volatile("red.relaxed.sys.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.relaxed.sys.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_sys_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_sys_add_f32, sm_75_68441c)
  asm volatile("red.relaxed.sys.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.relaxed.cta.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_add_u32, sm_75_68441c)
  asm volatile("red.relaxed.cta.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cta.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_relaxed_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cta_add_s32, sm_75_68441c)
  asm volatile("red.relaxed.cta.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cluster.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_add_u32, sm_90_9fb93f)
  asm volatile("red.relaxed.cluster.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.relaxed.cluster.add.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_relaxed_cluster_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_relaxed_cluster_add_s32, sm_90_9fb93f)
  asm volatile("red.relaxed.cluster.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_add_u32, sm_75_68441c)
  asm volatile("red.release.gpu.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_add_s32, sm_75_68441c)
  asm volatile("red.release.gpu.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_add_u64, sm_75_68441c)
  asm volatile("red.release.gpu.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.gpu.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_add_f32, sm_75_68441c)
  asm volatile("red.release.gpu.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.release.sys.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_add_u32, sm_75_68441c)
  asm volatile("red.release.sys.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_add_s32, sm_75_68441c)
  asm volatile("red.release.sys.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.add.u64 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_add_u64, sm_75_68441c)
  asm volatile("red.release.sys.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.release.sys.add.f32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_add_f32, sm_75_68441c)
  asm volatile("red.release.sys.add.f32 [%0], %1;" : : "l"(addr.bits), "f"(value.bits) : "memory");
}

// red.release.cta.add.u32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_add_u32, sm_75_68441c)
  asm volatile("red.release.cta.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cta.add.s32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cta_add_s32, sm_75_68441c)
  asm volatile("red.release.cta.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cluster.add.u32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_add_u32, sm_90_9fb93f)
  asm volatile("red.release.cluster.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.cluster.add.s32 [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void red_release_cluster_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_cluster_add_s32, sm_90_9fb93f)
  asm volatile("red.release.cluster.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_and_b32, sm_75_68441c)
  asm volatile("red.release.gpu.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.gpu.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_gpu_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_gpu_or_b32, sm_75_68441c)
  asm volatile("red.release.gpu.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.and.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_and_b32, sm_75_68441c)
  asm volatile("red.release.sys.and.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.release.sys.or.b32 [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void red_release_sys_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_release_sys_or_b32, sm_75_68441c)
  asm volatile("red.release.sys.or.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(red_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(red_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(red_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(red_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(red_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(red_add_u32, sm_75_348112)
PTXLIB_HAS(red_add_s32, sm_75_348112)
PTXLIB_HAS(red_add_u64, sm_75_348112)
PTXLIB_HAS(red_add_f32, sm_75_348112)
PTXLIB_HAS(red_add_f64, sm_75_a1780a)
PTXLIB_HAS(red_min_u32, sm_75_348112)
PTXLIB_HAS(red_min_s32, sm_75_348112)
PTXLIB_HAS(red_min_u64, sm_75_348112)
PTXLIB_HAS(red_min_s64, sm_75_348112)
PTXLIB_HAS(red_max_u32, sm_75_348112)
PTXLIB_HAS(red_max_s32, sm_75_348112)
PTXLIB_HAS(red_max_u64, sm_75_348112)
PTXLIB_HAS(red_max_s64, sm_75_348112)
PTXLIB_HAS(red_inc_u32, sm_75_348112)
PTXLIB_HAS(red_dec_u32, sm_75_348112)
PTXLIB_HAS(red_and_b32, sm_75_348112)
PTXLIB_HAS(red_and_b64, sm_75_348112)
PTXLIB_HAS(red_or_b32, sm_75_348112)
PTXLIB_HAS(red_or_b64, sm_75_348112)
PTXLIB_HAS(red_xor_b32, sm_75_348112)
PTXLIB_HAS(red_xor_b64, sm_75_348112)
PTXLIB_HAS(red_relaxed_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_gpu_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(red_relaxed_sys_add_f32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(red_relaxed_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_relaxed_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(red_release_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_add_f32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(red_release_sys_add_f32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(red_release_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(red_release_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(red_release_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(red_release_gpu_and_b32, sm_75_68441c)
PTXLIB_HAS(red_release_gpu_or_b32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_and_b32, sm_75_68441c)
PTXLIB_HAS(red_release_sys_or_b32, sm_75_68441c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
