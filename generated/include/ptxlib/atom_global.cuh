// Written by `catalog gen` as include/ptxlib/atom_global.cuh. Do not edit.
// Atomic operations on global memory that return the old value. `red_global` is cheaper; see also `atom_vector`.
#ifndef PTXLIB_FAMILY_ATOM_GLOBAL_CUH
#define PTXLIB_FAMILY_ATOM_GLOBAL_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_39d22f
#define PTXLIB_NEEDS_sm_90_39d22f "sm_90 and later, PTX 8.4"
PTXLIB_GATE(sm_90_39d22f,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<84, sm_90 | sm_90a>)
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
// Atomically combines `value` into global memory, and returns the old value. `addr` must be aligned to the type.
// The order is `relaxed` and the scope `gpu` unless they are given. `inc` counts up to `value` and then wraps to 0;
// `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not
// in shared. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become
// `ld.global.nc` and return stale data.

// atom.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_u32, sm_75_348112)
  asm volatile("atom.global.add.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// @guard atom.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_global_add_u32_guarded(
    arg::inout<arg::u32> old, arg::global<4> addr, arg::u32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(atom_global_add_u32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard atom.global.add.u32 %0, [%1], %2;\n"
    "}"
    : "+r"(old.at[0])
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// atom.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_global_add_s32, sm_75_348112)
  asm volatile("atom.global.add.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// @guard atom.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_global_add_s32_guarded(
    arg::inout<arg::s32> old, arg::global<4> addr, arg::s32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(atom_global_add_s32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard atom.global.add.s32 %0, [%1], %2;\n"
    "}"
    : "+r"(old.at[0])
    : "l"(addr.bits), "r"(value.bits), "r"(guard.bits)
    : "memory");
}

// atom.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_add_u64, sm_75_348112)
  asm volatile("atom.global.add.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// @guard atom.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_global_add_u64_guarded(
    arg::inout<arg::u64> old, arg::global<8> addr, arg::u64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(atom_global_add_u64_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard atom.global.add.u64 %0, [%1], %2;\n"
    "}"
    : "+l"(old.at[0])
    : "l"(addr.bits), "l"(value.bits), "r"(guard.bits)
    : "memory");
}

// atom.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_global_add_f32, sm_75_348112)
  asm volatile("atom.global.add.f32 %0, [%1], %2;" : "=f"(old) : "l"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// @guard atom.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_global_add_f32_guarded(
    arg::inout<arg::f32> old, arg::global<4> addr, arg::f32 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(atom_global_add_f32_guarded, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard atom.global.add.f32 %0, [%1], %2;\n"
    "}"
    : "+f"(old.at[0])
    : "l"(addr.bits), "f"(value.bits), "r"(guard.bits)
    : "memory");
}

// atom.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_global_add_f64, sm_75_a1780a)
  asm volatile("atom.global.add.f64 %0, [%1], %2;" : "=d"(old) : "l"(addr.bits), "d"(value.bits) : "memory");
  return old;
}

// @guard atom.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_global_add_f64_guarded(
    arg::inout<arg::f64> old, arg::global<8> addr, arg::f64 value, arg::pred guard) {
  PTXLIB_CHECK_IF(guard, addr);
  PTXLIB_REQUIRE(atom_global_add_f64_guarded, sm_75_a1780a)
  asm volatile(
    "{\n"
    ".reg .pred _guard;\n"
    "setp.ne.u32 _guard, %3, 0;\n"
    "@_guard atom.global.add.f64 %0, [%1], %2;\n"
    "}"
    : "+d"(old.at[0])
    : "l"(addr.bits), "d"(value.bits), "r"(guard.bits)
    : "memory");
}

