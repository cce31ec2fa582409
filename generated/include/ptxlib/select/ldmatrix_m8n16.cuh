// Written by `catalog gen` as include/ptxlib/select/ldmatrix_m8n16.cuh. Do not edit.
// ldmatrix_m8n16<num, format, space, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 1 2 4
// format: b8x16_b6x16_p32 b8x16_b4x16_p64
// space: shared none
#ifndef PTXLIB_SELECT_ldmatrix_m8n16_CUH
#define PTXLIB_SELECT_ldmatrix_m8n16_CUH

#include <ptxlib/detail/cases/ldmatrix_m8n16.cuh>
#include <ptxlib/ldmatrix.cuh>

namespace ptxlib {

namespace tag {
struct b8x16_b4x16_p64;
struct b8x16_b6x16_p32;
struct none;
struct shared;
}

namespace detail {

template <int num, class format, class space>
struct select_ldmatrix_m8n16 {
  static_assert(!same<select_ldmatrix_m8n16, select_ldmatrix_m8n16>,
                "ptxlib::ldmatrix_m8n16 has no form for this combination of <num, format, space>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_ldmatrix_m8n16<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_ldmatrix_m8n16
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class format, class space, auto... Immediates, class... Operands>
PTXLIB_FN auto ldmatrix_m8n16(Operands&&... operands)
    -> decltype(detail::select_ldmatrix_m8n16<num, format, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_ldmatrix_m8n16<num, format, space>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
