// Written by `catalog gen` as include/ptxlib/spin.cuh. Do not edit.
// Loops that wait on memory, with a compare-and-swap or with an acquire load.
#ifndef PTXLIB_FAMILY_SPIN_CUH
#define PTXLIB_FAMILY_SPIN_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_68441c
#define PTXLIB_NEEDS_sm_75_68441c "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_68441c,
    unprobed | since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Spins until it has swapped `expected` for `desired`, as in taking a lock or a signal. It never gives up, so the
// thread that it waits for must be running: in this block, or in one that is sure to be resident. `addr` must be
// aligned to the type. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can
// become `ld.global.nc` and return stale data.

// atom.relaxed.gpu.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_relaxed_gpu_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.relaxed.gpu.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.relaxed.gpu.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_relaxed_gpu_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_relaxed_gpu_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.relaxed.gpu.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.relaxed.sys.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_relaxed_sys_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_relaxed_sys_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.relaxed.sys.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.relaxed.sys.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_relaxed_sys_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_relaxed_sys_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.relaxed.sys.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.acquire.gpu.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_gpu_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_gpu_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.gpu.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acquire.gpu.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_gpu_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_gpu_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.gpu.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.acquire.sys.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_sys_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_sys_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.sys.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acquire.sys.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_sys_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_sys_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.sys.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.release.gpu.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_release_gpu_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_release_gpu_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.release.gpu.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.release.gpu.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_release_gpu_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_release_gpu_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.release.gpu.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.release.sys.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_release_sys_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_release_sys_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.release.sys.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.release.sys.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_release_sys_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_release_sys_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.release.sys.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.acq_rel.gpu.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acq_rel_gpu_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acq_rel.gpu.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acq_rel.gpu.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acq_rel_gpu_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acq_rel_gpu_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acq_rel.gpu.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.acq_rel.sys.global.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acq_rel_sys_global_cas_b32_loop(arg::global<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acq_rel.sys.global.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acq_rel.sys.global.cas.b64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acq_rel_sys_global_cas_b64_loop(arg::global<8> addr, arg::b64 expected, arg::b64 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acq_rel_sys_global_cas_b64_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b64 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acq_rel.sys.global.cas.b64 old, [%0], %1, %2;\n"
    "setp.eq.b64 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "l"(expected.bits), "l"(desired.bits)
    : "memory");
}

