// Written by `catalog gen` as include/ptxlib/cp_reduce_async_bulk_tensor_override.cuh. Do not edit.
// Tensor reductions that take the tensor's address, and perhaps its shape, from operands.
#ifndef PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_OVERRIDE_CUH
#define PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_OVERRIDE_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts combining shared memory into a tensor, as the box at `coords`. The map gives the element type, which must
// suit the operation, and each element is updated atomically within the GPU. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative. `base` replaces the map's address, and 128 KiB from it must be accessible. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy, so put `fence.proxy.async` between
// ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.override::global_address [%0, %1, {%2}], [%3];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 1> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.override::global_address [%0, %1, {%2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 2> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.override::global_address [%0, %1, {%2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 3> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 4> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.override::global_address [tensor_map, base, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [tensor_map, base, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::s32, 5> coords,
    arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address [%0, %1, {%2, %3, %4, %5, %6}], [%7], %8;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining shared memory into a tensor, as the box at `coords`. The map gives the element type, which must
// suit the operation, and each element is updated atomically within the GPU. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative. `base` replaces the map's address, and 128 KiB from it must be accessible. `sizes`, of 8 bits each,
// replace the map's, and `coords` must be zero. The stride of any dimension i + 1 is 16 times the number whose low
// 32 bits are `strides[i]` and whose next four are nibble i of `strides_high`. Its other nibbles must be zero. A
// swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group`
// complete it.

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim [tensor_map, base, sizes, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 1> sizes,
    arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim [%0, %1, {%2}, {%3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 2> sizes,
    arg::list<arg::u32, 1> strides, arg::b16 strides_high, arg::list<arg::s32, 2> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3}, {%4}, %5, {%6, %7}], [%8], %9;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "r"(strides.bits[0]),
      "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 3> sizes,
    arg::list<arg::u32, 2> strides, arg::b16 strides_high, arg::list<arg::s32, 3> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4}, {%5, %6}, %7, {%8, %9, %10}], [%11], %12;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "r"(strides.bits[0]), "r"(strides.bits[1]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]),
      "r"(coords.bits[2]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 4> sizes,
    arg::list<arg::u32, 3> strides, arg::b16 strides_high, arg::list<arg::s32, 4> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5}, {%6, %7, %8}, %9, {%10, %11, %12, %13}], [%14], %15;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]), "h"(strides_high.bits),
      "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17];"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [tensor_map, base, sizes, strides, strides_high, coords], [src], policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(
    arg::const_generic<64> tensor_map, arg::global<16> base, arg::list<arg::u16, 5> sizes,
    arg::list<arg::u32, 4> strides, arg::b16 strides_high, arg::list<arg::s32, 5> coords, arg::const_shared<128> src,
    arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(base);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint.override::global_address.override::global_dim_stride [%0, %1, {%2, %3, %4, %5, %6}, {%7, %8, %9, %10}, %11, {%12, %13, %14, %15, %16}], [%17], %18;"
    :
    : "l"(tensor_map.bits), "l"(base.bits), "h"(sizes.bits[0]), "h"(sizes.bits[1]), "h"(sizes.bits[2]),
      "h"(sizes.bits[3]), "h"(sizes.bits[4]), "r"(strides.bits[0]), "r"(strides.bits[1]), "r"(strides.bits[2]),
      "r"(strides.bits[3]), "h"(strides_high.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "r"(coords.bits[3]), "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
