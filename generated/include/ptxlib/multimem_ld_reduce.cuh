// Written by `catalog gen` as include/ptxlib/multimem_ld_reduce.cuh. Do not edit.
// Loads that reduce the copies of a value on all the GPUs behind a multicast address.
#ifndef PTXLIB_FAMILY_MULTIMEM_LD_REDUCE_CUH
#define PTXLIB_FAMILY_MULTIMEM_LD_REDUCE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_d977e0
#define PTXLIB_NEEDS_sm_100a_d977e0 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_121a, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_d977e0,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_121a)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_537371
#define PTXLIB_NEEDS_sm_90_537371 "sm_90 and later, PTX 8.2"
PTXLIB_GATE(sm_90_537371,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<82, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Reduces what each GPU holds at a multicast address, element by element, and returns the result. Sums are formed
// in the element's own precision unless `acc` widens it. With no order the load is weak. `addr` must be a multicast
// address, aligned to the whole access. Ordering it against accesses to that memory through another address also
// needs `fence.proxy.alias`. No clobber protects `__restrict__` data: a read through such a pointer after an
// acquire can become `ld.global.nc` and return stale data.

// multimem.ld_reduce.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cta_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cta_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_cta_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cta_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_cta_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cta_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cta.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cta_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cta_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.cta.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_add_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.add.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cluster_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_add_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.add.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_add_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.add.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_min_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.min.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_min_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.min.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cluster_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_min_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.min.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_cluster_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_min_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.min.s64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_max_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.max.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_max_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.max.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_cluster_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_max_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.max.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_cluster_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_max_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.max.s64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_and_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.and.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_and_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.and.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_or_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.or.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_or_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.or.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_cluster_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_xor_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.xor.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.cluster.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_cluster_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_cluster_global_xor_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.cluster.global.xor.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_gpu_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_gpu_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_gpu_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_gpu_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_gpu_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_gpu_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_gpu_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_sys_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_sys_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_sys_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_relaxed_sys_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_relaxed_sys_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_relaxed_sys_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cta_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cta_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_cta_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cta_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_cta_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cta_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cta.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cta_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cta_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.cta.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_add_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.add.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cluster_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_add_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.add.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_add_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.add.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_min_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.min.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_min_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.min.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cluster_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_min_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.min.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_cluster_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_min_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.min.s64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_max_u32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.max.u32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_max_u64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.max.u64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_cluster_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_max_s32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.max.s32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_cluster_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_max_s64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.max.s64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_and_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.and.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_and_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.and.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_or_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.or.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_or_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.or.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_cluster_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_xor_b32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.xor.b32 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.cluster.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_cluster_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_cluster_global_xor_b64, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.cluster.global.xor.b64 %0, [%1];"
    : "=l"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_gpu_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_gpu_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_gpu_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_gpu_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_gpu_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_gpu_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.gpu.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_gpu_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_gpu_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.gpu.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_add_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_sys_global_add_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_add_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_min_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.min.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_min_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.min.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_sys_global_min_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.min.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_sys_global_min_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.min.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.u32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_max_u32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_u32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.max.u32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.u64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_max_u64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_u64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.max.u64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.s32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int32_t multimem_ld_reduce_acquire_sys_global_max_s32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  int32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_s32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.max.s32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.s64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN int64_t multimem_ld_reduce_acquire_sys_global_max_s64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  int64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_s64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.max.s64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.and.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_and_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_and_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.and.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.and.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_and_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_and_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.and.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.or.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_or_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_or_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.or.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.or.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_or_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_or_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.or.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.xor.b32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_xor_b32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_xor_b32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.xor.b32 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.xor.b64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint64_t multimem_ld_reduce_acquire_sys_global_xor_b64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  uint64_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_xor_b64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.xor.b64 %0, [%1];" : "=l"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN float multimem_ld_reduce_global_add_f32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  float value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.f32 %0, [%1];" : "=f"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v2.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> multimem_ld_reduce_global_add_v2_f32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v2.f32 {%0, %1}, [%2];"
    : "=f"(value[0]), "=f"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_global_add_v4_f32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.f64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN double multimem_ld_reduce_global_add_f64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  double value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.f64 %0, [%1];" : "=d"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.add.bf16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_acc_f32_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_f16x2, sm_90_537371)
  asm volatile("multimem.ld_reduce.global.add.acc::f32.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_acc_f32_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_bf16x2, sm_90_537371)
  asm volatile("multimem.ld_reduce.global.add.acc::f32.bf16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_acc_f32_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v2_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_acc_f32_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v2_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_acc_f32_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_acc_f32_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN float multimem_ld_reduce_relaxed_sys_global_add_f32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  float value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.f32 %0, [%1];" : "=f"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v2.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> multimem_ld_reduce_relaxed_sys_global_add_v2_f32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v2.f32 {%0, %1}, [%2];"
    : "=f"(value[0]), "=f"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_relaxed_sys_global_add_v4_f32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.f64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN double multimem_ld_reduce_relaxed_sys_global_add_f64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  double value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.f64 %0, [%1];" : "=d"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_acc_f32_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.f16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_acc_f32_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN float multimem_ld_reduce_acquire_sys_global_add_f32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  float value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.f32 %0, [%1];" : "=f"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v2.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> multimem_ld_reduce_acquire_sys_global_add_v2_f32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v2.f32 {%0, %1}, [%2];"
    : "=f"(value[0]), "=f"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_acquire_sys_global_add_v4_f32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.f64 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN double multimem_ld_reduce_acquire_sys_global_add_f64(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  double value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_f64, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.f64 %0, [%1];" : "=d"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_add_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.add.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_add_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_acquire_sys_global_add_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_acquire_sys_global_add_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_acquire_sys_global_add_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_acquire_sys_global_add_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_add_acc_f32_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.f16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_add_acc_f32_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN float multimem_ld_reduce_relaxed_gpu_global_add_f32(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  float value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_f32, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.gpu.global.add.f32 %0, [%1];" : "=f"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.v2.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 2> multimem_ld_reduce_relaxed_gpu_global_add_v2_f32(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.v2.f32 {%0, %1}, [%2];"
    : "=f"(value[0]), "=f"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_relaxed_gpu_global_add_v4_f32(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_gpu_global_add_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_gpu_global_add_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.gpu.global.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.gpu.global.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_min_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_min_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.min.bf16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_min_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.min.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_min_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.min.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_min_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.min.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_min_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.min.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_max_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_max_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_bf16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.global.max.bf16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_max_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.max.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_max_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.max.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_max_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.max.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_max_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.max.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_min_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.min.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_min_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_min_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_min_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_min_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_min_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_max_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.relaxed.sys.global.max.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_max_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v2.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_max_v2_f16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v2_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v2.f16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v2.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_max_v2_bf16x2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v2_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v2.bf16x2 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_max_v4_f16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_max_v4_bf16x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_min_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.min.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.min.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_min_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_min_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.min.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_max_f16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_f16x2, sm_90_2b9c8b)
  asm volatile("multimem.ld_reduce.acquire.sys.global.max.f16x2 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.acquire.sys.global.max.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_acquire_sys_global_max_bf16x2(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_acquire_sys_global_max_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.acquire.sys.global.max.bf16x2 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_acc_f16_e4m3x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_e4m3x4, sm_100a_d977e0)
  asm volatile("multimem.ld_reduce.global.add.acc::f16.e4m3x4 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_global_add_acc_f16_e5m2x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_e5m2x4, sm_100a_d977e0)
  asm volatile("multimem.ld_reduce.global.add.acc::f16.e5m2x4 %0, [%1];" : "=r"(value) : "l"(addr.bits) : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v2.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_acc_f16_v2_e4m3x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v2.e4m3x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v2.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_global_add_acc_f16_v2_e5m2x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v2.e5m2x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_acc_f16_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_acc_f16_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_add_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_min_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.min.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.min.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_min_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_min_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.min.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_max_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.max.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.max.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_global_max_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_max_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.max.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e4m3x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.e4m3x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e5m2x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.e5m2x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v2.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e4m3x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v2.e4m3x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v2.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e5m2x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v2.e5m2x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.acc::f16.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_add_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_min_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_min_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v4.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_max_v4_e4m3x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v4_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v4.e4m3x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v4.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_global_max_v4_e5m2x4(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v4_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v4.e5m2x4 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_e4m3x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.e4m3x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_add_e5m2x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.e5m2x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v2.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_v2_e4m3x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v2.e4m3x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.add.v2.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_add_v2_e5m2x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_add_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.add.v2.e5m2x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_min_e4m3x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.e4m3x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_min_e5m2x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.e5m2x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v2.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_min_v2_e4m3x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v2.e4m3x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.min.v2.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_min_v2_e5m2x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_min_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.min.v2.e5m2x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_max_e4m3x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.e4m3x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t multimem_ld_reduce_relaxed_sys_global_max_e5m2x4(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  uint32_t value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.e5m2x4 %0, [%1];"
    : "=r"(value)
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v2.e4m3x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_max_v2_e4m3x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v2_e4m3x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v2.e4m3x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.global.max.v2.e5m2x4 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> multimem_ld_reduce_relaxed_sys_global_max_v2_e5m2x4(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_global_max_v2_e5m2x4, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.global.max.v2.e5m2x4 {%0, %1}, [%2];"
    : "=r"(value[0]), "=r"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v2.f16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> multimem_ld_reduce_global_add_v2_f16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v2_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v2.f16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v2.bf16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> multimem_ld_reduce_global_add_v2_bf16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v2_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v2.bf16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.f16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> multimem_ld_reduce_global_add_v4_f16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.f16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v4.bf16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> multimem_ld_reduce_global_add_v4_bf16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v4_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v4.bf16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v8.f16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_v8_f16(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v8_f16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v8.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.v8.bf16 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_v8_bf16(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_v8_bf16, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.global.add.v8.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v2.f16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> multimem_ld_reduce_global_add_acc_f32_v2_f16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v2_f16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v2.f16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v2.bf16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 2> multimem_ld_reduce_global_add_acc_f32_v2_bf16(arg::const_global<4> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 2> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v2_bf16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v2.bf16 {%0, %1}, [%2];"
    : "=h"(value[0]), "=h"(value[1])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v4.f16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> multimem_ld_reduce_global_add_acc_f32_v4_f16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v4_f16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v4.f16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v4.bf16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 4> multimem_ld_reduce_global_add_acc_f32_v4_bf16(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v4_bf16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v4.bf16 {%0, %1, %2, %3}, [%4];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v8.f16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_acc_f32_v8_f16(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v8_f16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v8.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f32.v8.bf16 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_acc_f32_v8_bf16(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f32_v8_bf16, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f32.v8.bf16 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v8.e4m3 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 8> multimem_ld_reduce_global_add_acc_f16_v8_e4m3(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v8_e4m3, sm_100a_d977e0)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3, _value_4, _value_5, _value_6, _value_7;\n"
    "multimem.ld_reduce.global.add.acc::f16.v8.e4m3 {_value_0, _value_1, _value_2, _value_3, _value_4, _value_5, _value_6, _value_7}, [%8];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "mov.b16 %2, {_value_2, 0};\n"
    "mov.b16 %3, {_value_3, 0};\n"
    "mov.b16 %4, {_value_4, 0};\n"
    "mov.b16 %5, {_value_5, 0};\n"
    "mov.b16 %6, {_value_6, 0};\n"
    "mov.b16 %7, {_value_7, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// multimem.ld_reduce.global.add.acc::f16.v8.e4m3x2 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_acc_f16_v8_e4m3x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v8_e4m3x2, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v8.e4m3x2 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.global.add.acc::f16.v8.e5m2 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint8_t, 8> multimem_ld_reduce_global_add_acc_f16_v8_e5m2(arg::const_global<8> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v8_e5m2, sm_100a_d977e0)
  asm volatile(
    "{\n"
    ".reg .b8 _value_0, _value_1, _value_2, _value_3, _value_4, _value_5, _value_6, _value_7;\n"
    "multimem.ld_reduce.global.add.acc::f16.v8.e5m2 {_value_0, _value_1, _value_2, _value_3, _value_4, _value_5, _value_6, _value_7}, [%8];\n"
    "mov.b16 %0, {_value_0, 0};\n"
    "mov.b16 %1, {_value_1, 0};\n"
    "mov.b16 %2, {_value_2, 0};\n"
    "mov.b16 %3, {_value_3, 0};\n"
    "mov.b16 %4, {_value_4, 0};\n"
    "mov.b16 %5, {_value_5, 0};\n"
    "mov.b16 %6, {_value_6, 0};\n"
    "mov.b16 %7, {_value_7, 0};\n"
    "}"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return detail::narrow<uint8_t>(value);
}

// multimem.ld_reduce.global.add.acc::f16.v8.e5m2x2 value, [addr];  [sm_100a and 9 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint16_t, 8> multimem_ld_reduce_global_add_acc_f16_v8_e5m2x2(arg::const_global<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint16_t, 8> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_global_add_acc_f16_v8_e5m2x2, sm_100a_d977e0)
  asm volatile(
    "multimem.ld_reduce.global.add.acc::f16.v8.e5m2x2 {%0, %1, %2, %3, %4, %5, %6, %7}, [%8];"
    : "=h"(value[0]), "=h"(value[1]), "=h"(value[2]), "=h"(value[3]), "=h"(value[4]), "=h"(value[5]), "=h"(value[6]),
      "=h"(value[7])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_add_v4_f32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_add_v4_f16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_add_v4_bf16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_add_acc_f32_v4_f16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_add_acc_f32_v4_bf16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.add.v4.f32 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<float, 4> multimem_ld_reduce_relaxed_sys_add_v4_f32(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<float, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_add_v4_f32, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.add.v4.f32 {%0, %1, %2, %3}, [%4];"
    : "=f"(value[0]), "=f"(value[1]), "=f"(value[2]), "=f"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.add.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_add_v4_f16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_add_v4_f16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.add.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.add.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_add_v4_bf16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_add_v4_bf16x2, sm_90_2b9c8b)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.add.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.add.acc::f32.v4.f16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_f16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_f16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.add.acc::f32.v4.f16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

// multimem.ld_reduce.relaxed.sys.add.acc::f32.v4.bf16x2 value, [addr];  [sm_90 and later, PTX 8.2]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_bf16x2(arg::const_generic<16> addr) {
  PTXLIB_CHECK(addr);
  vec<uint32_t, 4> value{};
  PTXLIB_REQUIRE(multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_bf16x2, sm_90_537371)
  asm volatile(
    "multimem.ld_reduce.relaxed.sys.add.acc::f32.v4.bf16x2 {%0, %1, %2, %3}, [%4];"
    : "=r"(value[0]), "=r"(value[1]), "=r"(value[2]), "=r"(value[3])
    : "l"(addr.bits)
    : "memory");
  return value;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(multimem_ld_reduce_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cta_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_cluster_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cta_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_cluster_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_gpu_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_u64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_s64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_and_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_or_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_xor_b64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v2_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v2_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v2_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_f64, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v2_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_v2_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_gpu_global_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_min_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_min_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_max_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v2_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v2_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_min_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_acquire_sys_global_max_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_min_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_min_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_max_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_max_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_acc_f16_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v4_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v4_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_add_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_min_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v2_e4m3x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_global_max_v2_e5m2x4, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_v2_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v2_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v4_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v8_f16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_v8_bf16, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v2_f16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v2_bf16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v4_f16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v4_bf16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v8_f16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f32_v8_bf16, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v8_e4m3, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v8_e4m3x2, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v8_e5m2, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_global_add_acc_f16_v8_e5m2x2, sm_100a_d977e0)
PTXLIB_HAS(multimem_ld_reduce_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_add_v4_f32, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_add_v4_f16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_add_v4_bf16x2, sm_90_2b9c8b)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_f16x2, sm_90_537371)
PTXLIB_HAS(multimem_ld_reduce_relaxed_sys_add_acc_f32_v4_bf16x2, sm_90_537371)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
