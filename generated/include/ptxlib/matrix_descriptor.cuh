// Written by `catalog gen` as include/ptxlib/matrix_descriptor.cuh. Do not edit.
// The descriptors that tell wgmma where a matrix lies in shared memory. tcgen05 has another format.
#ifndef PTXLIB_MATRIX_DESCRIPTOR_CUH
#define PTXLIB_MATRIX_DESCRIPTOR_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

// Pass it as a_desc or b_desc. Adding a multiple of 16 bytes moves the matrix, either way: along K within a
// swizzled row, or to another tile of the same layout.
struct alignas(8) wgmma_descriptor {
  uint32_t low, high;

  PTXLIB_CONSTEXPR wgmma_descriptor operator+(int32_t bytes) const { return {low + (bytes >> 4), high}; }
  PTXLIB_CONSTEXPR wgmma_descriptor operator-(int32_t bytes) const { return {low - (bytes >> 4), high}; }
  PTXLIB_CONSTEXPR uint64_t bits() const { return uint64_t{high} << 32 | low; }
};

// Describes the matrix at `start`, stored with a swizzle of 0, 32, 64 or 128 bytes. A swizzled tile must be aligned
// to 8 * Swizzle bytes. The offsets are the PTX manual's stride and leading dimension byte offsets, multiples of 16.
// The defaults fit what a tensor copy writes when K is contiguous and a row of the box has Swizzle bytes.
template <int Swizzle, int StrideBytes = 8 * Swizzle, int LeadingBytes = Swizzle ? 16 : 0>
PTXLIB_CONSTEXPR wgmma_descriptor make_wgmma_descriptor(shared_addr start) {
  static_assert(Swizzle == 0 || Swizzle == 32 || Swizzle == 64 || Swizzle == 128,
                "ptxlib: a wgmma swizzle is 0, 32, 64 or 128 bytes");
  static_assert(Swizzle != 0 || LeadingBytes != 0, "ptxlib: a matrix without a swizzle needs both of its offsets");
  static_assert(((StrideBytes | LeadingBytes) & ~0x3FFF0) == 0,
                "ptxlib: an offset in a wgmma descriptor is a multiple of 16 bytes, below 256 KiB");
  constexpr uint32_t mode = Swizzle == 128 ? 1 : Swizzle == 64 ? 2 : Swizzle == 32 ? 3 : 0;
  return {(start.bits() & 0x3FFFF) >> 4 | LeadingBytes >> 4 << 16, StrideBytes >> 4 | mode << 30};
}

// Where byte `offset` of a tile lies once swizzled, as tensor copies and wgmma lay it out.
template <int Swizzle>
PTXLIB_CONSTEXPR uint32_t swizzled(uint32_t offset) {
  static_assert(Swizzle == 32 || Swizzle == 64 || Swizzle == 128, "ptxlib: a swizzle is 32, 64 or 128 bytes");
  return offset ^ (offset >> 3 & (Swizzle - 16));
}

namespace typed {
using ::ptxlib::make_wgmma_descriptor, ::ptxlib::swizzled, ::ptxlib::wgmma_descriptor;
}

}  // namespace ptxlib

#endif
