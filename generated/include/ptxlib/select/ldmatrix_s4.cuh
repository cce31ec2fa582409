// Written by `catalog gen` as include/ptxlib/select/ldmatrix_s4.cuh. Do not edit.
// ldmatrix_s4<num, space, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// space: shared none
#ifndef PTXLIB_SELECT_ldmatrix_s4_CUH
#define PTXLIB_SELECT_ldmatrix_s4_CUH

#include <ptxlib/detail/cases/ldmatrix_s4.cuh>
#include <ptxlib/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct shared;
}

namespace detail {

template <int num, class space>
struct select_ldmatrix_s4 {
  static_assert(!same<select_ldmatrix_s4, select_ldmatrix_s4>,
                "ptxlib::ldmatrix_s4 has no form for this combination of <num, space>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_ldmatrix_s4<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_ldmatrix_s4
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class space, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix_s4(Operands&&... operands)
    -> decltype(detail::select_ldmatrix_s4<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_ldmatrix_s4<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
