// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_16x32bx2.cuh. Do not edit.
// tcgen05_ld_16x32bx2<num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_SELECT_tcgen05_ld_16x32bx2_CUH
#define PTXLIB_SELECT_tcgen05_ld_16x32bx2_CUH

#include <ptxlib/detail/cases/tcgen05_ld_16x32bx2.cuh>
#include <ptxlib/tcgen05_ld.cuh>

namespace ptxlib {

namespace detail {

template <int num>
struct select_tcgen05_ld_16x32bx2 {
  static_assert(!same<select_tcgen05_ld_16x32bx2, select_tcgen05_ld_16x32bx2>,
                "ptxlib::tcgen05_ld_16x32bx2 has no form for this combination of <num>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_ld_16x32bx2<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_ld_16x32bx2
#undef PTXLIB_CASE

}  // namespace detail

template <int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_16x32bx2(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_16x32bx2<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_16x32bx2<num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
