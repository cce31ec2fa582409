// Written by `catalog gen` as include/ptxlib/atom_shared.cuh. Do not edit.
// Atomic operations on the shared memory of a block or its cluster, that return the old value.
#ifndef PTXLIB_FAMILY_ATOM_SHARED_CUH
#define PTXLIB_FAMILY_ATOM_SHARED_CUH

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

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into this block's shared memory, and returns the old value. `addr` must be aligned to
// the type. The order is `relaxed` and the scope `gpu` unless they are given. `inc` counts up to `value` and then
// wraps to 0; `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to zero in global
// memory, but not in shared. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data.

// atom.shared.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_add_u32, sm_75_348112)
  asm volatile("atom.shared.add.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_add_s32, sm_75_348112)
  asm volatile("atom.shared.add.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_add_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_add_u64, sm_75_348112)
  asm volatile("atom.shared.add.u64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_shared_add_f32(arg::shared<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_shared_add_f32, sm_75_348112)
  asm volatile("atom.shared.add.f32 %0, [%1], %2;" : "=f"(old) : "r"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.shared.add.f64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN double atom_shared_add_f64(arg::shared<8> addr, arg::f64 value) {
  PTXLIB_CHECK(addr);
  double old{};
  PTXLIB_REQUIRE(atom_shared_add_f64, sm_75_a1780a)
  asm volatile("atom.shared.add.f64 %0, [%1], %2;" : "=d"(old) : "r"(addr.bits), "d"(value.bits) : "memory");
  return old;
}

// atom.shared.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_min_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_min_u32, sm_75_348112)
  asm volatile("atom.shared.min.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_min_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_min_s32, sm_75_348112)
  asm volatile("atom.shared.min.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.min.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_min_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_min_u64, sm_75_348112)
  asm volatile("atom.shared.min.u64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.min.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_shared_min_s64(arg::shared<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_shared_min_s64, sm_75_348112)
  asm volatile("atom.shared.min.s64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_max_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_max_u32, sm_75_348112)
  asm volatile("atom.shared.max.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_max_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_max_s32, sm_75_348112)
  asm volatile("atom.shared.max.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.max.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_max_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_max_u64, sm_75_348112)
  asm volatile("atom.shared.max.u64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.max.s64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t atom_shared_max_s64(arg::shared<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  int64_t old{};
  PTXLIB_REQUIRE(atom_shared_max_s64, sm_75_348112)
  asm volatile("atom.shared.max.s64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_inc_u32, sm_75_348112)
  asm volatile("atom.shared.inc.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.dec.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_dec_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_dec_u32, sm_75_348112)
  asm volatile("atom.shared.dec.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_and_b32, sm_75_348112)
  asm volatile("atom.shared.and.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.and.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_and_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_and_b64, sm_75_348112)
  asm volatile("atom.shared.and.b64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_or_b32, sm_75_348112)
  asm volatile("atom.shared.or.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.or.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_or_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_or_b64, sm_75_348112)
  asm volatile("atom.shared.or.b64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.xor.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_xor_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_xor_b32, sm_75_348112)
  asm volatile("atom.shared.xor.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.xor.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_xor_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_xor_b64, sm_75_348112)
  asm volatile("atom.shared.xor.b64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_exch_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_exch_b32, sm_75_348112)
  asm volatile("atom.shared.exch.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.exch.b64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_exch_b64(arg::shared<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_exch_b64, sm_75_348112)
  asm volatile("atom.shared.exch.b64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared.exch.b128 old, [addr], value;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_shared_exch_b128(arg::shared<16> addr, arg::b128 value) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_shared_exch_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%3, %4};\n"
    "atom.shared.exch.b128 _old, [%2], _value;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "r"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.add.u64 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_shared_add_u64(arg::shared<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_add_u64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.add.u64 %0, [%1], %2;"
    : "=l"(old)
    : "r"(addr.bits), "l"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.add.f32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN float atom_relaxed_cta_shared_add_f32(arg::shared<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_add_f32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "r"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.min.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_min_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_min_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.min.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.min.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cta_shared_min_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_min_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.min.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.max.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_max_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_max_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.max.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.max.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cta_shared_max_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_max_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.max.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_add_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_add_s32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_and_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_or_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_exch_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_exch_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_add_u32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_release_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_add_s32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_and_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_or_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_exch_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.add.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_add_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.add.s32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_cta_shared_add_s32(arg::shared<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_add_s32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.inc.u32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_inc_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_inc_u32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.inc.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.and.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_and_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_and_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.and.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.or.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_or_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_or_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.or.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.exch.b32 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_exch_b32(arg::shared<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_exch_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.shared.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.shared.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cluster.shared.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.shared.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cluster_shared_add_u32(arg::shared<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_shared_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.shared.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into this block's shared memory, and returns the old value. `addr` must be aligned to
// the type. The order is `relaxed` and the scope `gpu` unless they are given. Subnormals are kept, and the halves
// of a pair are atomic only one by one. No clobber protects `__restrict__` data: a read through such a pointer
// after an acquire can become `ld.global.nc` and return stale data.

// atom.shared.add.noftz.f16 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_shared_add_noftz_f16(arg::shared<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_shared_add_noftz_f16, sm_75_68441c)
  asm volatile("atom.shared.add.noftz.f16 %0, [%1], %2;" : "=h"(old) : "r"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.shared.add.noftz.bf16 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint16_t atom_shared_add_noftz_bf16(arg::shared<2> addr, arg::packed16 value) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_shared_add_noftz_bf16, sm_90_9fb93f)
  asm volatile("atom.shared.add.noftz.bf16 %0, [%1], %2;" : "=h"(old) : "r"(addr.bits), "h"(value.bits) : "memory");
  return old;
}

// atom.shared.add.noftz.f16x2 old, [addr], value;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_add_noftz_f16x2(arg::shared<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_add_noftz_f16x2, sm_75_a1780a)
  asm volatile("atom.shared.add.noftz.f16x2 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared.add.noftz.bf16x2 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_add_noftz_bf16x2(arg::shared<4> addr, arg::packed32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_add_noftz_bf16x2, sm_90_9fb93f)
  asm volatile("atom.shared.add.noftz.bf16x2 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Atomically combines `value` into the cluster's shared memory, and returns the old value. `addr` must be aligned
// to the type. Its block must have started and not yet exited. The order is `relaxed` and the scope `gpu` unless
// they are given. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`.
// `add.f32` flushes subnormals to zero in global memory, but not in shared. No clobber protects `__restrict__`
// data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.shared::cluster.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.add.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.add.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.add.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.add.u64 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_cluster_add_u64(arg::cluster<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_add_u64, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.add.u64 %0, [%1], %2;" : "=l"(old) : "r"(addr.bits), "l"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.add.f32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN float atom_shared_cluster_add_f32(arg::cluster<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_shared_cluster_add_f32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.add.f32 %0, [%1], %2;" : "=f"(old) : "r"(addr.bits), "f"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.min.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_min_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_min_u32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.min.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.min.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_cluster_min_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_min_s32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.min.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.max.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_max_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_max_u32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.max.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.max.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_shared_cluster_max_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_max_s32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.max.s32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.inc.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_inc_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_inc_u32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.inc.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.dec.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_dec_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_dec_u32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.dec.u32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.and.b32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_and_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_and_b32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.and.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.or.b32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_or_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_or_b32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.or.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.xor.b32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_xor_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_xor_b32, sm_90_9fb93f)
  asm volatile("atom.shared::cluster.xor.b32 %0, [%1], %2;" : "=r"(old) : "r"(addr.bits), "r"(value.bits) : "memory");
  return old;
}

// atom.shared::cluster.exch.b32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_exch_b32(arg::cluster<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_exch_b32, sm_90_9fb93f)
  asm volatile(
    "atom.shared::cluster.exch.b32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.shared::cluster.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.shared::cluster.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.shared::cluster.add.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_relaxed_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.shared::cluster.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.shared::cluster.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.shared::cluster.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.shared::cluster.add.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_acquire_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.shared::cluster.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cluster.shared::cluster.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.shared::cluster.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.release.cluster.shared::cluster.add.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_release_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.shared::cluster.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.shared::cluster.add.u32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cluster_shared_cluster_add_u32(arg::cluster<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_shared_cluster_add_u32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.shared::cluster.add.u32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.shared::cluster.add.s32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN int32_t atom_acq_rel_cluster_shared_cluster_add_s32(arg::cluster<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  int32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_shared_cluster_add_s32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.shared::cluster.add.s32 %0, [%1], %2;"
    : "=r"(old)
    : "r"(addr.bits), "r"(value.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.shared::cluster.add.f32 old, [addr], value;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN float atom_relaxed_cluster_shared_cluster_add_f32(arg::cluster<4> addr, arg::f32 value) {
  PTXLIB_CHECK(addr);
  float old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_shared_cluster_add_f32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.shared::cluster.add.f32 %0, [%1], %2;"
    : "=f"(old)
    : "r"(addr.bits), "f"(value.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value. The two steps
// are one atomic operation, which succeeded if the old value equals `expected`. `addr` must be aligned to the type.
// The order is `relaxed` and the scope `gpu` unless they are given. No clobber protects `__restrict__` data: a read
// through such a pointer after an acquire can become `ld.global.nc` and return stale data.

// atom.shared.cas.b16 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint16_t atom_shared_cas_b16(arg::shared<2> addr, arg::b16 expected, arg::b16 desired) {
  PTXLIB_CHECK(addr);
  uint16_t old{};
  PTXLIB_REQUIRE(atom_shared_cas_b16, sm_75_68441c)
  asm volatile(
    "atom.shared.cas.b16 %0, [%1], %2, %3;"
    : "=h"(old)
    : "r"(addr.bits), "h"(expected.bits), "h"(desired.bits)
    : "memory");
  return old;
}

// atom.shared.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cas_b32(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cas_b32, sm_75_348112)
  asm volatile(
    "atom.shared.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.shared.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_cas_b64(arg::shared<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_cas_b64, sm_75_348112)
  asm volatile(
    "atom.shared.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.shared.cas.b128 old, [addr], expected, desired;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN b128 atom_shared_cas_b128(arg::shared<16> addr, arg::b128 expected, arg::b128 desired) {
  PTXLIB_CHECK(addr);
  b128 old{};
  PTXLIB_REQUIRE(atom_shared_cas_b128, sm_90_460738)
  asm volatile(
    "{\n"
    ".reg .b128 _old;\n"
    ".reg .b128 _expected;\n"
    "mov.b128 _expected, {%3, %4};\n"
    ".reg .b128 _desired;\n"
    "mov.b128 _desired, {%5, %6};\n"
    "atom.shared.cas.b128 _old, [%2], _expected, _desired;\n"
    "mov.b128 {%0, %1}, _old;\n"
    "}"
    : "=l"(old.lo), "=l"(old.hi)
    : "r"(addr.bits), "l"(expected.bits.lo), "l"(expected.bits.hi), "l"(desired.bits.lo), "l"(desired.bits.hi)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cta_shared_cas_b32(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.cta.shared.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_relaxed_cta_shared_cas_b64(arg::shared<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cta_shared_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.relaxed.cta.shared.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cta_shared_cas_b32(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cta.shared.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acquire_cta_shared_cas_b64(arg::shared<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acquire_cta_shared_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acquire.cta.shared.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cta_shared_cas_b32(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cta.shared.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_release_cta_shared_cas_b64(arg::shared<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_release_cta_shared_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.release.cta.shared.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.cas.b32 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cta_shared_cas_b32(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_cas_b32, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cta.shared.cas.b64 old, [addr], expected, desired;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t atom_acq_rel_cta_shared_cas_b64(arg::shared<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cta_shared_cas_b64, sm_75_68441c)
  asm volatile(
    "atom.acq_rel.cta.shared.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// ----------------------------------------------------------------------------------------------------
// Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value. The two steps
// are one atomic operation, which succeeded if the old value equals `expected`. `addr` must be aligned to the type.
// Its block must have started and not yet exited. The order is `relaxed` and the scope `gpu` unless they are given.
// No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc`
// and return stale data.

// atom.shared::cluster.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_shared_cluster_cas_b32(arg::cluster<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.shared::cluster.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.shared::cluster.cas.b64 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint64_t atom_shared_cluster_cas_b64(arg::cluster<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  uint64_t old{};
  PTXLIB_REQUIRE(atom_shared_cluster_cas_b64, sm_90_9fb93f)
  asm volatile(
    "atom.shared::cluster.cas.b64 %0, [%1], %2, %3;"
    : "=l"(old)
    : "r"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
  return old;
}

// atom.relaxed.cluster.shared::cluster.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_relaxed_cluster_shared_cluster_cas_b32(
    arg::cluster<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_relaxed_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.relaxed.cluster.shared::cluster.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acquire.cluster.shared::cluster.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acquire_cluster_shared_cluster_cas_b32(
    arg::cluster<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acquire_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.acquire.cluster.shared::cluster.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.release.cluster.shared::cluster.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_release_cluster_shared_cluster_cas_b32(
    arg::cluster<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_release_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.release.cluster.shared::cluster.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

// atom.acq_rel.cluster.shared::cluster.cas.b32 old, [addr], expected, desired;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN uint32_t atom_acq_rel_cluster_shared_cluster_cas_b32(
    arg::cluster<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  uint32_t old{};
  PTXLIB_REQUIRE(atom_acq_rel_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
  asm volatile(
    "atom.acq_rel.cluster.shared::cluster.cas.b32 %0, [%1], %2, %3;"
    : "=r"(old)
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
  return old;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(atom_shared_add_u32, sm_75_348112)
PTXLIB_HAS(atom_shared_add_s32, sm_75_348112)
PTXLIB_HAS(atom_shared_add_u64, sm_75_348112)
PTXLIB_HAS(atom_shared_add_f32, sm_75_348112)
PTXLIB_HAS(atom_shared_add_f64, sm_75_a1780a)
PTXLIB_HAS(atom_shared_min_u32, sm_75_348112)
PTXLIB_HAS(atom_shared_min_s32, sm_75_348112)
PTXLIB_HAS(atom_shared_min_u64, sm_75_348112)
PTXLIB_HAS(atom_shared_min_s64, sm_75_348112)
PTXLIB_HAS(atom_shared_max_u32, sm_75_348112)
PTXLIB_HAS(atom_shared_max_s32, sm_75_348112)
PTXLIB_HAS(atom_shared_max_u64, sm_75_348112)
PTXLIB_HAS(atom_shared_max_s64, sm_75_348112)
PTXLIB_HAS(atom_shared_inc_u32, sm_75_348112)
PTXLIB_HAS(atom_shared_dec_u32, sm_75_348112)
PTXLIB_HAS(atom_shared_and_b32, sm_75_348112)
PTXLIB_HAS(atom_shared_and_b64, sm_75_348112)
PTXLIB_HAS(atom_shared_or_b32, sm_75_348112)
PTXLIB_HAS(atom_shared_or_b64, sm_75_348112)
PTXLIB_HAS(atom_shared_xor_b32, sm_75_348112)
PTXLIB_HAS(atom_shared_xor_b64, sm_75_348112)
PTXLIB_HAS(atom_shared_exch_b32, sm_75_348112)
PTXLIB_HAS(atom_shared_exch_b64, sm_75_348112)
PTXLIB_HAS(atom_shared_exch_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_cta_shared_add_u64, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_add_f32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_min_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_min_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_max_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_max_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_add_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_add_s32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_inc_u32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_and_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_or_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_exch_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cluster_shared_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_add_noftz_f16, sm_75_68441c)
PTXLIB_HAS(atom_shared_add_noftz_bf16, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_add_noftz_f16x2, sm_75_a1780a)
PTXLIB_HAS(atom_shared_add_noftz_bf16x2, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_add_u64, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_add_f32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_min_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_min_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_max_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_max_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_inc_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_dec_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_and_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_or_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_xor_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_exch_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cluster_shared_cluster_add_u32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cluster_shared_cluster_add_s32, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_cluster_shared_cluster_add_f32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cas_b16, sm_75_68441c)
PTXLIB_HAS(atom_shared_cas_b32, sm_75_348112)
PTXLIB_HAS(atom_shared_cas_b64, sm_75_348112)
PTXLIB_HAS(atom_shared_cas_b128, sm_90_460738)
PTXLIB_HAS(atom_relaxed_cta_shared_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_cta_shared_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_release_cta_shared_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_cas_b32, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_cta_shared_cas_b64, sm_75_68441c)
PTXLIB_HAS(atom_shared_cluster_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_shared_cluster_cas_b64, sm_90_9fb93f)
PTXLIB_HAS(atom_relaxed_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_acquire_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_release_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
PTXLIB_HAS(atom_acq_rel_cluster_shared_cluster_cas_b32, sm_90_9fb93f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