// atom.acquire.cta.shared.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_cta_shared_cas_b32_loop(arg::shared<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_cta_shared_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.cta.shared.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "r"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acquire.gpu.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_gpu_cas_b32_loop(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_gpu_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.gpu.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// atom.acquire.sys.cas.b32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN void atom_acquire_sys_cas_b32_loop(arg::generic<4> addr, arg::b32 expected, arg::b32 desired) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(atom_acquire_sys_cas_b32_loop, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .b32 old; .reg .pred done;\n"
    "retry:\n"
    "atom.acquire.sys.cas.b32 old, [%0], %1, %2;\n"
    "setp.eq.b32 done, old, %1;\n"
    "@!done bra retry;\n"
    "}"
    :
    : "l"(addr.bits), "r"(expected.bits), "r"(desired.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Loads again and again until the value compares with `wanted` as the name says, and returns that value. `until_ge`
// waits for a counter to reach `wanted`. It never gives up, so the thread that it waits for must be running: in
// this block, or in one that is sure to be resident. `addr` must be aligned to the type. No clobber protects
// `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
// data.

// ld.acquire.gpu.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_u32_until_eq(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u32 %0, [%1];\n"
    "setp.eq.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_u32_until_ne(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u32 %0, [%1];\n"
    "setp.ne.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_global_u32_until_ge(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u32 %0, [%1];\n"
    "setp.ge.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_global_s32_until_eq(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_s32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.s32 %0, [%1];\n"
    "setp.eq.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_global_s32_until_ne(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_s32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.s32 %0, [%1];\n"
    "setp.ne.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_global_s32_until_ge(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_s32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.s32 %0, [%1];\n"
    "setp.ge.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_u64_until_eq(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u64_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u64 %0, [%1];\n"
    "setp.eq.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_u64_until_ne(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u64_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u64 %0, [%1];\n"
    "setp.ne.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_global_u64_until_ge(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_global_u64_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.global.u64 %0, [%1];\n"
    "setp.ge.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_u32_until_eq(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u32 %0, [%1];\n"
    "setp.eq.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_u32_until_ne(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u32 %0, [%1];\n"
    "setp.ne.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_global_u32_until_ge(arg::const_global<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u32 %0, [%1];\n"
    "setp.ge.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_global_s32_until_eq(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_s32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.s32 %0, [%1];\n"
    "setp.eq.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_global_s32_until_ne(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_s32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.s32 %0, [%1];\n"
    "setp.ne.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_global_s32_until_ge(arg::const_global<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_s32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.s32 %0, [%1];\n"
    "setp.ge.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_u64_until_eq(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u64_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u64 %0, [%1];\n"
    "setp.eq.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_u64_until_ne(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u64_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u64 %0, [%1];\n"
    "setp.ne.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.global.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_global_u64_until_ge(arg::const_global<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_global_u64_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.global.u64 %0, [%1];\n"
    "setp.ge.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_shared_u32_until_eq(arg::const_shared<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u32 %0, [%1];\n"
    "setp.eq.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_shared_u32_until_ne(arg::const_shared<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u32 %0, [%1];\n"
    "setp.ne.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_cta_shared_u32_until_ge(arg::const_shared<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u32 %0, [%1];\n"
    "setp.ge.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_cta_shared_s32_until_eq(arg::const_shared<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_s32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.s32 %0, [%1];\n"
    "setp.eq.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_cta_shared_s32_until_ne(arg::const_shared<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_s32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.s32 %0, [%1];\n"
    "setp.ne.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_cta_shared_s32_until_ge(arg::const_shared<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_s32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.s32 %0, [%1];\n"
    "setp.ge.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "r"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_shared_u64_until_eq(arg::const_shared<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u64_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u64 %0, [%1];\n"
    "setp.eq.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "r"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_shared_u64_until_ne(arg::const_shared<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u64_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u64 %0, [%1];\n"
    "setp.ne.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "r"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.cta.shared.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_cta_shared_u64_until_ge(arg::const_shared<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_cta_shared_u64_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.cta.shared.u64 %0, [%1];\n"
    "setp.ge.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "r"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_u32_until_eq(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u32 %0, [%1];\n"
    "setp.eq.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_u32_until_ne(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u32 %0, [%1];\n"
    "setp.ne.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_gpu_u32_until_ge(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u32 %0, [%1];\n"
    "setp.ge.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_s32_until_eq(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_s32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.s32 %0, [%1];\n"
    "setp.eq.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_s32_until_ne(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_s32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.s32 %0, [%1];\n"
    "setp.ne.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_gpu_s32_until_ge(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_s32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.s32 %0, [%1];\n"
    "setp.ge.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_u64_until_eq(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u64_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u64 %0, [%1];\n"
    "setp.eq.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_u64_until_ne(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u64_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u64 %0, [%1];\n"
    "setp.ne.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.gpu.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_gpu_u64_until_ge(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_gpu_u64_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.gpu.u64 %0, [%1];\n"
    "setp.ge.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_u32_until_eq(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u32 %0, [%1];\n"
    "setp.eq.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_u32_until_ne(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u32 %0, [%1];\n"
    "setp.ne.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t ld_acquire_sys_u32_until_ge(arg::const_generic<4> addr, arg::u32 wanted) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u32 %0, [%1];\n"
    "setp.ge.u32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_s32_until_eq(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_s32_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.s32 %0, [%1];\n"
    "setp.eq.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_s32_until_ne(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_s32_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.s32 %0, [%1];\n"
    "setp.ne.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t ld_acquire_sys_s32_until_ge(arg::const_generic<4> addr, arg::s32 wanted) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_s32_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.s32 %0, [%1];\n"
    "setp.ge.s32 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&r"(value)
    : "l"(addr.bits), "r"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_u64_until_eq(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u64_until_eq, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u64 %0, [%1];\n"
    "setp.eq.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_u64_until_ne(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u64_until_ne, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u64 %0, [%1];\n"
    "setp.ne.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

// ld.acquire.sys.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t ld_acquire_sys_u64_until_ge(arg::const_generic<8> addr, arg::u64 wanted) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(ld_acquire_sys_u64_until_ge, sm_75_68441c)
  asm volatile(
    "{\n"
    ".reg .pred done;\n"
    "retry:\n"
    "ld.acquire.sys.u64 %0, [%1];\n"
    "setp.ge.u64 done, %0, %2;\n"
    "@!done bra retry;\n"
    "}"
    : "=&l"(value)
    : "l"(addr.bits), "l"(wanted.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(atom_relaxed_gpu_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_gpu_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_relaxed_sys_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_release_gpu_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_release_sys_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_gpu_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acq_rel_sys_global_cas_b64_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_cta_shared_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_gpu_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(atom_acquire_sys_cas_b32_loop, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_s32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_s32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_s32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u64_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u64_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_global_u64_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_s32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_s32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_s32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u64_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u64_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_global_u64_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_s32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_s32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_s32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u64_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u64_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_cta_shared_u64_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_s32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_s32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_s32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u64_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u64_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_gpu_u64_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_s32_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_s32_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_s32_until_ge, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u64_until_eq, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u64_until_ne, sm_75_68441c)
PTXLIB_HAS(ld_acquire_sys_u64_until_ge, sm_75_68441c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
