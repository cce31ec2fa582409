// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_pack.cuh. Do not edit.
// tcgen05_ld_pack<shape, num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: _32x32b _16x64b _16x128b _16x256b
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_SELECT_tcgen05_ld_pack_CUH
#define PTXLIB_SELECT_tcgen05_ld_pack_CUH

#include <ptxlib/tcgen05_ld.cuh>

namespace ptxlib {

namespace tag {
struct _16x128b;
struct _16x256b;
struct _16x64b;
struct _32x32b;
}

namespace detail {

template <class shape, int num>
struct select_tcgen05_ld_pack {
  static_assert(!same<select_tcgen05_ld_pack, select_tcgen05_ld_pack>,
                "ptxlib::tcgen05_ld_pack has no form for this combination of <shape, num>");
};

template <> struct select_tcgen05_ld_pack<tag::_32x32b, 1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x1_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x2_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x4_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x8_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x16_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x32_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x1_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x2_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x4_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x8_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x16_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x32_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x1_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x2_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x4_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x8_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x16_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x32_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x1_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x2_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x4_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x8_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x16_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x256b, 32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x256b_x32_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 64> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x64_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_32x32b, 128> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_32x32b_x128_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 64> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x64_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x64b, 128> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x64b_x128_pack_16b_b32) };
template <> struct select_tcgen05_ld_pack<tag::_16x128b, 64> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x128b_x64_pack_16b_b32) };

}  // namespace detail

template <class shape, int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_pack(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_pack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_pack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