// atom.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_min_u32, sm_75_348112)
  asm volatile("atom.global.min.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_global_min_s32, sm_75_348112)
  asm volatile("atom.global.min.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_max_u32, sm_75_348112)
  asm volatile("atom.global.max.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_global_max_s32, sm_75_348112)
  asm volatile("atom.global.max.s32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_inc_u32, sm_75_348112)
  asm volatile("atom.global.inc.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_dec_u32, sm_75_348112)
  asm volatile("atom.global.dec.u32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_and_b32, sm_75_348112)
  asm volatile("atom.global.and.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_or_b32, sm_75_348112)
  asm volatile("atom.global.or.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_xor_b32, sm_75_348112)
  asm volatile("atom.global.xor.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_exch_b32, sm_75_348112)
  asm volatile("atom.global.exch.b32 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_exch_b64, sm_75_348112)
  asm volatile("atom.global.exch.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_relaxed_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_relaxed_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acquire_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acquire_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_release_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_release_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_release_sys_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acq_rel_gpu_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_gpu_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_gpu_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acq_rel_sys_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_min_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_min_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_sys_global_min_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_min_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_max_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_max_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_sys_global_max_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_max_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_inc_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_dec_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_dec_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.dec.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_and_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_or_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_xor_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_xor_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.xor.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_exch_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_exch_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.exch.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.global.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_min_u64, sm_75_348112)
  asm volatile("atom.global.min.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_global_min_s64, sm_75_348112)
  asm volatile("atom.global.min.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_max_u64, sm_75_348112)
  asm volatile("atom.global.max.u64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_global_max_s64, sm_75_348112)
  asm volatile("atom.global.max.s64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_and_b64, sm_75_348112)
  asm volatile("atom.global.and.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_or_b64, sm_75_348112)
  asm volatile("atom.global.or.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_xor_b64, sm_75_348112)
  asm volatile("atom.global.xor.b64 %0, [%1], %2;" : "=l"(old) : "l"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.global.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_global_exch_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_global_exch_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.global.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_relaxed_gpu_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_f64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.f64 %0, [%1], %2;"
    : "=d"(old)
    : "l"(addr.bits), "d"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_min_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.min.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_gpu_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_min_s64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.min.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_max_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.max.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_gpu_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_max_s64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.max.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_and_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.and.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_or_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.or.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_xor_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.xor.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_relaxed_gpu_global_exch_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_exch_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.relaxed.gpu.global.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_relaxed_sys_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_f64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.f64 %0, [%1], %2;"
    : "=d"(old)
    : "l"(addr.bits), "d"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_min_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.min.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_sys_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_min_s64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.min.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_max_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.max.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_relaxed_sys_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_max_s64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.max.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_and_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.and.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_or_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.or.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_xor_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.xor.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_relaxed_sys_global_exch_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_exch_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.relaxed.sys.global.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_acq_rel_gpu_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_f64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.f64 %0, [%1], %2;"
    : "=d"(old)
    : "l"(addr.bits), "d"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_min_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.min.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_acq_rel_gpu_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_min_s64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.min.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_max_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.max.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_acq_rel_gpu_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_max_s64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.max.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_and_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.and.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_or_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.or.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_xor_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.xor.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_acq_rel_gpu_global_exch_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_exch_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.acq_rel.gpu.global.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_acq_rel_sys_global_add_f64(arg::global<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_add_f64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.add.f64 %0, [%1], %2;"
    : "=d"(old)
    : "l"(addr.bits), "d"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_min_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_min_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.min.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_acq_rel_sys_global_min_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_min_s64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.min.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_max_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_max_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.max.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_acq_rel_sys_global_max_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_max_s64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.max.s64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_and_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_and_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.and.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_or_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_or_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.or.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_xor_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_xor_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.xor.b64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_acq_rel_sys_global_exch_b128(arg::global<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_exch_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.acq_rel.sys.global.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_relaxed_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.global.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acquire_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.global.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_release_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_release_cta_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cluster.global.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_cta_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_add_u64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_acq_rel_cta_global_add_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_add_f32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_global_exch_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.global.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cluster_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_global_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.global.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory, and returns the old value. `addr` must be aligned to the type.
// The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are kept, and the halves of a pair
// are atomic only one by one. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data.

// atom.global.add.noftz.f32 old, [addr], value;  [sm_90 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN float atom_global_add_noftz_f32(arg::global<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_f32, sm_90_a40c19)
  asm volatile("atom.global.add.noftz.f32 %0, [%1], %2;" : "=f"(old) : "l"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_f16, sm_75_68441c)
  asm volatile("atom.global.add.noftz.f16 %0, [%1], %2;" : "=h"(old) : "l"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("atom.global.add.noftz.bf16 %0, [%1], %2;" : "=h"(old) : "l"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("atom.global.add.noftz.f16x2 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("atom.global.add.noftz.bf16x2 %0, [%1], %2;" : "=r"(old) : "l"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_relaxed_gpu_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_f16, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.f16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_relaxed_gpu_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.bf16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.f16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.gpu.global.add.noftz.bf16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_acquire_gpu_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_f16, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.f16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_acquire_gpu_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.bf16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.f16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.gpu.global.add.noftz.bf16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_release_gpu_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_f16, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.noftz.f16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_release_gpu_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile(
    "atom.release.gpu.global.add.noftz.bf16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.add.noftz.f16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.release.gpu.global.add.noftz.bf16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_acq_rel_gpu_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_f16, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.f16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_acq_rel_gpu_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.bf16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.f16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.gpu.global.add.noftz.bf16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_relaxed_sys_global_add_noftz_f16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_noftz_f16, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.noftz.f16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_relaxed_sys_global_add_noftz_bf16(arg::global<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_noftz_bf16, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.sys.global.add.noftz.bf16 %0, [%1], %2;"
    : "=h"(old)
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_add_noftz_f16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_noftz_f16x2, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.add.noftz.f16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_add_noftz_bf16x2(arg::global<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.sys.global.add.noftz.bf16x2 %0, [%1], %2;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory, and returns the old value. `addr` must be aligned to the type.
// The order is `relaxed` and the scope `gpu` unless they are given. `inc` counts up to `value` and then wraps to 0;
// `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not
// in shared. `policy` comes from `createpolicy`, and is only a hint. No clobber protects `__restrict__` data: a
// read through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.global.add.L2::cache_hint.u32 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_L2_cache_hint_u32(arg::global<4> addr, arg::u32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_L2_cache_hint_u32, sm_80_142b65)
  asm volatile(
    "atom.global.add.L2::cache_hint.u32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.add.L2::cache_hint.s32 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN int32_t atom_global_add_L2_cache_hint_s32(arg::global<4> addr, arg::s32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_global_add_L2_cache_hint_s32, sm_80_142b65)
  asm volatile(
    "atom.global.add.L2::cache_hint.s32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.add.L2::cache_hint.u64 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_add_L2_cache_hint_u64(arg::global<8> addr, arg::u64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_add_L2_cache_hint_u64, sm_80_142b65)
  asm volatile(
    "atom.global.add.L2::cache_hint.u64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.add.L2::cache_hint.f32 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN float atom_global_add_L2_cache_hint_f32(arg::global<4> addr, arg::f32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_global_add_L2_cache_hint_f32, sm_80_142b65)
  asm volatile(
    "atom.global.add.L2::cache_hint.f32 %0, [%1], %2, %3;"
    : "=f"(old)
    : "l"(addr.bits), "f"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.exch.L2::cache_hint.b32 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_exch_L2_cache_hint_b32(arg::global<4> addr, arg::b32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_exch_L2_cache_hint_b32, sm_80_142b65)
  asm volatile(
    "atom.global.exch.L2::cache_hint.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.exch.L2::cache_hint.b64 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_exch_L2_cache_hint_b64(arg::global<8> addr, arg::b64 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_exch_L2_cache_hint_b64, sm_80_142b65)
  asm volatile(
    "atom.global.exch.L2::cache_hint.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into global memory, and returns the old value. `addr` must be aligned to the type.
// The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are kept, and the halves of a pair
// are atomic only one by one. `policy` comes from `createpolicy`, and is only a hint. No clobber protects
// `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
// data.

// atom.global.add.noftz.L2::cache_hint.f16x2 old, [addr], value, policy;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_noftz_L2_cache_hint_f16x2(
    arg::global<4> addr, arg::packed32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_L2_cache_hint_f16x2, sm_80_142b65)
  asm volatile(
    "atom.global.add.noftz.L2::cache_hint.f16x2 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// atom.global.add.noftz.L2::cache_hint.bf16x2 old, [addr], value, policy;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_add_noftz_L2_cache_hint_bf16x2(
    arg::global<4> addr, arg::packed32 value, arg::b64 policy) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_add_noftz_L2_cache_hint_bf16x2, sm_90_9fb93f)
  asm volatile(
    "atom.global.add.noftz.L2::cache_hint.bf16x2 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(value.bits), "l"(policy.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Stores `desired` to global memory if it holds `expected`, and returns the old value. The two steps are one atomic
// operation, which succeeded if the old value equals `expected`. `addr` must be aligned to the type. The order is
// `relaxed` and the scope `gpu` unless they are given. No clobber protects `__restrict__` data: a read through such
// a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.global.cas.b16 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_global_cas_b16(arg::global<2> addr, arg::b16 expected, arg::b16 desired) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_global_cas_b16, sm_75_68441c)
  asm volatile(
    "atom.global.cas.b16 %0, [%1], %2, %3;"
    : "=h"(old)
    : "l"(addr.bits), "h"(expected.bits), "h"(desired.bits)
    : "memory");
  return old;
}

// atom.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_global_cas_b32, sm_75_348112)
  asm volatile(
    "atom.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_global_cas_b64, sm_75_348112)
  asm volatile(
    "atom.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_global_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_gpu_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_gpu_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.gpu.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.gpu.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_relaxed_gpu_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.relaxed.gpu.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_sys_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_sys_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.sys.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.sys.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_relaxed_sys_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_relaxed_sys_global_cas_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.relaxed.sys.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_gpu_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_gpu_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.gpu.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.gpu.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_acquire_gpu_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acquire_gpu_global_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.acquire.gpu.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.acquire.sys.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_sys_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_sys_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.sys.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.sys.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_acquire_sys_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acquire_sys_global_cas_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.acquire.sys.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.release.gpu.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_gpu_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_gpu_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.gpu.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.gpu.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_release_gpu_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_release_gpu_global_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.release.gpu.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.release.sys.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_sys_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_sys_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_sys_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.sys.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.sys.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_release_sys_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_release_sys_global_cas_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.release.sys.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_gpu_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_gpu_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.gpu.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.gpu.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_acq_rel_gpu_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.acq_rel.gpu.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_sys_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_sys_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.sys.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.sys.global.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.4]
template <class Late = void>
PTXLIB_FN b128 atom_acq_rel_sys_global_cas_b128(arg::global<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_cas_b128, sm_90_39d22f)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.acq_rel.sys.global.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "l"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.global.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cluster_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_global_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.global.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cluster_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_global_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.cta.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cluster.global.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cluster_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_global_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.global.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_global_cas_b64(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_global_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.global.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.global.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cluster_global_cas_b32(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_global_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.global.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(atom_global_add_u32, sm_75_348112)
PTXLIB_HAS(atom_global_add_u32_guarded, sm_75_348112)
PTXLIB_HAS(atom_global_add_s32, sm_75_348112)
PTXLIB_HAS(atom_global_add_s32_guarded, sm_75_348112)
PTXLIB_HAS(atom_global_add_u64, sm_75_348112)
PTXLIB_HAS(atom_global_add_u64_guarded, sm_75_348112)
PTXLIB_HAS(atom_global_add_f32, sm_75_348112)
PTXLIB_HAS(atom_global_add_f32_guarded, sm_75_348112)
PTXLIB_HAS(atom_global_add_f64, sm_75_a1780a)
PTXLIB_HAS(atom_global_add_f64_guarded, sm_75_a1780a)
PTXLIB_HAS(atom_global_min_u32, sm_75_348112)
PTXLIB_HAS(atom_global_min_s32, sm_75_348112)
PTXLIB_HAS(atom_global_max_u32, sm_75_348112)
PTXLIB_HAS(atom_global_max_s32, sm_75_348112)
PTXLIB_HAS(atom_global_inc_u32, sm_75_348112)
PTXLIB_HAS(atom_global_dec_u32, sm_75_348112)
PTXLIB_HAS(atom_global_and_b32, sm_75_348112)
PTXLIB_HAS(atom_global_or_b32, sm_75_348112)
PTXLIB_HAS(atom_global_xor_b32, sm_75_348112)
PTXLIB_HAS(atom_global_exch_b32, sm_75_348112)
PTXLIB_HAS(atom_global_exch_b64, sm_75_348112)
PTXLIB_HAS(atom_relaxed_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_dec_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_xor_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_exch_b64, sm_75_68441c)
PTXLIB_HAS(atom_global_min_u64, sm_75_348112)
PTXLIB_HAS(atom_global_min_s64, sm_75_348112)
PTXLIB_HAS(atom_global_max_u64, sm_75_348112)
PTXLIB_HAS(atom_global_max_s64, sm_75_348112)
PTXLIB_HAS(atom_global_and_b64, sm_75_348112)
PTXLIB_HAS(atom_global_or_b64, sm_75_348112)
PTXLIB_HAS(atom_global_xor_b64, sm_75_348112)
PTXLIB_HAS(atom_global_exch_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_gpu_global_add_f64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_min_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_min_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_max_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_max_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_and_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_or_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_exch_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_sys_global_add_f64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_min_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_min_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_max_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_max_s64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_and_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_or_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_exch_b128, sm_90_39d22f)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_f64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_min_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_min_s64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_max_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_max_s64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_and_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_or_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_exch_b128, sm_90_460738)
PTXLIB_HAS(atom_acq_rel_sys_global_add_f64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_min_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_min_s64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_max_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_max_s64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_and_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_or_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_xor_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_exch_b128, sm_90_39d22f)
PTXLIB_HAS(atom_relaxed_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cta_global_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_global_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_global_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_global_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_global_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cluster_global_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_global_add_noftz_f32, sm_90_a40c19)
PTXLIB_HAS(atom_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_global_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(atom_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_sys_global_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_sys_global_add_noftz_f16x2, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_global_add_L2_cache_hint_u32, sm_80_142b65)
PTXLIB_HAS(atom_global_add_L2_cache_hint_s32, sm_80_142b65)
PTXLIB_HAS(atom_global_add_L2_cache_hint_u64, sm_80_142b65)
PTXLIB_HAS(atom_global_add_L2_cache_hint_f32, sm_80_142b65)
PTXLIB_HAS(atom_global_exch_L2_cache_hint_b32, sm_80_142b65)
PTXLIB_HAS(atom_global_exch_L2_cache_hint_b64, sm_80_142b65)
PTXLIB_HAS(atom_global_add_noftz_L2_cache_hint_f16x2, sm_80_142b65)
PTXLIB_HAS(atom_global_add_noftz_L2_cache_hint_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_global_cas_b16, sm_75_68441c)
PTXLIB_HAS(atom_global_cas_b32, sm_75_348112)
PTXLIB_HAS(atom_global_cas_b64, sm_75_348112)
PTXLIB_HAS(atom_global_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_gpu_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_sys_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_cas_b128, sm_90_39d22f)
PTXLIB_HAS(atom_acquire_gpu_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_acquire_sys_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_cas_b128, sm_90_39d22f)
PTXLIB_HAS(atom_release_gpu_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_release_sys_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_cas_b128, sm_90_39d22f)
PTXLIB_HAS(atom_acq_rel_gpu_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_acq_rel_sys_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_cas_b128, sm_90_39d22f)
PTXLIB_HAS(atom_relaxed_cta_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cluster_global_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cta_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cluster_global_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cta_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_cluster_global_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cta_global_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_global_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cluster_global_cas_b32, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
