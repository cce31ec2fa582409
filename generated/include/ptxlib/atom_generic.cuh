// Written by `catalog gen` as include/ptxlib/atom_generic.cuh. Do not edit.
// Atomic operations through a generic address, that return the old value. Vectors are in `atom_vector`.
#ifndef PTXLIB_FAMILY_ATOM_GENERIC_CUH
#define PTXLIB_FAMILY_ATOM_GENERIC_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_460738
#define PTXLIB_NEEDS_sm_90_460738 "sm_90 and later, PTX 8.3"
PTXLIB_GATE(sm_90_460738,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_90 | sm_90a>)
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
// Atomically combines `value` into memory at a generic address, and returns the old value. `addr` must be aligned
// to the type. It must lie in global or shared memory. The order is `relaxed` and the scope `gpu` unless they are
// given. Subnormals are kept, and the halves of a pair are atomic only one by one. No clobber protects
// `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
// data.

// atom.add.noftz.f32 old, [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN float atom_add_noftz_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_add_noftz_f32, sm_90_a40c19)
  asm volatile("atom.add.noftz.f32 %0, [%1], %2;" : "=f"(old) : "l"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_add_noftz_f16(arg::generic<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_add_noftz_f16, sm_75_68441c)
  asm volatile("atom.add.noftz.f16 %0, [%1], %2;" : "=h"(old) : "l"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_add_noftz_bf16(arg::generic<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("atom.add.noftz.bf16 %0, [%1], %2;" : "=h"(old) : "l"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it adds the bits of a pair as an integer; add each half alone. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint32_t atom_add_noftz_f16x2(arg::generic<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("atom.add.noftz.f16x2 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
// Known fault: In another block's shared memory it adds the bits of a pair as an integer; add each half alone. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint32_t atom_add_noftz_bf16x2(arg::generic<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("atom.add.noftz.bf16x2 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into memory at a generic address, and returns the old value. `addr` must be aligned
// to the type. It must lie in global or shared memory. The order is `relaxed` and the scope `gpu` unless they are
// given. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`.
// `add.f32` flushes subnormals to zero in global memory, but not in shared. No clobber protects `__restrict__`
// data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_add_f32, sm_75_348112)
  asm volatile("atom.add.f32 %0, [%1], %2;" : "=f"(old) : "l"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_add_f64(arg::generic<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_add_f64, sm_75_a1780a)
  asm volatile("atom.add.f64 %0, [%1], %2;" : "=d"(old) : "l"(addr.bits), "d"(value.bits) : "memory");
  return old;
}

// atom.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_min_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_min_u32, sm_75_348112)
  asm volatile("atom.min.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_min_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_min_s32, sm_75_348112)
  asm volatile("atom.min.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_min_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_min_u64, sm_75_348112)
  asm volatile("atom.min.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN int64_t atom_min_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_min_s64, sm_75_348112)
  asm volatile("atom.min.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_max_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_max_u32, sm_75_348112)
  asm volatile("atom.max.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_max_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_max_s32, sm_75_348112)
  asm volatile("atom.max.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_max_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_max_u64, sm_75_348112)
  asm volatile("atom.max.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN int64_t atom_max_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_max_s64, sm_75_348112)
  asm volatile("atom.max.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_inc_u32, sm_75_348112)
  asm volatile("atom.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_dec_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_dec_u32, sm_75_348112)
  asm volatile("atom.dec.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_and_b32, sm_75_348112)
  asm volatile("atom.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_and_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_and_b64, sm_75_348112)
  asm volatile("atom.and.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_or_b32, sm_75_348112)
  asm volatile("atom.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_or_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_or_b64, sm_75_348112)
  asm volatile("atom.or.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_xor_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_xor_b32, sm_75_348112)
  asm volatile("atom.xor.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_xor_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_xor_b64, sm_75_348112)
  asm volatile("atom.xor.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_relaxed_sys_add_f32(arg::generic<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_add_f32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.add.f32 %0, [%1], %2;" : "=f"(old) : "l"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_relaxed_sys_add_f64(arg::generic<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_add_f64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.add.f64 %0, [%1], %2;" : "=d"(old) : "l"(addr.bits), "d"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_min_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_min_u32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.min.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_min_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_min_s32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.min.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_min_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_min_u64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.min.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_sys_min_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_min_s64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.min.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_max_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_max_u32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.max.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_max_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_max_s32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.max.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_max_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_max_u64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.max.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_sys_max_s64(arg::generic<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_max_s64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.max.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_inc_u32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_dec_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_dec_u32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.dec.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_and_b32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_and_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_and_b64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.and.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_or_b32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_or_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_or_b64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.or.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_xor_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_xor_b32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.xor.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
// Known fault: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there. Seen with CUDA 13.0 and 13.5 on sm_90.
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_xor_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_xor_b64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.xor.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_add_u32, sm_75_348112)
  asm volatile("atom.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_add_s32, sm_75_348112)
  asm volatile("atom.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_add_u64, sm_75_348112)
  asm volatile("atom.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_exch_b32, sm_75_348112)
  asm volatile("atom.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_exch_b64, sm_75_348112)
  asm volatile("atom.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.cta.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_add_u32, sm_75_68441c)
  asm volatile("atom.relaxed.cta.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.cta.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_add_s32, sm_75_68441c)
  asm volatile("atom.relaxed.cta.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.cta.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_add_u64, sm_75_68441c)
  asm volatile("atom.relaxed.cta.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.cta.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_exch_b32, sm_75_68441c)
  asm volatile("atom.relaxed.cta.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.cta.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_exch_b64, sm_75_68441c)
  asm volatile("atom.relaxed.cta.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_add_u32, sm_75_68441c)
  asm volatile("atom.relaxed.gpu.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_add_s32, sm_75_68441c)
  asm volatile("atom.relaxed.gpu.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_add_u64, sm_75_68441c)
  asm volatile("atom.relaxed.gpu.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_exch_b32, sm_75_68441c)
  asm volatile("atom.relaxed.gpu.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_exch_b64, sm_75_68441c)
  asm volatile("atom.relaxed.gpu.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_add_u32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_add_s32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_add_u64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_exch_b32, sm_75_68441c)
  asm volatile("atom.relaxed.sys.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.sys.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_exch_b64, sm_75_68441c)
  asm volatile("atom.relaxed.sys.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.cta.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_add_u32, sm_75_68441c)
  asm volatile("atom.acquire.cta.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.cta.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_add_s32, sm_75_68441c)
  asm volatile("atom.acquire.cta.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.cta.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_add_u64, sm_75_68441c)
  asm volatile("atom.acquire.cta.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.cta.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_exch_b32, sm_75_68441c)
  asm volatile("atom.acquire.cta.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.cta.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_exch_b64, sm_75_68441c)
  asm volatile("atom.acquire.cta.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_add_u32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_add_s32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_add_u64, sm_75_68441c)
  asm volatile("atom.acquire.gpu.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_exch_b32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_exch_b64, sm_75_68441c)
  asm volatile("atom.acquire.gpu.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.sys.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_add_u32, sm_75_68441c)
  asm volatile("atom.acquire.sys.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.sys.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_add_s32, sm_75_68441c)
  asm volatile("atom.acquire.sys.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.sys.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_add_u64, sm_75_68441c)
  asm volatile("atom.acquire.sys.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.sys.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_exch_b32, sm_75_68441c)
  asm volatile("atom.acquire.sys.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.sys.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_exch_b64, sm_75_68441c)
  asm volatile("atom.acquire.sys.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.cta.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_add_u32, sm_75_68441c)
  asm volatile("atom.release.cta.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.cta.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_add_s32, sm_75_68441c)
  asm volatile("atom.release.cta.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.cta.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_add_u64, sm_75_68441c)
  asm volatile("atom.release.cta.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.cta.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_exch_b32, sm_75_68441c)
  asm volatile("atom.release.cta.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.cta.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_exch_b64, sm_75_68441c)
  asm volatile("atom.release.cta.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_add_u32, sm_75_68441c)
  asm volatile("atom.release.gpu.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_add_s32, sm_75_68441c)
  asm volatile("atom.release.gpu.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_add_u64, sm_75_68441c)
  asm volatile("atom.release.gpu.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_exch_b32, sm_75_68441c)
  asm volatile("atom.release.gpu.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_exch_b64, sm_75_68441c)
  asm volatile("atom.release.gpu.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.sys.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_add_u32, sm_75_68441c)
  asm volatile("atom.release.sys.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.sys.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_add_s32, sm_75_68441c)
  asm volatile("atom.release.sys.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.sys.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_add_u64, sm_75_68441c)
  asm volatile("atom.release.sys.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.release.sys.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_exch_b32, sm_75_68441c)
  asm volatile("atom.release.sys.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.sys.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_exch_b64, sm_75_68441c)
  asm volatile("atom.release.sys.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.cta.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_add_u32, sm_75_68441c)
  asm volatile("atom.acq_rel.cta.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.cta.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_cta_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_add_s32, sm_75_68441c)
  asm volatile("atom.acq_rel.cta.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.cta.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_add_u64, sm_75_68441c)
  asm volatile("atom.acq_rel.cta.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.cta.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_exch_b32, sm_75_68441c)
  asm volatile("atom.acq_rel.cta.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.cta.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_exch_b64, sm_75_68441c)
  asm volatile("atom.acq_rel.cta.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_add_u32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_gpu_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_add_s32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_add_u64, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_exch_b32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_exch_b64, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.sys.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_add_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_add_u32, sm_75_68441c)
  asm volatile("atom.acq_rel.sys.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.sys.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_sys_add_s32(arg::generic<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_add_s32, sm_75_68441c)
  asm volatile("atom.acq_rel.sys.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.sys.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_add_u64(arg::generic<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_add_u64, sm_75_68441c)
  asm volatile("atom.acq_rel.sys.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.sys.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_exch_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_exch_b32, sm_75_68441c)
  asm volatile("atom.acq_rel.sys.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.sys.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_exch_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_exch_b64, sm_75_68441c)
  asm volatile("atom.acq_rel.sys.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_inc_u32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_and_b32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acquire.gpu.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_or_b32, sm_75_68441c)
  asm volatile("atom.acquire.gpu.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_inc_u32, sm_75_68441c)
  asm volatile("atom.release.gpu.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_and_b32, sm_75_68441c)
  asm volatile("atom.release.gpu.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.release.gpu.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_or_b32, sm_75_68441c)
  asm volatile("atom.release.gpu.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_inc_u32(arg::generic<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_inc_u32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_and_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_and_b32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.acq_rel.gpu.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_or_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_or_b32, sm_75_68441c)
  asm volatile("atom.acq_rel.gpu.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_exch_b128(arg::generic<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_exch_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Stores `desired` to memory at a generic address if it holds `expected`, and returns the old value. The two steps
// are one atomic operation, which succeeded if the old value equals `expected`. `addr` must be aligned to the type.
// It must lie in global or shared memory. The order is `relaxed` and the scope `gpu` unless they are given. No
// clobber protects `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc`
// and return stale data.

// atom.cas.b16 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_cas_b16(arg::generic<2> addr, arg::b16 expected, arg::b16 desired) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_cas_b16, sm_75_68441c)
  asm volatile(
    "atom.cas.b16 %0, [%1], %2, %3;"
    : "=h"(old)
    : "l"(addr.bits), "h"(expected.bits), "h"(desired.bits)
    : "memory");
  return old;
}

// atom.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_cas_b32, sm_75_348112)
  asm volatile(
    "atom.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_cas_b64, sm_75_348112)
  asm volatile(
    "atom.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_cas_b128(arg::generic<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.cta.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.cta.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.gpu.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.gpu.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.sys.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.sys.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.sys.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_cas_b32(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_cas_b64(arg::generic<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(atom_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(atom_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(atom_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_add_f32, sm_75_348112)
PTXLIB_HAS(atom_add_f64, sm_75_a1780a)
PTXLIB_HAS(atom_min_u32, sm_75_348112)
PTXLIB_HAS(atom_min_s32, sm_75_348112)
PTXLIB_HAS(atom_min_u64, sm_75_348112)
PTXLIB_HAS(atom_min_s64, sm_75_348112)
PTXLIB_HAS(atom_max_u32, sm_75_348112)
PTXLIB_HAS(atom_max_s32, sm_75_348112)
PTXLIB_HAS(atom_max_u64, sm_75_348112)
PTXLIB_HAS(atom_max_s64, sm_75_348112)
PTXLIB_HAS(atom_inc_u32, sm_75_348112)
PTXLIB_HAS(atom_dec_u32, sm_75_348112)
PTXLIB_HAS(atom_and_b32, sm_75_348112)
PTXLIB_HAS(atom_and_b64, sm_75_348112)
PTXLIB_HAS(atom_or_b32, sm_75_348112)
PTXLIB_HAS(atom_or_b64, sm_75_348112)
PTXLIB_HAS(atom_xor_b32, sm_75_348112)
PTXLIB_HAS(atom_xor_b64, sm_75_348112)
PTXLIB_HAS(atom_relaxed_sys_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_add_f64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_min_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_min_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_max_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_max_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_and_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_or_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_xor_b64, sm_75_68441c)
PTXLIB_HAS(atom_add_u32, sm_75_348112)
PTXLIB_HAS(atom_add_s32, sm_75_348112)
PTXLIB_HAS(atom_add_u64, sm_75_348112)
PTXLIB_HAS(atom_exch_b32, sm_75_348112)
PTXLIB_HAS(atom_exch_b64, sm_75_348112)
PTXLIB_HAS(atom_relaxed_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_exch_b128, sm_90_460738)
PTXLIB_HAS(atom_cas_b16, sm_75_68441c)
PTXLIB_HAS(atom_cas_b32, sm_75_348112)
PTXLIB_HAS(atom_cas_b64, sm_75_348112)
PTXLIB_HAS(atom_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_cta_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_cas_b64, sm_75_68441c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
