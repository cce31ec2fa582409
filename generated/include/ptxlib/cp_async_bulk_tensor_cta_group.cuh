// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_cta_group.cuh. Do not edit.
// Tensor loads for CTAs that work in pairs, so that one CTA can wait for both halves of a tile.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_CTA_GROUP_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_CTA_GROUP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading a column of pixels from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be an
// im2col one, and `offsets` is the filter tap's place in W, H and D. A swizzled box needs shared memory aligned to
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them.
// `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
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
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them.
// `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's.

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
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
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them.
// `barrier` is in the CTA of `dst`, or in that CTA's peer.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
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

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11, %12;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading a column of pixels from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be an
// im2col one, and `offsets` is the filter tap's place in W, H and D. A swizzled box needs shared memory aligned to
// its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It
// writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal
// goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 1> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6}, %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(offsets.bits[0]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], offsets, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], offsets, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 3> offsets, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9, %10}, %11, %12;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(offsets.bits[0]), "h"(offsets.bits[1]),
      "h"(offsets.bits[2]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the CTA of `dst`, or in that CTA's peer.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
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

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2}], [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5, %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::1.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2}], [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3}], [%4], %5, %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], %6, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_1_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
