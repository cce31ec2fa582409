// Written by `catalog gen` as include/ptxlib/st_async.cuh. Do not edit.
// Stores that the thread does not wait for, to a cluster's shared memory or to global memory.
#ifndef PTXLIB_FAMILY_ST_ASYNC_CUH
#define PTXLIB_FAMILY_ST_ASYNC_CUH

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

#ifndef PTXLIB_NEEDS_sm_90_8cdc97
#define PTXLIB_NEEDS_sm_90_8cdc97 "sm_90 and later, PTX 9.2"
PTXLIB_GATE(sm_90_8cdc97,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<92, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a store to the shared memory of a block in the cluster, and signals an mbarrier there. When it is done,
// the bytes stored count towards the transactions that `barrier` expects; readers wait on that barrier. `addr`,
// aligned to the whole access, and `barrier` must lie in the same block, and the cluster must have more than one.

// st.async.shared::cluster.mbarrier::complete_tx::bytes.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_b32(
    arg::cluster<4> addr, arg::b32 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "r"(value.bits), "r"(barrier.bits)
    : "memory");
}

// st.async.shared::cluster.mbarrier::complete_tx::bytes.b64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_b64(
    arg::cluster<8> addr, arg::b64 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_b64, sm_90_2b9c8b)
  asm volatile(
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.b64 [%0], %1, [%2];"
    :
    : "r"(addr.bits), "l"(value.bits), "r"(barrier.bits)
    : "memory");
}

// st.async.shared::cluster.mbarrier::complete_tx::bytes.b128 [addr], value, [barrier];  [sm_90 and later, PTX 9.2]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> addr, arg::b128 value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_b128, sm_90_8cdc97)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.b128 [%0], _value, [%3];\n"
    "}"
    :
    : "r"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "r"(barrier.bits)
    : "memory");
}

// st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b32(
    arg::cluster<8> addr, arg::list<arg::b32, 2> value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b32 [%0], {%1, %2}, [%3];"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(barrier.bits)
    : "memory");
}

// st.async.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_v4_b32(
    arg::cluster<16> addr, arg::list<arg::b32, 4> value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_v4_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%0], {%1, %2, %3, %4}, [%5];"
    :
    : "r"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "r"(barrier.bits)
    : "memory");
}

