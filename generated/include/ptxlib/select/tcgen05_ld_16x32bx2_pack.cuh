// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_16x32bx2_pack.cuh. Do not edit.
// tcgen05_ld_16x32bx2_pack<num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_SELECT_tcgen05_ld_16x32bx2_pack_CUH
#define PTXLIB_SELECT_tcgen05_ld_16x32bx2_pack_CUH

#include <ptxlib/tcgen05_ld.cuh>

namespace ptxlib {

namespace detail {

template <int num>
struct select_tcgen05_ld_16x32bx2_pack {
  static_assert(!same<select_tcgen05_ld_16x32bx2_pack, select_tcgen05_ld_16x32bx2_pack>,
                "ptxlib::tcgen05_ld_16x32bx2_pack has no form for this combination of <num>");
};

template <> struct select_tcgen05_ld_16x32bx2_pack<1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x1_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x2_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x4_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x8_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x16_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x32_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<64> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x64_pack_16b_b32) };
template <> struct select_tcgen05_ld_16x32bx2_pack<128> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x128_pack_16b_b32) };

}  // namespace detail

template <int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_16x32bx2_pack(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_16x32bx2_pack<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_16x32bx2_pack<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
