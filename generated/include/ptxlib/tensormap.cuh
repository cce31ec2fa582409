// Written by `catalog gen` as include/ptxlib/tensormap.cuh. Do not edit.
// Editing a tiled tensor map on the device.
#ifndef PTXLIB_FAMILY_TENSORMAP_CUH
#define PTXLIB_FAMILY_TENSORMAP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_90_460738
#define PTXLIB_NEEDS_sm_90_460738 "sm_90 and later, PTX 8.3"
PTXLIB_GATE(sm_90_460738,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f | from_ptx<83, sm_90 | sm_90a>)
#endif

#ifndef PTXLIB_NEEDS_sm_90a_873ea8
#define PTXLIB_NEEDS_sm_90a_873ea8 "sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.3. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_873ea8,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f | from_ptx<83, sm_90a>)
#endif

// ----------------------------------------------------------------------------------------------------
// Points a tensor map at another tensor. `address` is aligned to 16 bytes. The edit counts as a write of all 128
// bytes, and a tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.global_address.global.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_global_b1024_b64(
    arg::global<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_global_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_address.global.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.shared::cta.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_shared_cta_b1024_b64(
    arg::shared<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_shared_cta_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_address.shared::cta.b1024.b64 [%0], %1;"
    :
    : "r"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// tensormap.replace.tile.global_address.b1024.b64 [tensor_map], address;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_address_b1024_b64(
    arg::generic<64> tensor_map, arg::const_global<16> address) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_CHECK(address);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_address_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_address.b1024.b64 [%0], %1;"
    :
    : "l"(tensor_map.bits), "l"(address.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's number of dimensions to `last_dim + 1`. The edit counts as a write of all 128 bytes, and a
// tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.rank.global.b1024.b32 [tensor_map], last_dim;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_rank_global_b1024_b32(arg::global<64> tensor_map, arg::u32 last_dim) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_rank_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.rank.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "r"(last_dim.bits)
    : "memory");
}

// tensormap.replace.tile.rank.shared::cta.b1024.b32 [tensor_map], last_dim;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_rank_shared_cta_b1024_b32(arg::shared<64> tensor_map, arg::u32 last_dim) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_rank_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.rank.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "r"(last_dim.bits)
    : "memory");
}

