// Written by `catalog gen` as include/ptxlib/fabric_tensor.cuh. Do not edit.
// Tensor copies to and from another GPU.
#ifndef PTXLIB_FAMILY_FABRIC_TENSOR_CUH
#define PTXLIB_FAMILY_FABRIC_TENSOR_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts loading a box of the tensor at `offset` in a fabric endpoint. `offset` is a multiple of 16. The endpoint
// and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__` parameter
// memory. Coordinates count elements, innermost dimension first. A swizzled box needs shared memory aligned to its
// pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which names another GPU's memory. It counts
// its bytes on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread
// must `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4}], [%5];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 1> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4}], [%5], %6;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6}], [%7];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6}], [%7], %8;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7}], [%8];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7}], [%8], %9;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7, %8}], [%9];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7, %8}], [%9], %10;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts loading a box of the tensor at `offset` in a fabric endpoint. `offset` is a multiple of 16. The endpoint
// and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__` parameter
// memory. Coordinates count elements, innermost dimension first. `sizes`, of 8 bits each, replace the map's, and
// `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which
// names another GPU's memory. It counts its bytes on `barrier`, which is in this CTA, has `layout::v1`, must expect
// it and reports failure. The thread must `fabric.submit` it before that phase completes, and await it before the
// grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory, and a
// `fabric` proxy fence for the endpoint's.

// fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [%0], [%1, %2, %3, {%4}, {%5}], [%6];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [%0], [%1, %2, %3, {%4}, {%5}], [%6], %7;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.2d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10], %11;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.3d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13], %14;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.4d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16], %17;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19];"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits)
    : "memory");
}

// fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [dst], [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::shared<128> dst, arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_get.async.tensor.5d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0], [%1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19], %20;"
    :
    : "r"(dst.bits), "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs shared memory
// aligned to its pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which names another GPU's
// memory. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports
// failure. The thread must `fabric.submit` it before that phase completes, and await it before the grid ends.
// Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy
// fence for the endpoint's.

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3}], [%4], %5, [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9], %10;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10], %11;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. `sizes`, of 8 bits each, replace the
// map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which
// names another GPU's memory. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must
// expect it and reports failure. The thread must `fabric.submit` it before that phase completes, and await it
// before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory,
// and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, {%3}, {%4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, {%3}, {%4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10, [%11];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10, [%11], %12;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13, [%14];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13, [%14], %15;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16, [%17];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16, [%17], %18;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19, [%20];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19, [%20], %21;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs shared memory
// aligned to its pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which names another GPU's
// memory. `counter` is the offset, a multiple of 256 outside the data, of the receiver's 64-bit count of bytes. The
// endpoint must support counting. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must
// expect it and reports failure. The thread must `fabric.submit` it before that phase completes, and await it
// before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory,
// and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}], [%7], %8, [%9], %10;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}], [%8], %9, [%10], %11;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}], [%9], %10, [%11];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}], [%9], %10, [%11], %12;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. `sizes`, of 8 bits each, replace the
// map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. `endpoint` is a unicast logical endpoint, which
// names another GPU's memory. `counter` is the offset, a multiple of 256 outside the data, of the receiver's 64-bit
// count of bytes. The endpoint must support counting. It counts `size / 16` on `barrier`, which is in this CTA, has
// `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that phase completes,
// and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in
// shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, %3, {%4}, {%5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size,
    arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, %3, {%4}, {%5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10], %11, [%12];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10], %11, [%12], %13;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13], %14, [%15];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13], %14, [%15], %16;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16], %17, [%18];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16], %17, [%18], %19;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19], %20, [%21];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19], %20, [%21], %22;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs shared memory
// aligned to its pattern, up to 1024 bytes. `endpoint` is a multicast logical endpoint that this GPU belongs to. It
// counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The
// thread must `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and
// ordinary accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the
// endpoint's.

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3}], [%4], %5, [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9], %10;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10], %11;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. `sizes`, of 8 bits each, replace the
// map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. `endpoint` is a multicast logical endpoint that
// this GPU belongs to. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it
// and reports failure. The thread must `fabric.submit` it before that phase completes, and await it before the grid
// ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric`
// proxy fence for the endpoint's.

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, {%3}, {%4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, {%3}, {%4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10, [%11];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4}, {%5}, %6, {%7, %8}], [%9], %10, [%11], %12;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13, [%14];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5}, {%6, %7}, %8, {%9, %10, %11}], [%12], %13, [%14], %15;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16, [%17];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6}, {%7, %8, %9}, %10, {%11, %12, %13, %14}], [%15], %16, [%17], %18;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19, [%20];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, {%3, %4, %5, %6, %7}, {%8, %9, %10, %11}, %12, {%13, %14, %15, %16, %17}], [%18], %19, [%20], %21;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]),
      "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. A swizzled box needs shared memory
