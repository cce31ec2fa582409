// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_mma_ws_atmem.cuh. Do not edit.
// typed::tcgen05_mma_ws_atmem<kind, reuse_b, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_b: none collector_b0_fill collector_b0_use collector_b0_lastuse collector_b1_fill collector_b1_use
// collector_b1_lastuse collector_b2_fill collector_b2_use collector_b2_lastuse collector_b3_fill collector_b3_use
// collector_b3_lastuse collector_b1_discard collector_b2_discard collector_b3_discard
#ifndef PTXLIB_TYPED_SELECT_tcgen05_mma_ws_atmem_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_mma_ws_atmem_CUH

#include <ptxlib/detail/cases/tcgen05_mma_ws_atmem.cuh>
#include <ptxlib/typed/family/tcgen05_mma_ws.cuh>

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
struct typed_select_tcgen05_mma_ws_atmem {
  static_assert(!same<typed_select_tcgen05_mma_ws_atmem, typed_select_tcgen05_mma_ws_atmem>,
                "ptxlib::typed::tcgen05_mma_ws_atmem has no form for this combination of <kind, reuse_b>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_mma_ws_atmem<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_mma_ws_atmem
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::f16;
using ::ptxlib::tag::tf32;

template <class kind, class reuse_b, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_ws_atmem(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_mma_ws_atmem<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_mma_ws_atmem<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