// tensormap.replace.tile.rank.b1024.b32 [tensor_map], last_dim;  [sm_90a and 12 more, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_replace_tile_rank_b1024_b32(arg::generic<64> tensor_map, arg::u32 last_dim) {
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_rank_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.rank.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "r"(last_dim.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets the box's size, the tensor's size or the step between elements in dimension `dim`. Dimension 0 is the
// innermost. The edit counts as a write of all 128 bytes, and a tensor copy sees it only after a releasing and an
// acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.box_dim.global.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_box_dim_global_b1024_b32(arg::global<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_box_dim_global_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_box_dim_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.box_dim.global.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_box_dim_shared_cta_b1024_b32(arg::shared<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_box_dim_shared_cta_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_box_dim_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [%0], %1, %2;"
    :
    : "r"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.box_dim.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_box_dim_b1024_b32(arg::generic<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_box_dim_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_box_dim_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.box_dim.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.global_dim.global.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_dim_global_b1024_b32(arg::global<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_global_dim_global_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_dim_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_dim.global.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_dim_shared_cta_b1024_b32(
    arg::shared<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_global_dim_shared_cta_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_dim_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [%0], %1, %2;"
    :
    : "r"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.global_dim.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_dim_b1024_b32(arg::generic<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_global_dim_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_dim_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_dim.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.element_stride.global.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_element_stride_global_b1024_b32(
    arg::global<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_element_stride_global_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_element_stride_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.element_stride.global.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_element_stride_shared_cta_b1024_b32(
    arg::shared<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_element_stride_shared_cta_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_element_stride_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.element_stride.shared::cta.b1024.b32 [%0], %1, %2;"
    :
    : "r"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// tensormap.replace.tile.element_stride.b1024.b32 [tensor_map], dim, elements;  [sm_90a and 12 more, PTX 8.3]
template <int dim, class Late = void>
PTXLIB_FN void tensormap_replace_tile_element_stride_b1024_b32(arg::generic<64> tensor_map, arg::u32 elements) {
  static_assert(detail::waived<Late> ? 1 : 0 <= dim && dim <= 4,
    "ptxlib::tensormap_replace_tile_element_stride_b1024_b32 needs dim in 0..4");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_element_stride_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.element_stride.b1024.b32 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(dim), "r"(elements.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets the tensor's stride in dimension `index + 1`, as the innermost has none. `bytes` is a multiple of 16. A map
// has four strides: ptxas also takes an `index` of 4, and then overwrites the high bits of the others. The edit
// counts as a write of all 128 bytes, and a tensor copy sees it only after a releasing and an acquiring
// `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.global_stride.global.b1024.b64 [tensor_map], index, bytes;  [sm_90a and 12 more, PTX 8.3]
template <int index, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_stride_global_b1024_b64(arg::global<64> tensor_map, arg::u64 bytes) {
  static_assert(detail::waived<Late> ? 1 : 0 <= index && index <= 3,
    "ptxlib::tensormap_replace_tile_global_stride_global_b1024_b64 needs index in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_stride_global_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_stride.global.b1024.b64 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(index), "l"(bytes.bits)
    : "memory");
}

// tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [tensor_map], index, bytes;  [sm_90a and 12 more, PTX 8.3]
template <int index, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_stride_shared_cta_b1024_b64(
    arg::shared<64> tensor_map, arg::u64 bytes) {
  static_assert(detail::waived<Late> ? 1 : 0 <= index && index <= 3,
    "ptxlib::tensormap_replace_tile_global_stride_shared_cta_b1024_b64 needs index in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_stride_shared_cta_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_stride.shared::cta.b1024.b64 [%0], %1, %2;"
    :
    : "r"(tensor_map.bits), "n"(index), "l"(bytes.bits)
    : "memory");
}

// tensormap.replace.tile.global_stride.b1024.b64 [tensor_map], index, bytes;  [sm_90a and 12 more, PTX 8.3]
template <int index, class Late = void>
PTXLIB_FN void tensormap_replace_tile_global_stride_b1024_b64(arg::generic<64> tensor_map, arg::u64 bytes) {
  static_assert(detail::waived<Late> ? 1 : 0 <= index && index <= 3,
    "ptxlib::tensormap_replace_tile_global_stride_b1024_b64 needs index in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_global_stride_b1024_b64, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.global_stride.b1024.b64 [%0], %1, %2;"
    :
    : "l"(tensor_map.bits), "n"(index), "l"(bytes.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's element type. From 0 they are u8, u16, u32, s32, u64, s64, f16, f32, f32.ftz, f64, bf16, tf32
// and tf32.ftz, which is not the driver's numbering. The edit counts as a write of all 128 bytes, and a tensor copy
// sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.elemtype.global.b1024.b32 [tensor_map], element;  [sm_90a and 12 more, PTX 8.3]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_global_b1024_b32(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= element && element <= 12,
    "ptxlib::tensormap_replace_tile_elemtype_global_b1024_b32 needs element in 0..12");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.elemtype.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(element)
    : "memory");
}

// tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [tensor_map], element;  [sm_90a and 12 more, PTX 8.3]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_shared_cta_b1024_b32(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= element && element <= 12,
    "ptxlib::tensormap_replace_tile_elemtype_shared_cta_b1024_b32 needs element in 0..12");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.elemtype.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(element)
    : "memory");
}

// tensormap.replace.tile.elemtype.b1024.b32 [tensor_map], element;  [sm_90a and 12 more, PTX 8.3]
template <int element, class Late = void>
PTXLIB_FN void tensormap_replace_tile_elemtype_b1024_b32(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= element && element <= 12,
    "ptxlib::tensormap_replace_tile_elemtype_b1024_b32 needs element in 0..12");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_elemtype_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.elemtype.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(element)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's interleave to none (0), 16 bytes (1) or 32 bytes (2). The edit counts as a write of all 128
// bytes, and a tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.interleave_layout.global.b1024.b32 [tensor_map], layout;  [sm_90a and 12 more, PTX 8.3]
template <int layout, class Late = void>
PTXLIB_FN void tensormap_replace_tile_interleave_layout_global_b1024_b32(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= layout && layout <= 2,
    "ptxlib::tensormap_replace_tile_interleave_layout_global_b1024_b32 needs layout in 0..2");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_interleave_layout_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.interleave_layout.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(layout)
    : "memory");
}

// tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [tensor_map], layout;  [sm_90a and 12 more, PTX 8.3]
template <int layout, class Late = void>
PTXLIB_FN void tensormap_replace_tile_interleave_layout_shared_cta_b1024_b32(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= layout && layout <= 2,
    "ptxlib::tensormap_replace_tile_interleave_layout_shared_cta_b1024_b32 needs layout in 0..2");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_interleave_layout_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.interleave_layout.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(layout)
    : "memory");
}

// tensormap.replace.tile.interleave_layout.b1024.b32 [tensor_map], layout;  [sm_90a and 12 more, PTX 8.3]
template <int layout, class Late = void>
PTXLIB_FN void tensormap_replace_tile_interleave_layout_b1024_b32(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= layout && layout <= 2,
    "ptxlib::tensormap_replace_tile_interleave_layout_b1024_b32 needs layout in 0..2");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_interleave_layout_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.interleave_layout.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(layout)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Sets a tensor map's swizzle to none (0), or 32, 64 or 128 bytes (1 to 3). The edit counts as a write of all 128
// bytes, and a tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.swizzle_mode.global.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_global_b1024_b32(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= mode && mode <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_mode_global_b1024_b32 needs mode in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.swizzle_mode.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(mode)
    : "memory");
}

// tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= mode && mode <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32 needs mode in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(mode)
    : "memory");
}