// aligned to its pattern, up to 1024 bytes. `endpoint` is a multicast logical endpoint that this GPU belongs to.
// `counter` is the offset, a multiple of 256 outside the data, of the receiver's 64-bit count of bytes. The
// endpoint must support counting. It counts `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must
// expect it and reports failure. The thread must `fabric.submit` it before that phase completes, and await it
// before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in shared memory,
// and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4}], [%5], %6, [%7], %8;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}], [%7], %8, [%9], %10;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}], [%8], %9, [%10], %11;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}], [%9], %10, [%11];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}], [%9], %10, [%11], %12;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts storing `size` bytes to a box of a tensor in a fabric endpoint. `size` and `offset` are multiples of 16.
// The endpoint and `offset` replace the map's address. `tensor_map` is in global, constant or `__grid_constant__`
// parameter memory. Coordinates count elements, innermost dimension first. `sizes`, of 8 bits each, replace the
// map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low 32 bits are
// `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A swizzled box
// needs shared memory aligned to its pattern, up to 1024 bytes. `endpoint` is a multicast logical endpoint that
// this GPU belongs to. `counter` is the offset, a multiple of 256 outside the data, of the receiver's 64-bit count
// of bytes. The endpoint must support counting. It counts `size / 16` on `barrier`, which is in this CTA, has
// `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that phase completes,
// and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in
// shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, %3, {%4}, {%5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 1> sizes, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::u32 size,
    arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim.relaxed.sys.b128 [%0, %1, %2, %3, {%4}, {%5}], [%6], %7, [%8], %9;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10], %11, [%12];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 2> sizes, arg::list<arg::u32, 1> strides, arg::b16 strides_high,
    arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5}, {%6}, %7, {%8, %9}], [%10], %11, [%12], %13;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "r"(strides.bits[0]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13], %14, [%15];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 3> sizes, arg::list<arg::u32, 2> strides, arg::b16 strides_high,
    arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6}, {%7, %8}, %9, {%10, %11, %12}], [%13], %14, [%15], %16;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16], %17, [%18];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 4> sizes, arg::list<arg::u32, 3> strides, arg::b16 strides_high,
    arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7}, {%8, %9, %10}, %11, {%12, %13, %14, %15}], [%16], %17, [%18], %19;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]),
      "r"(strides.bits[2]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19], %20, [%21];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [tensor_map, endpoint, offset, counter, sizes, strides, strides_high, coords], [src], size, [barrier], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::u64 counter,
    arg::list<arg::u16, 5> sizes, arg::list<arg::u32, 4> strides, arg::b16 strides_high,
    arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
  asm volatile(
    "fabric.try_put.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.L2::cache_hint.override::global_address.override::global_dim_stride.relaxed.sys.b128 [%0, %1, %2, %3, {%4, %5, %6, %7, %8}, {%9, %10, %11, %12}, %13, {%14, %15, %16, %17, %18}], [%19], %20, [%21], %22;"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "h"(sizes.bits[0]),
      "h"(sizes.bits[1]), "h"(sizes.bits[2]), "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]),
      "r"(strides.bits[1]), "r"(strides.bits[2]), "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]),
      "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits),
      "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes into a box of a tensor in a fabric endpoint. The map gives the element type, which
// must suit the operation. `size` and `offset` are multiples of 16. The endpoint and `offset` replace the map's
// address. `tensor_map` is in global, constant or `__grid_constant__` parameter memory. Coordinates count elements,
// innermost dimension first. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. It counts `size / 16` on `barrier`,
// which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it
// before that phase completes, and await it before the grid ends. Between it and ordinary accesses, put
// `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.min [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.max [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.and [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.or [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.xor [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes into a box of a tensor in a fabric endpoint. The map gives the element type, which
// must suit the operation. `size` and `offset` are multiples of 16. The endpoint and `offset` replace the map's
// address. `tensor_map` is in global, constant or `__grid_constant__` parameter memory. Coordinates count elements,
// innermost dimension first. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes.
// `endpoint` is a multicast logical endpoint that this GPU belongs to. It counts `size / 16` on `barrier`, which is
// in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that
// phase completes, and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for
// its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.multimem.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3}], [%4], %5, [%6];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.multimem.2d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4}], [%5], %6, [%7];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.multimem.3d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5}], [%6], %7, [%8];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.multimem.4d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5, %6}], [%7], %8, [%9];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [tensor_map, endpoint, offset, coords], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add(
    arg::const_generic<64> tensor_map, arg::u32 endpoint, arg::u64 offset, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
  asm volatile(
    "fabric.try_red.async.tensor.multimem.5d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.override::global_address.relaxed.sys.add [%0, %1, %2, {%3, %4, %5, %6, %7}], [%8], %9, [%10];"
    :
    : "l"(tensor_map.bits), "r"(endpoint.bits), "l"(offset.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "r"(size.bits),
      "r"(barrier.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_1d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_2d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_3d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_4d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_get_async_tensor_5d_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_put_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_override_global_address_override_global_dim_stride_relaxed_sys_b128, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_min, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_max, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_and, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_or, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_xor, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_multimem_1d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_multimem_2d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_multimem_3d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_multimem_4d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_HAS(fabric_try_red_async_tensor_multimem_5d_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_override_global_address_relaxed_sys_add, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
