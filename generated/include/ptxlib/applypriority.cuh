// Written by `catalog gen` as include/ptxlib/applypriority.cuh. Do not edit.
// Returns data in L2 to the normal eviction priority, once it need no longer stay.
#ifndef PTXLIB_FAMILY_APPLYPRIORITY_CUH
#define PTXLIB_FAMILY_APPLYPRIORITY_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

#ifndef PTXLIB_NEEDS_sm_80_142b65
#define PTXLIB_NEEDS_sm_80_142b65 "sm_80 and later, PTX 7.4"
PTXLIB_GATE(sm_80_142b65,
    unprobed | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a |
    sm_121f | from_ptx<74, sm_80 | sm_86>)
#endif

// ----------------------------------------------------------------------------------------------------
// Gives the 128 bytes at `addr` the normal eviction priority in L2. `addr` must lie in global memory and be aligned
// to 128 bytes.

// applypriority.global.L2::evict_normal [addr], 128;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void applypriority_global_L2_evict_normal(arg::const_global<128> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(applypriority_global_L2_evict_normal, sm_80_142b65)
  asm volatile("applypriority.global.L2::evict_normal [%0], 128;" : : "l"(addr.bits) : "memory");
}

// applypriority.L2::evict_normal [addr], 128;  [sm_80 and later, PTX 7.4]
template <class Late = void>
PTXLIB_FN void applypriority_L2_evict_normal(arg::const_generic<128> addr) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(applypriority_L2_evict_normal, sm_80_142b65)
  asm volatile("applypriority.L2::evict_normal [%0], 128;" : : "l"(addr.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts giving `size` bytes at `addr` the normal eviction priority in L2. `addr` must lie in global memory and be
// aligned to 128 bytes, and `size` must be a multiple of 16. `cp.async.bulk.commit_group` and then
// `cp.async.bulk.wait_group` complete it.

// applypriority.async.bulk.global.bulk_group.L2::evict_normal [addr], size;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_global_bulk_group_L2_evict_normal(
    arg::const_global<128> addr, arg::u32 size) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(applypriority_async_bulk_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.global.bulk_group.L2::evict_normal [%0], %1;"
    :
    : "l"(addr.bits), "r"(size.bits)
    : "memory");
}

// applypriority.async.bulk.bulk_group.L2::evict_normal [addr], size;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_bulk_group_L2_evict_normal(arg::const_generic<128> addr, arg::u32 size) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(applypriority_async_bulk_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.bulk_group.L2::evict_normal [%0], %1;"
    :
    : "l"(addr.bits), "r"(size.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts giving a box of a tensor the normal eviction priority in L2. `coords` run from the innermost dimension
// outward; for `tile::gather4` they are a column and four rows. `cp.async.bulk.commit_group` and then
// `cp.async.bulk.wait_group` complete it.

// applypriority.async.bulk.tensor.1d.global.bulk_group.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_1d_global_bulk_group_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 1> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_1d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.1d.global.bulk_group.L2::evict_normal [%0, {%1}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0])
    : "memory");
}

// applypriority.async.bulk.tensor.2d.global.bulk_group.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_2d_global_bulk_group_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 2> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_2d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.2d.global.bulk_group.L2::evict_normal [%0, {%1, %2}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.3d.global.bulk_group.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_3d_global_bulk_group_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_3d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.3d.global.bulk_group.L2::evict_normal [%0, {%1, %2, %3}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2])
    : "memory");
}

// applypriority.async.bulk.tensor.4d.global.bulk_group.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_4d_global_bulk_group_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_4d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.4d.global.bulk_group.L2::evict_normal [%0, {%1, %2, %3, %4}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3])
    : "memory");
}

// applypriority.async.bulk.tensor.5d.global.bulk_group.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_5d_global_bulk_group_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_5d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.5d.global.bulk_group.L2::evict_normal [%0, {%1, %2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4])
    : "memory");
}

