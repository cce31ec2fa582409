// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_report.cuh. Do not edit.
// Tensor loads that look for a bit pattern in the data and report it on their mbarrier.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`. It also checks the data, and reports a match on
// `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one element of every 16 bytes,
// and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's. It also
// checks the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative
// zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2}], [%3];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2, %3}], [%4];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` is in the same CTA as `dst`. It also checks the data, and reports a match on
// `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one element of every 16 bytes,
// and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. `barrier` must be in this CTA: only a load to `shared::cluster` can signal the peer's. It also
// checks the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative
// zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [dst], [tensor_map, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. It also checks the data, and reports a match on `barrier`, which must have `layout::v1`:
// `per_16bytes` looks for negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA. It also checks
// the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero
// in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2}], [%3], %4;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. It also checks the data, and reports a match on `barrier`, which must have `layout::v1`:
// `per_16bytes` looks for negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. A swizzled box needs
// shared memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which
// must expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA. It also checks
// the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero
// in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [dst], [tensor_map, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::cluster<8> barrier,
    arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2 [%0], [%1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cta_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
