// Written by `catalog gen` as include/ptxlib/tensormap_ext.cuh. Do not edit.
// The tensor map fields and values that came after Hopper.
#ifndef PTXLIB_FAMILY_TENSORMAP_EXT_CUH
#define PTXLIB_FAMILY_TENSORMAP_EXT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_b5ac12
#define PTXLIB_NEEDS_sm_100a_b5ac12 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.7. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_b5ac12,
    unprobed | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f | sm_121a |
    sm_121f | from_ptx<87, sm_100a>)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_103a_5adc23
#define PTXLIB_NEEDS_sm_103a_5adc23 "sm_103a, sm_107a, PTX 8.8. With nvcc write -gencode=arch=compute_103a,code=sm_103a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_103a_5adc23,
    unprobed | sm_103a | sm_107a)
#endif

#ifndef PTXLIB_NEEDS_sm_90a_ddef65
#define PTXLIB_NEEDS_sm_90a_ddef65 "sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.5. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_ddef65,
    unprobed | from_ptx<95, sm_90a | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f |
    sm_120a | sm_120f | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Points a tensor map at another tensor, and sets its allocation size class. `address` is aligned to 16 bytes. The
// edit counts as a write of all 128 bytes, and a tensor copy sees it only after a releasing and an acquiring
// `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.global_address.alloc_small.global.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_small_global_b1024_b64(
    arg::global<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_small_global_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_small.global.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_small.shared::cta.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_small_shared_cta_b1024_b64(
    arg::shared<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_small_shared_cta_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_small.shared::cta.b1024.b64 [%0], %1;"
    :
    : "r"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_small.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_small_b1024_b64(
    arg::generic<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_small_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_small.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_large.global.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_large_global_b1024_b64(
    arg::global<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_large_global_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_large.global.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_large.shared::cta.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_large_shared_cta_b1024_b64(
    arg::shared<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_large_shared_cta_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_large.shared::cta.b1024.b64 [%0], %1;"
    :
    : "r"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_large.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_large_b1024_b64(
    arg::generic<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_large_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_large.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Points a tensor map at another tensor, and keeps its allocation size class. `address` is aligned to 16 bytes. The
// edit counts as a write of all 128 bytes, and a tensor copy sees it only after a releasing and an acquiring
// `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.global_address.alloc_same.global.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_same_global_b1024_b64(
    arg::global<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_same_global_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_same.global.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_same.shared::cta.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_same_shared_cta_b1024_b64(
    arg::shared<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_same_shared_cta_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_same.shared::cta.b1024.b64 [%0], %1;"
    :
    : "r"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.alloc_same.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_alloc_same_b1024_b64(
    arg::generic<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_alloc_same_b1024_b64, sm_90a_ddef65)
  asm volatile(
    "tensormap.replace.tile.global_address.alloc_same.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets the size class of the allocation that holds a map's tensor. The edit counts as a write of all 128 bytes, and
// a tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.alloc_small.global.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_small_global_b1024(arg::global<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_small_global_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_small.global.b1024 [%0];" : : "l"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.alloc_small.shared::cta.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_small_shared_cta_b1024(arg::shared<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_small_shared_cta_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_small.shared::cta.b1024 [%0];" : : "r"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.alloc_small.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_small_b1024(arg::generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_small_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_small.b1024 [%0];" : : "l"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.alloc_large.global.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_large_global_b1024(arg::global<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_large_global_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_large.global.b1024 [%0];" : : "l"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.alloc_large.shared::cta.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_large_shared_cta_b1024(arg::shared<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_large_shared_cta_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_large.shared::cta.b1024 [%0];" : : "r"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.alloc_large.b1024 [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_alloc_large_b1024(arg::generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_alloc_large_b1024, sm_90a_ddef65)
  asm volatile("tensormap.replace.tile.alloc_large.b1024 [%0];" : : "l"(tensor_map.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's element type to one of 4 or 6 bits. They are b4x16 (13), b4x16_p64 (14), and b6x16_p32 or
// b6p2x16 (15). The padded ones restrict the box, strides, address and first coordinate. The edit counts as a write
// of all 128 bytes, and a tensor copy sees it only after a releasing and an acquiring
// `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.elemtype.global.b1024.b32 [tensor_map], element;  [sm_100a and 11 more, PTX 8.7]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_global_b1024_b32_sub_byte(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 13 <= element && element <= 15,
    "ptxlib::tensormap_replace_tile_elemtype_global_b1024_b32_sub_byte needs element in 13..15");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_global_b1024_b32_sub_byte, sm_100a_b5ac12)
  asm volatile(
    "tensormap.replace.tile.elemtype.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(element)
    : "memory");
}

// tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [tensor_map], element;  [sm_100a and 11 more, PTX 8.7]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_shared_cta_b1024_b32_sub_byte(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 13 <= element && element <= 15,
    "ptxlib::tensormap_replace_tile_elemtype_shared_cta_b1024_b32_sub_byte needs element in 13..15");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_shared_cta_b1024_b32_sub_byte, sm_100a_b5ac12)
  asm volatile(
    "tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(element)
    : "memory");
}

// tensormap.replace.tile.elemtype.b1024.b32 [tensor_map], element;  [sm_100a and 11 more, PTX 8.7]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_b1024_b32_sub_byte(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 13 <= element && element <= 15,
    "ptxlib::tensormap_replace_tile_elemtype_b1024_b32_sub_byte needs element in 13..15");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_b1024_b32_sub_byte, sm_100a_b5ac12)
  asm volatile(
    "tensormap.replace.tile.elemtype.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(element)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's swizzle to 96 bytes, for box rows up to that long and no interleave. The edit counts as a
// write of all 128 bytes, and a tensor copy sees it only after a releasing and an acquiring
// `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.swizzle_mode.global.b1024.b32 [tensor_map], 4;  [sm_103a, sm_107a, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_global_b1024_b32_96B(arg::global<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_global_b1024_b32_96B, sm_103a_5adc23)
  asm volatile("tensormap.replace.tile.swizzle_mode.global.b1024.b32 [%0], 4;" : : "l"(tensor_map.bits) : "memory");
}

// tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [tensor_map], 4;  [sm_103a, sm_107a, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32_96B(arg::shared<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32_96B, sm_103a_5adc23)
  asm volatile(
    "tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [%0], 4;"
    :
    : "r"(tensor_map.bits)
    : "memory");
}

