// Written by `catalog gen` as include/ptxlib/select/ldmatrix.cuh. Do not edit.
// ldmatrix<num, trans, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// trans: none trans
#ifndef PTXLIB_SELECT_ldmatrix_CUH
#define PTXLIB_SELECT_ldmatrix_CUH

#include <ptxlib/detail/cases/ldmatrix.cuh>
#include <ptxlib/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct trans;
}

namespace detail {

template <int num, class trans>
struct select_ldmatrix {
  static_assert(!same<select_ldmatrix, select_ldmatrix>,
                "ptxlib::ldmatrix has no form for this combination of <num, trans>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_ldmatrix<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_ldmatrix
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class trans, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix(Operands&&... operands)
    -> decltype(detail::select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
