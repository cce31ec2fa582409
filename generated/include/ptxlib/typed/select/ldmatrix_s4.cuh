// Written by `catalog gen` as include/ptxlib/typed/select/ldmatrix_s4.cuh. Do not edit.
// typed::ldmatrix_s4<num, space, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// space: shared none
#ifndef PTXLIB_TYPED_SELECT_ldmatrix_s4_CUH
#define PTXLIB_TYPED_SELECT_ldmatrix_s4_CUH

#include <ptxlib/detail/cases/ldmatrix_s4.cuh>
#include <ptxlib/typed/family/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct shared;
}

namespace detail {

template <int num, class space>
struct typed_select_ldmatrix_s4 {
  static_assert(!same<typed_select_ldmatrix_s4, typed_select_ldmatrix_s4>,
                "ptxlib::typed::ldmatrix_s4 has no form for this combination of <num, space>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_ldmatrix_s4<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_ldmatrix_s4
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int num, class space, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix_s4(Operands&&... operands)
    -> decltype(detail::typed_select_ldmatrix_s4<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_ldmatrix_s4<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
