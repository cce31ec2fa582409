// Written by `catalog gen` as include/ptxlib/cp_reduce_async_bulk_tensor.cuh. Do not edit.
// Tensor memory accelerator (TMA) reductions of shared memory into a box of a tensor, each started by one thread.
#ifndef PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_CUH
#define PTXLIB_FAMILY_CP_REDUCE_ASYNC_BULK_TENSOR_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_6fd3d0
#define PTXLIB_NEEDS_sm_90_6fd3d0 "sm_90 and later, PTX 8.0"
PTXLIB_GATE(sm_90_6fd3d0,
    unprobed | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<80, sm_90>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts combining shared memory into a tensor, as the box at `coords`. The map gives the element type, which must
// suit the operation, and each element is updated atomically within the GPU. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative. A swizzled box needs shared memory aligned to its pattern, up to 1024 bytes. It runs in the async
// proxy, so put `fence.proxy.async` between ordinary writes and its reads of them. `cp.async.bulk.commit_group` and
// `wait_group` complete it.

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.min.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.inc.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.dec.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.and.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.or.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group [%0, {%1}], [%2];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.1d.global.shared::cta.xor.bulk_group.L2::cache_hint [%0, {%1}], [%2], %3;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.min.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.max.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.inc.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.dec.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.and.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.or.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group [%0, {%1, %2}], [%3];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.2d.global.shared::cta.xor.bulk_group.L2::cache_hint [%0, {%1, %2}], [%3], %4;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining shared memory into a tensor, as a column of pixels. The map gives the element type, which must
// suit the operation, and each element is updated atomically within the GPU. `tensor_map` is in global, constant or
// `__grid_constant__` parameter memory. Coordinates count elements, innermost dimension first. None may be
// negative. The map must be an im2col one, whose bounding box stays inside the tensor. A swizzled box needs shared
// memory aligned to its pattern, up to 1024 bytes. It runs in the async proxy, so put `fence.proxy.async` between
// ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs.bulk_group [%0, {%1, %2, %3}], [%4];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.3d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3}], [%4], %5;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(src.bits),
      "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4}], [%5];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.4d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4}], [%5], %6;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.add.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.min.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.max.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.inc.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.dec.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.and.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.or.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs.bulk_group [tensor_map, coords], [src];  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs.bulk_group [%0, {%1, %2, %3, %4, %5}], [%6];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits)
    : "memory");
}

// cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [tensor_map, coords], [src], policy;  [sm_90 and later, PTX 8.0]
template <class Late = void>
PTXLIB_FN void cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::const_shared<128> src, arg::b64 policy) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
  asm volatile(
    "cp.reduce.async.bulk.tensor.5d.global.shared::cta.xor.im2col_no_offs.bulk_group.L2::cache_hint [%0, {%1, %2, %3, %4, %5}], [%6], %7;"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "r"(src.bits), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group, sm_90_6fd3d0)
PTXLIB_HAS(cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint, sm_90_6fd3d0)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