// st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b64(
    arg::cluster<16> addr, arg::list<arg::b64, 2> value, arg::cluster<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b64, sm_90_2b9c8b)
  asm volatile(
    "st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [%0], {%1, %2}, [%3];"
    :
    : "r"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "r"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_b32(
    arg::generic<4> addr, arg::b32 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];"
    :
    : "l"(addr.bits), "r"(value.bits), "l"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.b64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_b64(
    arg::generic<8> addr, arg::b64 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_b64, sm_90_2b9c8b)
  asm volatile(
    "st.async.mbarrier::complete_tx::bytes.b64 [%0], %1, [%2];"
    :
    : "l"(addr.bits), "l"(value.bits), "l"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.b128 [addr], value, [barrier];  [sm_90 and later, PTX 9.2]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_b128(
    arg::generic<16> addr, arg::b128 value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_b128, sm_90_8cdc97)
  asm volatile(
    "{\n"
    ".reg .b128 _value;\n"
    "mov.b128 _value, {%1, %2};\n"
    "st.async.mbarrier::complete_tx::bytes.b128 [%0], _value, [%3];\n"
    "}"
    :
    : "l"(addr.bits), "l"(value.bits.lo), "l"(value.bits.hi), "l"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.v2.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_v2_b32(
    arg::generic<8> addr, arg::list<arg::b32, 2> value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_v2_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.mbarrier::complete_tx::bytes.v2.b32 [%0], {%1, %2}, [%3];"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "l"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.v4.b32 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_v4_b32(
    arg::generic<16> addr, arg::list<arg::b32, 4> value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_v4_b32, sm_90_2b9c8b)
  asm volatile(
    "st.async.mbarrier::complete_tx::bytes.v4.b32 [%0], {%1, %2, %3, %4}, [%5];"
    :
    : "l"(addr.bits), "r"(value.bits[0]), "r"(value.bits[1]), "r"(value.bits[2]), "r"(value.bits[3]),
      "l"(barrier.bits)
    : "memory");
}

// st.async.mbarrier::complete_tx::bytes.v2.b64 [addr], value, [barrier];  [sm_90 and later, PTX 8.1]
template <class Late = void>
PTXLIB_FN void st_async_mbarrier_complete_tx_bytes_v2_b64(
    arg::generic<16> addr, arg::list<arg::b64, 2> value, arg::generic<8> barrier) {
  PTXLIB_CHECK(addr);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(st_async_mbarrier_complete_tx_bytes_v2_b64, sm_90_2b9c8b)
  asm volatile(
    "st.async.mbarrier::complete_tx::bytes.v2.b64 [%0], {%1, %2}, [%3];"
    :
    : "l"(addr.bits), "l"(value.bits[0]), "l"(value.bits[1]), "l"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a release store to global memory, without waiting for it. It publishes this thread's earlier accesses to
// whoever acquires the value. `addr` must lie in global memory and be aligned to the access. `mmio` is for a
// memory-mapped device register.

// st.async.release.gpu.global.b8 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_global_b8, sm_100_bd321c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.async.release.gpu.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.async.release.gpu.global.b16 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_global_b16, sm_100_bd321c)
  asm volatile("st.async.release.gpu.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.async.release.gpu.global.b32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_global_b32, sm_100_bd321c)
  asm volatile("st.async.release.gpu.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.async.release.gpu.global.b64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_global_b64, sm_100_bd321c)
  asm volatile("st.async.release.gpu.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.async.release.gpu.b8 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_b8, sm_100_bd321c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.async.release.gpu.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.async.release.gpu.b16 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_b16, sm_100_bd321c)
  asm volatile("st.async.release.gpu.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.async.release.gpu.b32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_b32, sm_100_bd321c)
  asm volatile("st.async.release.gpu.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.async.release.gpu.b64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_gpu_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_gpu_b64, sm_100_bd321c)
  asm volatile("st.async.release.gpu.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.async.release.sys.global.b8 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_global_b8, sm_100_bd321c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.async.release.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.async.release.sys.global.b16 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_global_b16, sm_100_bd321c)
  asm volatile("st.async.release.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.async.release.sys.global.b32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_global_b32, sm_100_bd321c)
  asm volatile("st.async.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.async.release.sys.global.b64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_global_b64, sm_100_bd321c)
  asm volatile("st.async.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.async.release.sys.b8 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_b8(arg::generic<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_b8, sm_100_bd321c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.async.release.sys.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.async.release.sys.b16 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_b16(arg::generic<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_b16, sm_100_bd321c)
  asm volatile("st.async.release.sys.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.async.release.sys.b32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_b32(arg::generic<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_b32, sm_100_bd321c)
  asm volatile("st.async.release.sys.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.async.release.sys.b64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_release_sys_b64(arg::generic<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_release_sys_b64, sm_100_bd321c)
  asm volatile("st.async.release.sys.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

// st.async.mmio.release.sys.global.b8 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_mmio_release_sys_global_b8(arg::global<1> addr, arg::b8 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_mmio_release_sys_global_b8, sm_100_bd321c)
  asm volatile(
    "{\n"
    ".reg .b8 _value;\n"
    "mov.b16 {_value, _}, %1;\n"
    "st.async.mmio.release.sys.global.b8 [%0], _value;\n"
    "}"
    :
    : "l"(addr.bits), "h"(value.bits)
    : "memory");
}

// st.async.mmio.release.sys.global.b16 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_mmio_release_sys_global_b16(arg::global<2> addr, arg::b16 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_mmio_release_sys_global_b16, sm_100_bd321c)
  asm volatile("st.async.mmio.release.sys.global.b16 [%0], %1;" : : "l"(addr.bits), "h"(value.bits) : "memory");
}

// st.async.mmio.release.sys.global.b32 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_mmio_release_sys_global_b32(arg::global<4> addr, arg::b32 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_mmio_release_sys_global_b32, sm_100_bd321c)
  asm volatile("st.async.mmio.release.sys.global.b32 [%0], %1;" : : "l"(addr.bits), "r"(value.bits) : "memory");
}

// st.async.mmio.release.sys.global.b64 [addr], value;  [sm_100 and later, PTX 8.7]
template <class Late = void>
PTXLIB_FN void st_async_mmio_release_sys_global_b64(arg::global<8> addr, arg::b64 value) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_async_mmio_release_sys_global_b64, sm_100_bd321c)
  asm volatile("st.async.mmio.release.sys.global.b64 [%0], %1;" : : "l"(addr.bits), "l"(value.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_b64, sm_90_2b9c8b)
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_b128, sm_90_8cdc97)
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_v4_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_shared_cluster_mbarrier_complete_tx_bytes_v2_b64, sm_90_2b9c8b)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_b64, sm_90_2b9c8b)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_b128, sm_90_8cdc97)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_v2_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_v4_b32, sm_90_2b9c8b)
PTXLIB_HAS(st_async_mbarrier_complete_tx_bytes_v2_b64, sm_90_2b9c8b)
PTXLIB_HAS(st_async_release_gpu_global_b8, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_global_b16, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_global_b32, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_global_b64, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_b8, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_b16, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_b32, sm_100_bd321c)
PTXLIB_HAS(st_async_release_gpu_b64, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_global_b8, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_global_b16, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_global_b32, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_global_b64, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_b8, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_b16, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_b32, sm_100_bd321c)
PTXLIB_HAS(st_async_release_sys_b64, sm_100_bd321c)
PTXLIB_HAS(st_async_mmio_release_sys_global_b8, sm_100_bd321c)
PTXLIB_HAS(st_async_mmio_release_sys_global_b16, sm_100_bd321c)
PTXLIB_HAS(st_async_mmio_release_sys_global_b32, sm_100_bd321c)
PTXLIB_HAS(st_async_mmio_release_sys_global_b64, sm_100_bd321c)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
