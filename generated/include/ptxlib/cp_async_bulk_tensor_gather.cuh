// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_gather.cuh. Do not edit.
// Tensor copies of four chosen rows of a matrix.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_GATHER_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_GATHER_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the CTA of `dst`, or in that CTA's peer.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as four chosen rows. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. `coords` is the first column, then the rows. The map's box is one row
// high, and the rows lie end to end. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes.
// It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
// `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group [tensor_map, coords], [src];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for four chosen rows to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end.

// cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4 [tensor_map, coords];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4 [%0, {%1, %2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::cache_hint [tensor_map, coords], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
