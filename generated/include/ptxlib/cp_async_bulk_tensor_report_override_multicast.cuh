// Written by `catalog gen` as include/ptxlib/cp_async_bulk_tensor_report_override_multicast.cuh. Do not edit.
// Tensor multicasts that both report on their data and override the tensor map.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_OVERRIDE_MULTICAST_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_TENSOR_REPORT_OVERRIDE_MULTICAST_CUH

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
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must
// expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal goes to the one
// of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must
// expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. It also checks the data,
// and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one
// element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must
// expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. It also checks the data, and reports a match on `barrier`, which must have `layout::v1`:
// `per_16bytes` looks for negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal goes to the one
// of its pair whose rank has the parity of `barrier`'s CTA. It also checks the data, and reports a match on
// `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one element of every 16 bytes,
// and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3}], [%4], %5;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading the box at `coords` from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `base` replaces the
// map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each, replace the map's, and `coords`
// must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are `strides[i]` and
// whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must
// expect them. It writes at the offset of `dst`, and signals at that of `barrier`, for each CTA ranked in
// `cta_mask`. The signal goes to the one of its pair whose rank has the parity of `barrier`'s CTA. It also checks
// the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero
// in one element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [dst], [tensor_map, base, sizes, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim [%0], [%1, %2, {%3}, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(barrier.bits),
      "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [dst], [tensor_map, base, sizes, strides, strides_high, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.5d.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address.override::global_dim_stride [%0], [%1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal goes to the one
// of its pair whose rank has the parity of `barrier`'s CTA.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::disabled.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. It also checks the data,
// and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one
// element of every 16 bytes, and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::1.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading four chosen rows from a tensor into shared memory. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. `coords` is the
// first column, then the rows. The map's box is one row high, and the rows lie end to end. `base` replaces the
// map's address, and 128 KiB from it must be accessible. A swizzled box needs shared memory aligned to its pattern,
// up to 1024 bytes. It counts the bytes of the whole load on `barrier`, which must expect them. It writes at the
// offset of `dst`, and signals at that of `barrier`, for each CTA ranked in `cta_mask`. The signal goes to the one
// of its pair whose rank has the parity of `barrier`'s CTA. It also checks the data, and reports a match on
// `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one element of every 16 bytes,
// and `per_element` for 0xff in any byte.

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [dst], [tensor_map, base, coords], [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address(
    arg::cluster<128> dst, arg::const_generic<64> tensor_map, arg::const_global<16> base,
    arg::list<arg::s32, 5> coords, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b.cta_group::2.override::global_address [%0], [%1, %2, {%3, %4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_1d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_3d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_4d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_5d_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_disabled_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_1_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_tensor_2d_shared_cluster_global_tile_gather4_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b_cta_group_2_override_global_address, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
