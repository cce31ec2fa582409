// Written by `catalog gen` as include/ptxlib/select/tcgen05_cp.cuh. Do not edit.
// tcgen05_cp<ctas, shape, multicast, format, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// shape: _128x256b _4x256b _128x128b _64x128b _32x128b
// multicast: none warpx2_02_13 warpx2_01_23 warpx4
// format: none b8x16_b6x16_p32 b8x16_b4x16_p64
#ifndef PTXLIB_SELECT_tcgen05_cp_CUH
#define PTXLIB_SELECT_tcgen05_cp_CUH

#include <ptxlib/tcgen05_cp.cuh>

namespace ptxlib {

namespace tag {
struct _128x128b;
struct _128x256b;
struct _32x128b;
struct _4x256b;
struct _64x128b;
struct b8x16_b4x16_p64;
struct b8x16_b6x16_p32;
struct none;
struct warpx2_01_23;
struct warpx2_02_13;
struct warpx4;
}

namespace detail {

template <int ctas, class shape, class multicast, class format>
struct select_tcgen05_cp {
  static_assert(!same<select_tcgen05_cp, select_tcgen05_cp>,
                "ptxlib::tcgen05_cp has no form for this combination of <ctas, shape, multicast, format>");
};

template <> struct select_tcgen05_cp<1, tag::_128x256b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x256b) };
template <> struct select_tcgen05_cp<1, tag::_128x256b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_128x256b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<1, tag::_4x256b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_4x256b) };
template <> struct select_tcgen05_cp<1, tag::_4x256b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_4x256b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<1, tag::_128x128b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x128b) };
template <> struct select_tcgen05_cp<1, tag::_128x128b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_128x128b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_02_13, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_01_23, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<1, tag::_32x128b, tag::warpx4, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_32x128b_warpx4) };
template <> struct select_tcgen05_cp<1, tag::_32x128b, tag::warpx4, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<1, tag::_32x128b, tag::warpx4, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_128x256b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x256b) };
template <> struct select_tcgen05_cp<2, tag::_128x256b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_128x256b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_4x256b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_4x256b) };
template <> struct select_tcgen05_cp<2, tag::_4x256b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_4x256b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_128x128b, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x128b) };
template <> struct select_tcgen05_cp<2, tag::_128x128b, tag::none, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_128x128b, tag::none, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_02_13, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_02_13, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_01_23, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_64x128b, tag::warpx2_01_23, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64) };
template <> struct select_tcgen05_cp<2, tag::_32x128b, tag::warpx4, tag::none> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_32x128b_warpx4) };
template <> struct select_tcgen05_cp<2, tag::_32x128b, tag::warpx4, tag::b8x16_b6x16_p32> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32) };
template <> struct select_tcgen05_cp<2, tag::_32x128b, tag::warpx4, tag::b8x16_b4x16_p64> { PTXLIB_SELECTS(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64) };

}  // namespace detail

template <int ctas, class shape, class multicast, class format, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_cp(Operands&&... operands)
    -> decltype(detail::select_tcgen05_cp<ctas, shape, multicast, format>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_cp<ctas, shape, multicast, format>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