// tensormap.replace.tile.swizzle_mode.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_swizzle_mode_b1024_b32(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : 0 <= mode && mode <= 3,
    "ptxlib::tensormap_replace_tile_swizzle_mode_b1024_b32 needs mode in 0..3");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_swizzle_mode_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.swizzle_mode.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(mode)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Makes elements outside the tensor load as zero (0) or NaN (1). The edit counts as a write of all 128 bytes, and a
// tensor copy sees it only after a releasing and an acquiring `fence.proxy.tensormap::generic`.

// tensormap.replace.tile.fill_mode.global.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_fill_mode_global_b1024_b32(arg::global<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : (mode == 0 || mode == 1),
    "ptxlib::tensormap_replace_tile_fill_mode_global_b1024_b32 needs mode in 0|1");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_fill_mode_global_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.fill_mode.global.b1024.b32 [%0], %1;"
    :
    : "l"(tensor_map.bits), "n"(mode)
    : "memory");
}

// tensormap.replace.tile.fill_mode.shared::cta.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_fill_mode_shared_cta_b1024_b32(arg::shared<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : (mode == 0 || mode == 1),
    "ptxlib::tensormap_replace_tile_fill_mode_shared_cta_b1024_b32 needs mode in 0|1");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_fill_mode_shared_cta_b1024_b32, sm_90a_873ea8)
  asm volatile(
    "tensormap.replace.tile.fill_mode.shared::cta.b1024.b32 [%0], %1;"
    :
    : "r"(tensor_map.bits), "n"(mode)
    : "memory");
}

// tensormap.replace.tile.fill_mode.b1024.b32 [tensor_map], mode;  [sm_90a and 12 more, PTX 8.3]
template <int mode, class Late = void>
PTXLIB_FN void tensormap_replace_tile_fill_mode_b1024_b32(arg::generic<64> tensor_map) {
  static_assert(detail::waived<Late> ? 1 : (mode == 0 || mode == 1),
    "ptxlib::tensormap_replace_tile_fill_mode_b1024_b32 needs mode in 0|1");
  PTXLIB_CHECK(tensor_map);
  PTXLIB_REQUIRE(tensormap_replace_tile_fill_mode_b1024_b32, sm_90a_873ea8)
  asm volatile("tensormap.replace.tile.fill_mode.b1024.b32 [%0], %1;" : : "l"(tensor_map.bits), "n"(mode) : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Copies a tensor map from shared to global memory, and releases it to tensor copies. The whole warp runs it. Each
// user of the map then runs `fence.proxy.tensormap::generic.acquire` on `dst`.

// tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cta.sync.aligned [dst], [src], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cta_sync_aligned(
    arg::global<64> dst, arg::const_shared<64> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cta_sync_aligned, sm_90_460738)
  asm volatile(
    "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cta.sync.aligned [%0], [%1], 128;"
    :
    : "l"(dst.bits), "r"(src.bits)
    : "memory");
}

// tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cluster.sync.aligned [dst], [src], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cluster_sync_aligned(
    arg::global<64> dst, arg::const_shared<64> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cluster_sync_aligned, sm_90_460738)
  asm volatile(
    "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cluster.sync.aligned [%0], [%1], 128;"
    :
    : "l"(dst.bits), "r"(src.bits)
    : "memory");
}

// tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [dst], [src], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_gpu_sync_aligned(
    arg::global<64> dst, arg::const_shared<64> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_gpu_sync_aligned, sm_90_460738)
  asm volatile(
    "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%0], [%1], 128;"
    :
    : "l"(dst.bits), "r"(src.bits)
    : "memory");
}

// tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.sys.sync.aligned [dst], [src], 128;  [sm_90 and later, PTX 8.3]
template <class Late = void>
PTXLIB_FN void tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_sys_sync_aligned(
    arg::global<64> dst, arg::const_shared<64> src) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_sys_sync_aligned, sm_90_460738)
  asm volatile(
    "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.sys.sync.aligned [%0], [%1], 128;"
    :
    : "l"(dst.bits), "r"(src.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tensormap_replace_tile_global_address_global_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_address_shared_cta_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_address_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_rank_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_rank_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_rank_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_box_dim_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_box_dim_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_box_dim_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_dim_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_dim_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_dim_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_element_stride_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_element_stride_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_element_stride_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_stride_global_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_stride_shared_cta_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_global_stride_b1024_b64, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_elemtype_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_elemtype_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_elemtype_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_interleave_layout_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_interleave_layout_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_interleave_layout_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_swizzle_mode_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_fill_mode_global_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_fill_mode_shared_cta_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_replace_tile_fill_mode_b1024_b32, sm_90a_873ea8)
PTXLIB_HAS(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cta_sync_aligned, sm_90_460738)
PTXLIB_HAS(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_cluster_sync_aligned, sm_90_460738)
PTXLIB_HAS(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_gpu_sync_aligned, sm_90_460738)
PTXLIB_HAS(tensormap_cp_fenceproxy_global_shared_cta_tensormap_generic_release_sys_sync_aligned, sm_90_460738)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
