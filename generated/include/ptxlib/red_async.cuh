// Written by `catalog gen` as include/ptxlib/red_async.cuh. Do not edit.
// Atomic operations that the thread does not wait for, on another block's shared memory or on global memory.
#ifndef PTXLIB_FAMILY_RED_ASYNC_CUH
#define PTXLIB_FAMILY_RED_ASYNC_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_bd321c
#define PTXLIB_NEEDS_sm_100_bd321c "sm_100 and later, PTX 8.7"
PTXLIB_GATE(sm_100_bd321c,
    unprobed | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f |
    sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<87, sm_100 | sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_2b9c8b
#define PTXLIB_NEEDS_sm_90_2b9c8b "sm_90 and later, PTX 8.1"
PTXLIB_GATE(sm_90_2b9c8b,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<81, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts an atomic operation on another block's shared memory, and signals an mbarrier there. When it is done, the
// size of `value` counts towards the transactions that `barrier` expects; readers wait on that barrier. `addr`,
// aligned to the type, and `barrier` must lie in one block of the cluster, which is not the caller's.

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u32(
    arg::cluster<4> addr, arg::u32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.s32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_s32(
    arg::cluster<4> addr, arg::s32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_s32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.s32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u64(
    arg::cluster<8> addr, arg::u64 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u64, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u64 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "l"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u32(
    arg::generic<4> addr, arg::u32 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.u32 [%0], %1, [%2];"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.s32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_s32(
    arg::generic<4> addr, arg::s32 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_s32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.s32 [%0], %1, [%2];"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.u64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u64(
    arg::generic<8> addr, arg::u64 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u64, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.u64 [%0], %1, [%2];"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_u32(
    arg::cluster<4> addr, arg::u32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.u32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.s32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_s32(
    arg::cluster<4> addr, arg::s32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_s32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.min.s32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_u32(
    arg::cluster<4> addr, arg::u32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.u32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.s32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_s32(
    arg::cluster<4> addr, arg::s32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_s32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.max.s32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_inc_u32(
    arg::cluster<4> addr, arg::u32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_inc_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.dec.u32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_dec_u32(
    arg::cluster<4> addr, arg::u32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_dec_u32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.dec.u32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_and_b32(
    arg::cluster<4> addr, arg::b32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_and_b32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.and.b32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_or_b32(
    arg::cluster<4> addr, arg::b32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_or_b32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.or.b32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_xor_b32(
    arg::cluster<4> addr, arg::b32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_xor_b32, sm_90_2b9c8b)
  asm volatile(
    "red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.xor.b32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts an atomic release addition to global memory, without waiting for it. It publishes this thread's earlier
// accesses to whoever acquires the value. `addr` must lie in global memory, and be aligned to the type. `mmio` is
// for a memory-mapped device register.

// red.async.release.gpu.global.add.u32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_gpu_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_gpu_global_add_u32, sm_100_bd321c)
  asm volatile("red.async.release.gpu.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.release.gpu.global.add.s32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_gpu_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_gpu_global_add_s32, sm_100_bd321c)
  asm volatile("red.async.release.gpu.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.release.gpu.global.add.u64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_gpu_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_gpu_global_add_u64, sm_100_bd321c)
  asm volatile("red.async.release.gpu.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.async.release.gpu.global.add.s64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_gpu_global_add_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_gpu_global_add_s64, sm_100_bd321c)
  asm volatile("red.async.release.gpu.global.add.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.async.release.sys.global.add.u32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_sys_global_add_u32, sm_100_bd321c)
  asm volatile("red.async.release.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.release.sys.global.add.s32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_sys_global_add_s32, sm_100_bd321c)
  asm volatile("red.async.release.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.release.sys.global.add.u64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_sys_global_add_u64, sm_100_bd321c)
  asm volatile("red.async.release.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.async.release.sys.global.add.s64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_release_sys_global_add_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_release_sys_global_add_s64, sm_100_bd321c)
  asm volatile("red.async.release.sys.global.add.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.async.mmio.release.sys.global.add.u32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_mmio_release_sys_global_add_u32(arg::global<4> addr, arg::u32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_mmio_release_sys_global_add_u32, sm_100_bd321c)
  asm volatile("red.async.mmio.release.sys.global.add.u32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.mmio.release.sys.global.add.s32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_mmio_release_sys_global_add_s32(arg::global<4> addr, arg::s32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_mmio_release_sys_global_add_s32, sm_100_bd321c)
  asm volatile("red.async.mmio.release.sys.global.add.s32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// red.async.mmio.release.sys.global.add.u64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_mmio_release_sys_global_add_u64(arg::global<8> addr, arg::u64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_mmio_release_sys_global_add_u64, sm_100_bd321c)
  asm volatile("red.async.mmio.release.sys.global.add.u64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// red.async.mmio.release.sys.global.add.s64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void red_async_mmio_release_sys_global_add_s64(arg::global<8> addr, arg::s64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(red_async_mmio_release_sys_global_add_s64, sm_100_bd321c)
  asm volatile("red.async.mmio.release.sys.global.add.s64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_s32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_mbarrier_complete_tx_bytes_add_u64, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_min_s32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_max_s32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_inc_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_dec_u32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_and_b32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_or_b32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_relaxed_cluster_shared_cluster_mbarrier_complete_tx_bytes_xor_b32, sm_90_2b9c8b)
PTXLIB_HAS(red_async_release_gpu_global_add_u32, sm_100_bd321c)
PTXLIB_HAS(red_async_release_gpu_global_add_s32, sm_100_bd321c)
PTXLIB_HAS(red_async_release_gpu_global_add_u64, sm_100_bd321c)
PTXLIB_HAS(red_async_release_gpu_global_add_s64, sm_100_bd321c)
PTXLIB_HAS(red_async_release_sys_global_add_u32, sm_100_bd321c)
PTXLIB_HAS(red_async_release_sys_global_add_s32, sm_100_bd321c)
PTXLIB_HAS(red_async_release_sys_global_add_u64, sm_100_bd321c)
PTXLIB_HAS(red_async_release_sys_global_add_s64, sm_100_bd321c)
PTXLIB_HAS(red_async_mmio_release_sys_global_add_u32, sm_100_bd321c)
PTXLIB_HAS(red_async_mmio_release_sys_global_add_s32, sm_100_bd321c)
PTXLIB_HAS(red_async_mmio_release_sys_global_add_u64, sm_100_bd321c)
PTXLIB_HAS(red_async_mmio_release_sys_global_add_s64, sm_100_bd321c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
