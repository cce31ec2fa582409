// Written by `catalog gen` as include/ptxlib/select/stmatrix_m16n8.cuh. Do not edit.
// stmatrix_m16n8<num, space, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// space: shared none
#ifndef PTXLIB_SELECT_stmatrix_m16n8_CUH
#define PTXLIB_SELECT_stmatrix_m16n8_CUH

#include <ptxlib/detail/cases/stmatrix_m16n8.cuh>
#include <ptxlib/stmatrix.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct shared;
}

namespace detail {

template <int num, class space>
struct select_stmatrix_m16n8 {
  static_assert(!same<select_stmatrix_m16n8, select_stmatrix_m16n8>,
                "ptxlib::stmatrix_m16n8 has no form for this combination of <num, space>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_stmatrix_m16n8<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_stmatrix_m16n8
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class space, auto... Immediates, class... Operands>
PTXLIB_FN auto stmatrix_m16n8(Operands&&... operands)
    -> decltype(detail::select_stmatrix_m16n8<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_stmatrix_m16n8<num, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
