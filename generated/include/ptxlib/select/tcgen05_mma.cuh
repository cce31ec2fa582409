// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma.cuh. Do not edit.
// tcgen05_mma<ctas, kind, reuse_a, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_a: none collector_a_fill collector_a_use collector_a_lastuse
#ifndef PTXLIB_SELECT_tcgen05_mma_CUH
#define PTXLIB_SELECT_tcgen05_mma_CUH

#include <ptxlib/detail/cases/tcgen05_mma.cuh>
#include <ptxlib/tcgen05_mma.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct collector_a_fill;
struct collector_a_lastuse;
struct collector_a_use;
using f16 = ::__half;
struct f8f6f4;
struct i8;
struct none;
struct tf32;
struct ti16;
}
using tag::f16;
using tag::tf32;

namespace detail {

template <int ctas, class kind, class reuse_a>
struct select_tcgen05_mma {
  static_assert(!same<select_tcgen05_mma, select_tcgen05_mma>,
                "ptxlib::tcgen05_mma has no form for this combination of <ctas, kind, reuse_a>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_mma<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_mma
#undef PTXLIB_CASE

}  // namespace detail

template <int ctas, class kind, class reuse_a, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma<ctas, kind, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma<ctas, kind, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
