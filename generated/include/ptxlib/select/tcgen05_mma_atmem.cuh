// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_atmem.cuh. Do not edit.
// tcgen05_mma_atmem<ctas, kind, reuse_a, ashift, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_a: none collector_a_fill collector_a_use collector_a_lastuse
// ashift: none ashift
#ifndef PTXLIB_SELECT_tcgen05_mma_atmem_CUH
#define PTXLIB_SELECT_tcgen05_mma_atmem_CUH

#include <ptxlib/detail/cases/tcgen05_mma_atmem.cuh>
#include <ptxlib/tcgen05_mma.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct ashift;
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

template <int ctas, class kind, class reuse_a, class ashift>
struct select_tcgen05_mma_atmem {
  static_assert(!same<select_tcgen05_mma_atmem, select_tcgen05_mma_atmem>,
                "ptxlib::tcgen05_mma_atmem has no form for this combination of <ctas, kind, reuse_a, ashift>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_mma_atmem<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_mma_atmem
#undef PTXLIB_CASE

}  // namespace detail

template <int ctas, class kind, class reuse_a, class ashift, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_atmem(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_atmem<ctas, kind, reuse_a, ashift>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_atmem<ctas, kind, reuse_a, ashift>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