// applypriority.async.bulk.tensor.2d.global.bulk_group.tile::gather4.L2::evict_normal [tensor_map, coords];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_2d_global_bulk_group_tile_gather4_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_2d_global_bulk_group_tile_gather4_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.2d.global.bulk_group.tile::gather4.L2::evict_normal [%0, {%1, %2, %3, %4, %5}];"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts giving a box of a tensor the normal eviction priority in L2. `coords` and the im2col operand are those of
// the copy that would read the box. `cp.async.bulk.commit_group` and then `cp.async.bulk.wait_group` complete it.

// applypriority.async.bulk.tensor.3d.global.bulk_group.im2col.L2::evict_normal [tensor_map, coords], offsets;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 1> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.3d.global.bulk_group.im2col.L2::evict_normal [%0, {%1, %2, %3}], {%4};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "h"(offsets.bits[0])
    : "memory");
}

// applypriority.async.bulk.tensor.3d.global.bulk_group.im2col::w.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.3d.global.bulk_group.im2col::w.L2::evict_normal [%0, {%1, %2, %3}], {%4, %5};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.3d.global.bulk_group.im2col::w::128.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_128_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 3> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.3d.global.bulk_group.im2col::w::128.L2::evict_normal [%0, {%1, %2, %3}], {%4, %5};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.4d.global.bulk_group.im2col.L2::evict_normal [tensor_map, coords], offsets;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.4d.global.bulk_group.im2col.L2::evict_normal [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(offsets.bits[0]), "h"(offsets.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.4d.global.bulk_group.im2col::w.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.4d.global.bulk_group.im2col::w.L2::evict_normal [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.4d.global.bulk_group.im2col::w::128.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_128_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 4> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.4d.global.bulk_group.im2col::w::128.L2::evict_normal [%0, {%1, %2, %3, %4}], {%5, %6};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.5d.global.bulk_group.im2col.L2::evict_normal [tensor_map, coords], offsets;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 3> offsets) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.5d.global.bulk_group.im2col.L2::evict_normal [%0, {%1, %2, %3, %4, %5}], {%6, %7, %8};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(offsets.bits[0]), "h"(offsets.bits[1]), "h"(offsets.bits[2])
    : "memory");
}

// applypriority.async.bulk.tensor.5d.global.bulk_group.im2col::w.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.5d.global.bulk_group.im2col::w.L2::evict_normal [%0, {%1, %2, %3, %4, %5}], {%6, %7};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

// applypriority.async.bulk.tensor.5d.global.bulk_group.im2col::w::128.L2::evict_normal [tensor_map, coords], halo_and_offset;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_128_L2_evict_normal(
    arg::const_generic<64> tensor_map, arg::list<arg::s32, 5> coords, arg::list<arg::u16, 2> halo_and_offset) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
  asm volatile(
    "applypriority.async.bulk.tensor.5d.global.bulk_group.im2col::w::128.L2::evict_normal [%0, {%1, %2, %3, %4, %5}], {%6, %7};"
    :
    : "l"(tensor_map.bits), "r"(coords.bits[0]), "r"(coords.bits[1]), "r"(coords.bits[2]), "r"(coords.bits[3]),
      "r"(coords.bits[4]), "h"(halo_and_offset.bits[0]), "h"(halo_and_offset.bits[1])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(applypriority_global_L2_evict_normal, sm_80_142b65)
PTXLIB_HAS(applypriority_L2_evict_normal, sm_80_142b65)
PTXLIB_HAS(applypriority_async_bulk_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_1d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_2d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_3d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_4d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_5d_global_bulk_group_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_2d_global_bulk_group_tile_gather4_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_3d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_4d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_L2_evict_normal, sm_107a_1b7479)
PTXLIB_HAS(applypriority_async_bulk_tensor_5d_global_bulk_group_im2col_w_128_L2_evict_normal, sm_107a_1b7479)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
