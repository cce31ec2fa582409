// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_16x32bx2.cuh. Do not edit.
// tcgen05_ld_16x32bx2<num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_SELECT_tcgen05_ld_16x32bx2_CUH
#define PTXLIB_SELECT_tcgen05_ld_16x32bx2_CUH

#include <ptxlib/tcgen05_ld.cuh>

namespace ptxlib {

namespace detail {

template <int num>
struct select_tcgen05_ld_16x32bx2 {
  static_assert(!same<select_tcgen05_ld_16x32bx2, select_tcgen05_ld_16x32bx2>,
                "ptxlib::tcgen05_ld_16x32bx2 has no form for this combination of <num>");
};

template <> struct select_tcgen05_ld_16x32bx2<1> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x1_b32) };
template <> struct select_tcgen05_ld_16x32bx2<2> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x2_b32) };
template <> struct select_tcgen05_ld_16x32bx2<4> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x4_b32) };
template <> struct select_tcgen05_ld_16x32bx2<8> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x8_b32) };
template <> struct select_tcgen05_ld_16x32bx2<16> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x16_b32) };
template <> struct select_tcgen05_ld_16x32bx2<32> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x32_b32) };
template <> struct select_tcgen05_ld_16x32bx2<64> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x64_b32) };
template <> struct select_tcgen05_ld_16x32bx2<128> { PTXLIB_SELECTS(tcgen05_ld_sync_aligned_16x32bx2_x128_b32) };

}  // namespace detail

template <int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_16x32bx2(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_16x32bx2<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_16x32bx2<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
