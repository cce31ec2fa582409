// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_ws_sp.cuh. Do not edit.
// tcgen05_mma_ws_sp<kind, reuse_b, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_b: none collector_b0_fill collector_b0_use collector_b0_lastuse collector_b1_fill collector_b1_use
// collector_b1_lastuse collector_b2_fill collector_b2_use collector_b2_lastuse collector_b3_fill collector_b3_use
// collector_b3_lastuse collector_b1_discard collector_b2_discard collector_b3_discard
#ifndef PTXLIB_SELECT_tcgen05_mma_ws_sp_CUH
#define PTXLIB_SELECT_tcgen05_mma_ws_sp_CUH

#include <ptxlib/detail/cases/tcgen05_mma_ws_sp.cuh>
#include <ptxlib/tcgen05_mma_ws_sp.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct collector_b0_fill;
struct collector_b0_lastuse;
struct collector_b0_use;
struct collector_b1_discard;
struct collector_b1_fill;
struct collector_b1_lastuse;
struct collector_b1_use;
struct collector_b2_discard;
struct collector_b2_fill;
struct collector_b2_lastuse;
struct collector_b2_use;
struct collector_b3_discard;
struct collector_b3_fill;
struct collector_b3_lastuse;
struct collector_b3_use;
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

template <class kind, class reuse_b>
struct select_tcgen05_mma_ws_sp {
  static_assert(!same<select_tcgen05_mma_ws_sp, select_tcgen05_mma_ws_sp>,
                "ptxlib::tcgen05_mma_ws_sp has no form for this combination of <kind, reuse_b>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_mma_ws_sp<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_mma_ws_sp
#undef PTXLIB_CASE

}  // namespace detail

template <class kind, class reuse_b, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_ws_sp(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_ws_sp<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_ws_sp<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
