// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor.cuh. Do not edit.
// Tensor memory accelerator (TMA) copies of a box that a tensor map describes, each started by one thread.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_b638c7
#define PTXLIB_NEEDS_sm_90_b638c7 "sm_90 and later, PTX 8.6"
PTXLIB_GATE(sm_90_b638c7,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<86, sm_90 | sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2}], [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5, %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading a column of pixels from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be an
// im2col one, and `offsets` is the filter tap's place in W, H and D. A swizzled box needs shared memory aligned to
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them.
// `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading a column of pixels from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be an
// im2col one, and `offsets` is the filter tap's place in W, H and D. A swizzled box needs shared memory aligned to
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It
// writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11, %12;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as the box at `coords`. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. A swizzled box needs shared memory aligned to its pattern, up to 1024
// bytes. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
// `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as a column of pixels. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. The map must be an im2col one, whose bounding box stays inside the
// tensor. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy,
// so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it.

// cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for the box at `coords` to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first.

// cp.async.bulk.prefetch.tensor.1d.L2.global [tensor_map, coords];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global [%0, {%1}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint [tensor_map, coords], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint [%0, {%1}], %2;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global [tensor_map, coords];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global [%0, {%1, %2}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint [tensor_map, coords], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint [%0, {%1, %2}], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global [tensor_map, coords];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global [%0, {%1, %2, %3}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint [tensor_map, coords], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint [%0, {%1, %2, %3}], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global [tensor_map, coords];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global [%0, {%1, %2, %3, %4}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint [tensor_map, coords], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint [%0, {%1, %2, %3, %4}], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global [tensor_map, coords];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global [%0, {%1, %2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint [tensor_map, coords], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for a column of pixels to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be an
// im2col one, and `offsets` is the filter tap's place in W, H and D.

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [tensor_map, coords], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [%0, {%1, %2, %3}], {%4};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col.L2::cache_hint [tensor_map, coords], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 1> offsets,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col.L2::cache_hint [%0, {%1, %2, %3}], {%4}, %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "h"(offsets.bits[0]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col [tensor_map, coords], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col.L2::cache_hint [tensor_map, coords], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> offsets,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col.L2::cache_hint [%0, {%1, %2, %3, %4}], {%5, %6}, %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col [tensor_map, coords], offsets;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col [%0, {%1, %2, %3, %4, %5}], {%6, %7, %8};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col.L2::cache_hint [tensor_map, coords], offsets, policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 3> offsets,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], {%6, %7, %8}, %9;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(offsets.bits[2]), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_b638c7)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col, sm_90_6fd3d0)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
