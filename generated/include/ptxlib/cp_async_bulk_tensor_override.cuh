// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_override.cuh. Do not edit.
// Tensor copies that take the tensor's address, and perhaps its shape, from operands in place of the tensor map.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_OVERRIDE_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_OVERRIDE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. `barrier` is in the
// same CTA as `dst`.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must
// expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. `barrier` is in the
// same CTA as `dst`.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. `barrier` is in the
// CTA of `dst`, or in that CTA's peer.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [%0], [%1, %2, {%3}], [%4], %5, %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal goes to the one
// of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3}], [%4], %5, %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6, %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7, %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8, %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.cta_group::2.L2::cache_hint.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9, %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as the box at `coords`. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. `base` replaces the map's address, and 128 KiB from it must be
// accessible. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async
// proxy, so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it.

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as the box at `coords`. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. `base` replaces the map's address, and 128 KiB from it must be
// accessible. `sizes`, of 8 bits each, replace the map's, and `coords` must be zero. The stride of any dimension i
// + 1 is 16 times the number whose low 32 bits are `strides[i]` and whose next four are nibble i of `strides_high`.
// Its other nibbles must be zero. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It
// runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
// `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8], %9;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11], %12;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14], %15;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.global.shared::cta.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17], %18;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing shared memory to a tensor, as four chosen rows. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative, except in a scatter on sm_107. `coords` is the first column, then the rows. The map's box is one row
// high, and the rows lie end to end. `base` replaces the map's address, and 128 KiB from it must be accessible. A
// swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group`
// complete it.

// cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for the box at `coords` to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible.

// cp.async.bulk.prefetch.tensor.1d.L2.global.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.override::global_address [%0, %1, {%2}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 1> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint.override::global_address [%0, %1, {%2}], %3;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address [%0, %1, {%2, %3}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 2> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint.override::global_address [%0, %1, {%2, %3}], %4;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.override::global_address [%0, %1, {%2, %3, %4}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 3> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4}], %5;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.override::global_address [%0, %1, {%2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 4> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5}], %6;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.override::global_address [%0, %1, {%2, %3, %4, %5, %6}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], %7;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for the box at `coords` to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero.

// cp.async.bulk.prefetch.tensor.1d.L2.global.override::global_address.override::global_dim [tensor_map, base, sizes, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.override::global_address.override::global_dim [%0, %1, {%2}, {%3}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint.override::global_address.override::global_dim [tensor_map, base, sizes, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.L2::cache_hint.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], %4;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], %8;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], %11;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], %14;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], %17;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for the box at `coords` to be brought from a tensor into L2 and evicted last. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base`
// replaces the map's address, and 128 KiB from it must be accessible.

// cp.async.bulk.prefetch.tensor.1d.L2.global.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.L2::evict_last.override::global_address [%0, %1, {%2}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.L2::evict_last.override::global_address [%0, %1, {%2, %3}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.L2::evict_last.override::global_address [%0, %1, {%2, %3, %4}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.L2::evict_last.override::global_address [%0, %1, {%2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.L2::evict_last.override::global_address [%0, %1, {%2, %3, %4, %5, %6}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for the box at `coords` to be brought from a tensor into L2 and evicted last. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base`
// replaces the map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's,
// and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero.

// cp.async.bulk.prefetch.tensor.1d.L2.global.L2::evict_last.override::global_address.override::global_dim [tensor_map, base, sizes, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.1d.L2.global.L2::evict_last.override::global_address.override::global_dim [%0, %1, {%2}, {%3}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.3d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.3d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.4d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.4d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.5d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.5d.L2.global.L2::evict_last.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for four chosen rows to be brought from a tensor into L2. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible.

// cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.override::global_address [%0, %1, {%2, %3, %4, %5, %6}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

// cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::cache_hint.override::global_address [tensor_map, base, coords], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], %7;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for four chosen rows to be brought from a tensor into L2 and evicted last. `tensor_map` is in global,
// constant or `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords`
// is the first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces
// the map's address, and 128 KiB from it must be accessible.

// cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::evict_last.override::global_address [tensor_map, base, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_evict_last_override_global_address(
    arg::const_generic<64> tensor_map, arg::const_global<16> base, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_evict_last_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.L2::evict_last.override::global_address [%0, %1, {%2, %3, %4, %5, %6}];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_cta_group_2_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_global_shared_cta_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_global_shared_cta_tile_scatter4_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_1d_L2_global_L2_evict_last_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_3d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_4d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_5d_L2_global_L2_evict_last_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_prefetch_tensor_2d_L2_global_tile_gather4_L2_evict_last_override_global_address, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
