// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_ld_spcompress.cuh. Do not edit.
// typed::tcgen05_ld_spcompress<num, op, abs, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 4 8 16 32 64 128
// op: min max
// abs: none abs
#ifndef PTXLIB_TYPED_SELECT_tcgen05_ld_spcompress_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_ld_spcompress_CUH

#include <ptxlib/detail/cases/tcgen05_ld_spcompress.cuh>
#include <ptxlib/typed/family/tcgen05_ld_spcompress.cuh>

namespace ptxlib {

namespace tag {
struct abs;
struct max;
struct min;
struct none;
}

namespace detail {

template <int num, class op, class abs>
struct typed_select_tcgen05_ld_spcompress {
  static_assert(!same<typed_select_tcgen05_ld_spcompress, typed_select_tcgen05_ld_spcompress>,
                "ptxlib::typed::tcgen05_ld_spcompress has no form for this combination of <num, op, abs>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_ld_spcompress<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_ld_spcompress
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int num, class op, class abs, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_spcompress(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_ld_spcompress<num, op, abs>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_ld_spcompress<num, op, abs>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
