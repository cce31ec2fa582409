// Written by `catalog gen` as include/ptxlib/typed/select/ldmatrix.cuh. Do not edit.
// typed::ldmatrix<num, trans, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// trans: none trans
#ifndef PTXLIB_TYPED_SELECT_ldmatrix_CUH
#define PTXLIB_TYPED_SELECT_ldmatrix_CUH

#include <ptxlib/detail/cases/ldmatrix.cuh>
#include <ptxlib/typed/family/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct trans;
}

namespace detail {

template <int num, class trans>
struct typed_select_ldmatrix {
  static_assert(!same<typed_select_ldmatrix, typed_select_ldmatrix>,
                "ptxlib::typed::ldmatrix has no form for this combination of <num, trans>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_ldmatrix<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_ldmatrix
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int num, class trans, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix(Operands&&... operands)
    -> decltype(detail::typed_select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_ldmatrix<num, trans>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
