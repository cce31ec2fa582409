// Written by `catalog gen` as include/ptxlib/select/stmatrix.cuh. Do not edit.
// stmatrix<num, trans, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// trans: none trans
#ifndef PTXLIB_SELECT_stmatrix_CUH
#define PTXLIB_SELECT_stmatrix_CUH

#include <ptxlib/detail/cases/stmatrix.cuh>
#include <ptxlib/stmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct trans;
}

namespace detail {

template <int num, class trans>
struct select_stmatrix {
  static_assert(!same<select_stmatrix, select_stmatrix>,
                "ptxlib::stmatrix has no form for this combination of <num, trans>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_stmatrix<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_stmatrix
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class trans, auto... Immediates, class... Operands>
PTXLIB_FN auto stmatrix(Operands&&... operands)
    -> decltype(detail::select_stmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_stmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