// tensormap.replace.tile.swizzle_mode.b1024.b32 [tensor_map], 4;  [sm_103a, sm_107a, PTX 8.8]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_b1024_b32_96B(arg::generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_b1024_b32_96B, sm_103a_5adc23)
  asm volatile("tensormap.replace.tile.swizzle_mode.b1024.b32 [%0], 4;" : : "l"(tensor_map.bits) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets the size of the pieces that a tensor map's swizzle moves. They are 16 bytes (0), 32 (1), 32 with their
// 8-byte parts flipped (2) or 64 (3). The edit counts as a write of all 128 bytes, and a tensor copy sees it only
// after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.swizzle_atomicity.global.b1024.b32 [tensor_map], unit;  [sm_100a and 11 more, PTX 8.6]
template <int unit, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_atomicity_global_b1024_b32(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= unit && unit <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_atomicity_global_b1024_b32 needs unit in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_atomicity_global_b1024_b32, sm_100a_eac0a7)
  asm volatile(
    "tensormap.replace.tile.swizzle_atomicity.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(unit)
    : "memory");
}

// tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32 [tensor_map], unit;  [sm_100a and 11 more, PTX 8.6]
template <int unit, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_atomicity_shared_cta_b1024_b32(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= unit && unit <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_atomicity_shared_cta_b1024_b32 needs unit in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_atomicity_shared_cta_b1024_b32, sm_100a_eac0a7)
  asm volatile(
    "tensormap.replace.tile.swizzle_atomicity.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(unit)
    : "memory");
}

// tensormap.replace.tile.swizzle_atomicity.b1024.b32 [tensor_map], unit;  [sm_100a and 11 more, PTX 8.6]
template <int unit, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_atomicity_b1024_b32(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= unit && unit <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_atomicity_b1024_b32 needs unit in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_atomicity_b1024_b32, sm_100a_eac0a7)
  asm volatile(
    "tensormap.replace.tile.swizzle_atomicity.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(unit)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Tells whether a tensor map's allocation size class is the large one.

// tensormap.query.alloc_class_large.global.b1024 large, [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN bool tensormap_query_alloc_class_large_global_b1024(arg::const_global<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  uint32_t large{};
  PTXLIB_REQUIRE(tensormap_query_alloc_class_large_global_b1024, sm_90a_ddef65)
  asm volatile(
    "{\n"
    ".reg .pred _large;\n"
    "tensormap.query.alloc_class_large.global.b1024 _large, [%1];\n"
    "selp.u32 %0, 1, 0, _large;\n"
    "}"
    : "=r"(large)
    : "l"(tensor_map.bits)
    : "memory");
  return large != 0;
}

// tensormap.query.alloc_class_large.b1024 large, [tensor_map];  [sm_90a and 12 more, PTX 9.5]
template <class Late = void>
PTXLIB_FN bool tensormap_query_alloc_class_large_b1024(arg::const_generic<64> tensor_map) {
  PTXLIB_CHECK(tensor_map);
  uint32_t large{};
  PTXLIB_REQUIRE(tensormap_query_alloc_class_large_b1024, sm_90a_ddef65)
  asm volatile(
    "{\n"
    ".reg .pred _large;\n"
    "tensormap.query.alloc_class_large.b1024 _large, [%1];\n"
    "selp.u32 %0, 1, 0, _large;\n"
    "}"
    : "=r"(large)
    : "l"(tensor_map.bits)
    : "memory");
  return large != 0;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_small_global_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_small_shared_cta_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_small_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_large_global_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_large_shared_cta_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_large_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_same_global_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_same_shared_cta_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_global_address_alloc_same_b1024_b64, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_small_global_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_small_shared_cta_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_small_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_large_global_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_large_shared_cta_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_alloc_large_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_replace_tile_elemtype_global_b1024_b32_sub_byte, sm_100a_b5ac12)
PTXLIB_HAS(tensormap_replace_tile_elemtype_shared_cta_b1024_b32_sub_byte, sm_100a_b5ac12)
PTXLIB_HAS(tensormap_replace_tile_elemtype_b1024_b32_sub_byte, sm_100a_b5ac12)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_global_b1024_b32_96B, sm_103a_5adc23)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32_96B, sm_103a_5adc23)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_b1024_b32_96B, sm_103a_5adc23)
PTXLIB_HAS(tensormap_replace_tile_swizzle_atomicity_global_b1024_b32, sm_100a_eac0a7)
PTXLIB_HAS(tensormap_replace_tile_swizzle_atomicity_shared_cta_b1024_b32, sm_100a_eac0a7)
PTXLIB_HAS(tensormap_replace_tile_swizzle_atomicity_b1024_b32, sm_100a_eac0a7)
PTXLIB_HAS(tensormap_query_alloc_class_large_global_b1024, sm_90a_ddef65)
PTXLIB_HAS(tensormap_query_alloc_class_large_b1024, sm_90a_ddef65)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
