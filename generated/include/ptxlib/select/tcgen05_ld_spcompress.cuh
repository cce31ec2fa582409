// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_spcompress.cuh. Do not edit.
// tcgen05_ld_spcompress<num, op, abs, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 4 8 16 32 64 128
// op: min max
// abs: none abs
#ifndef PTXLIB_SELECT_tcgen05_ld_spcompress_CUH
#define PTXLIB_SELECT_tcgen05_ld_spcompress_CUH

#include <ptxlib/detail/cases/tcgen05_ld_spcompress.cuh>
#include <ptxlib/tcgen05_ld_spcompress.cuh>

namespace ptxlib {

namespace tag {
struct abs;
struct max;
struct min;
struct none;
}

namespace detail {

template <int num, class op, class abs>
struct select_tcgen05_ld_spcompress {
  static_assert(!same<select_tcgen05_ld_spcompress, select_tcgen05_ld_spcompress>,
                "ptxlib::tcgen05_ld_spcompress has no form for this combination of <num, op, abs>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_ld_spcompress<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_ld_spcompress
#undef PTXLIB_CASE

}  // namespace detail

template <int num, class op, class abs, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_spcompress(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_spcompress<num, op, abs>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_spcompress<num, op, abs>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
