// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_ws_sp.cuh. Do not edit.
// tcgen05_mma_ws_sp<kind, reuse_b, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_b: none collector_b0_fill collector_b0_use collector_b0_lastuse collector_b1_fill collector_b1_use
// collector_b1_lastuse collector_b2_fill collector_b2_use collector_b2_lastuse collector_b3_fill collector_b3_use
// collector_b3_lastuse collector_b1_discard collector_b2_discard collector_b3_discard
#ifndef PTXLIB_SELECT_tcgen05_mma_ws_sp_CUH
#define PTXLIB_SELECT_tcgen05_mma_ws_sp_CUH

#include <ptxlib/tcgen05_mma_ws_sp.cuh>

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
struct f16;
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

template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b0_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b0_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b0_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b0_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b1_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b1_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b1_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b2_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b2_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b2_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b3_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b3_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b3_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b1_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b1_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b2_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b2_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::f16, tag::collector_b3_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f16_collector_b3_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b0_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b0_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b0_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b0_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b1_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b1_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b1_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b2_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b2_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b2_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b3_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b3_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b3_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b1_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b1_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b2_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b2_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::tf32, tag::collector_b3_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_tf32_collector_b3_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::none> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b0_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b0_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b0_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b0_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b1_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b1_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b1_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b2_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b2_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b2_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b3_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b3_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b3_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b1_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b1_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b2_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b2_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::f8f6f4, tag::collector_b3_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_f8f6f4_collector_b3_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::none> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b0_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b0_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b0_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b0_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b1_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b1_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b1_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b2_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b2_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b2_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b3_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b3_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b3_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b1_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b1_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b2_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b2_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::i8, tag::collector_b3_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_i8_collector_b3_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b0_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b0_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b0_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b0_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b1_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b1_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b1_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b2_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b2_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b2_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b3_fill> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_fill) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b3_use> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_use) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b3_lastuse> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_lastuse) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b1_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b1_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b2_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b2_discard) };
template <> struct select_tcgen05_mma_ws_sp<tag::ti16, tag::collector_b3_discard> { PTXLIB_SELECTS(tcgen05_mma_ws_sp_cta_group_1_kind_ti16_collector_b3_discard) };

}  // namespace detail

template <class kind, class reuse_b, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_ws_sp(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_ws_sp<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_ws_sp<kind, reuse_b>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
