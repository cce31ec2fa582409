// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_ld_red.cuh. Do not edit.
// typed::tcgen05_ld_red<num, op, type, abs, nan, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 2 4 8 16 32 64 128
// op: min max
// type: f32 u32 s32
// abs: none abs
// nan: none NaN
#ifndef PTXLIB_TYPED_SELECT_tcgen05_ld_red_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_ld_red_CUH

#include <ptxlib/detail/cases/tcgen05_ld_red.cuh>
#include <ptxlib/typed/family/tcgen05_ld_red.cuh>

namespace ptxlib {

namespace tag {
struct NaN;
struct abs;
using f32 = float;
struct max;
struct min;
struct none;
using s32 = int32_t;
using u32 = uint32_t;
}
using tag::f32;
using tag::s32;
using tag::u32;

namespace detail {

template <int num, class op, class type, class abs, class nan>
struct typed_select_tcgen05_ld_red {
  static_assert(!same<typed_select_tcgen05_ld_red, typed_select_tcgen05_ld_red>,
                "ptxlib::typed::tcgen05_ld_red has no form for this combination of <num, op, type, abs, nan>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_ld_red<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_ld_red
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::f32;
using ::ptxlib::tag::s32;
using ::ptxlib::tag::u32;

template <int num, class op, class type, class abs, class nan, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_red(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_ld_red<num, op, type, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_ld_red<num, op, type, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
