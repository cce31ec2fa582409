// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_im2col_w.cuh. Do not edit.
// Tensor copies that unroll an image along W alone, through a wide im2col map.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_IM2COL_W_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_IM2COL_W_CUH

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

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading pixels along W and their halo from a tensor into shared memory. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map
// must be a wide im2col one. The halo is below 512, or 32 for `w::128`, and the offset below 32. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`,
// which must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading pixels along W and their halo from a tensor into shared memory. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map
// must be a wide im2col one. The halo is below 512, or 32 for `w::128`, and the offset below 32. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`,
// which must expect them. `barrier` is in the CTA of `dst`, or in that CTA's peer.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6, %7};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9};"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading pixels along W and their halo from a tensor into shared memory. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map
// must be a wide im2col one. The halo is below 512, or 32 for `w::128`, and the offset below 32. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`,
// which must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked
// in `cta_mask`.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading pixels along W and their halo from a tensor into shared memory. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map
// must be a wide im2col one. The halo is below 512, or 32 for `w::128`, and the offset below 32. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`,
// which must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked
// in `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4}], [%5], {%6, %7}, %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5}], [%6], {%7, %8}, %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]),
      "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [dst], [tensor_map, coords], [barrier], halo_and_offset, cta_mask, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::list<arg::u16, 2> halo_and_offset, arg::b16 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.im2col::w::128.mbarrier::complete_tx::bytes.multicast::cluster.cta_group::2.L2::cache_hint [%0], [%1, {%2, %3, %4, %5, %6}], [%7], {%8, %9}, %10, %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "h"(halo_and_offset.bits[0]),
      "h"(halo_and_offset.bits[1]), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as pixels along W with no halo. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. The map must be a wide im2col one. Its bounding box must stay inside the
// tensor. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy,
// so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it.

// cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.im2col_no_offs::w.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining shared memory into a tensor, as pixels along W with no halo. The map gives the element type,
// which must suit the operation, and each element is updated atomically within the GPU. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may
// be negative. The map must be a wide im2col one. Its bounding box must stay inside the tensor. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group`
// complete it.

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [tensor_map, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_w_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs::w.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for pixels along W and their halo to be brought from a tensor into L2. `tensor_map` is in global, constant
// or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. The map must be a
// wide im2col one. The halo is below 512, or 32 for `w::128`, and the offset below 32.

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w [%0, {%1, %2, %3}], {%4, %5};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w.L2::cache_hint [%0, {%1, %2, %3}], {%4, %5}, %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128 [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128 [%0, {%1, %2, %3}], {%4, %5};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w::128.L2::cache_hint [%0, {%1, %2, %3}], {%4, %5}, %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w.L2::cache_hint [%0, {%1, %2, %3, %4}], {%5, %6}, %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128 [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128 [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col::w::128.L2::cache_hint [%0, {%1, %2, %3, %4}], {%5, %6}, %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w [%0, {%1, %2, %3, %4, %5}], {%6, %7};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], {%6, %7}, %8;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128 [tensor_map, coords], halo_and_offset;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128 [%0, {%1, %2, %3, %4, %5}], {%6, %7};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128.L2::cache_hint [tensor_map, coords], halo_and_offset, policy;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.im2col::w::128.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], {%6, %7}, %8;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1]), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_im2col_w_128_mbarrier_complete_tx_bytes_multicast_cluster_cta_group_2_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_im2col_no_offs_w_bulk_group_L2_cache_hint, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_w_bulk_group, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_L2_cache_hint, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128, sm_100a_c43247)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_im2col_w_128_L2_cache_hint, sm_100a_c43247)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
