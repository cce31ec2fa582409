// Written by `catalog gen` as include/ptxlib/select/tcgen05_cp.cuh. Do not edit.
// tcgen05_cp<ctas, shape, multicast, format, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// shape: _128x256b _4x256b _128x128b _64x128b _32x128b
// multicast: none warpx2_02_13 warpx2_01_23 warpx4
// format: none b8x16_b6x16_p32 b8x16_b4x16_p64
#ifndef PTXLIB_SELECT_tcgen05_cp_CUH
#define PTXLIB_SELECT_tcgen05_cp_CUH

#include <ptxlib/detail/cases/tcgen05_cp.cuh>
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

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_cp<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_cp
#undef PTXLIB_CASE

}  // namespace detail

template <int ctas, class shape, class multicast, class format, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_cp(Operands&&... operands)
    -> decltype(detail::select_tcgen05_cp<ctas, shape, multicast, format>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_cp<ctas, shape, multicast, format>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
