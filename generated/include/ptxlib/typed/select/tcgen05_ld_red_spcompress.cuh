// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_ld_red_spcompress.cuh. Do not edit.
// typed::tcgen05_ld_red_spcompress<num, op, abs, nan, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 4 8 16 32 64 128
// op: min max
// abs: none abs
// nan: none NaN
#ifndef PTXLIB_TYPED_SELECT_tcgen05_ld_red_spcompress_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_ld_red_spcompress_CUH

#include <ptxlib/detail/cases/tcgen05_ld_red_spcompress.cuh>
#include <ptxlib/typed/family/tcgen05_ld_spcompress.cuh>

namespace ptxlib {

namespace tag {
struct NaN;
struct abs;
struct max;
struct min;
struct none;
}

namespace detail {

template <int num, class op, class abs, class nan>
struct typed_select_tcgen05_ld_red_spcompress {
  static_assert(!same<typed_select_tcgen05_ld_red_spcompress, typed_select_tcgen05_ld_red_spcompress>,
                "ptxlib::typed::tcgen05_ld_red_spcompress has no form for this combination of <num, op, abs, nan>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_ld_red_spcompress<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_ld_red_spcompress
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int num, class op, class abs, class nan, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_red_spcompress(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_ld_red_spcompress<num, op, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_ld_red_spcompress<num, op, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
