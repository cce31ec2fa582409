// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_sp.cuh. Do not edit.
// tcgen05_mma_sp<ctas, kind, reuse_a, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// kind: f16 tf32 f8f6f4 i8 ti16
// reuse_a: none collector_a_fill collector_a_use collector_a_lastuse
#ifndef PTXLIB_SELECT_tcgen05_mma_sp_CUH
#define PTXLIB_SELECT_tcgen05_mma_sp_CUH

#include <ptxlib/tcgen05_mma_sp.cuh>

namespace ptxlib {

namespace tag {
struct collector_a_fill;
struct collector_a_lastuse;
struct collector_a_use;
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

template <int ctas, class kind, class reuse_a>
struct select_tcgen05_mma_sp {
  static_assert(!same<select_tcgen05_mma_sp, select_tcgen05_mma_sp>,
                "ptxlib::tcgen05_mma_sp has no form for this combination of <ctas, kind, reuse_a>");
};

template <> struct select_tcgen05_mma_sp<1, tag::f16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f16) };
template <> struct select_tcgen05_mma_sp<1, tag::f16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<1, tag::f16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use) };
template <> struct select_tcgen05_mma_sp<1, tag::f16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<1, tag::tf32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_tf32) };
template <> struct select_tcgen05_mma_sp<1, tag::tf32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<1, tag::tf32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use) };
template <> struct select_tcgen05_mma_sp<1, tag::tf32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<1, tag::f8f6f4, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4) };
template <> struct select_tcgen05_mma_sp<1, tag::f8f6f4, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<1, tag::f8f6f4, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use) };
template <> struct select_tcgen05_mma_sp<1, tag::f8f6f4, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<1, tag::i8, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_i8) };
template <> struct select_tcgen05_mma_sp<1, tag::i8, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<1, tag::i8, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use) };
template <> struct select_tcgen05_mma_sp<1, tag::i8, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<1, tag::ti16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_ti16) };
template <> struct select_tcgen05_mma_sp<1, tag::ti16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<1, tag::ti16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use) };
template <> struct select_tcgen05_mma_sp<1, tag::ti16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<2, tag::f16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f16) };
template <> struct select_tcgen05_mma_sp<2, tag::f16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<2, tag::f16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use) };
template <> struct select_tcgen05_mma_sp<2, tag::f16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<2, tag::tf32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_tf32) };
template <> struct select_tcgen05_mma_sp<2, tag::tf32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<2, tag::tf32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use) };
template <> struct select_tcgen05_mma_sp<2, tag::tf32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<2, tag::f8f6f4, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4) };
template <> struct select_tcgen05_mma_sp<2, tag::f8f6f4, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<2, tag::f8f6f4, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use) };
template <> struct select_tcgen05_mma_sp<2, tag::f8f6f4, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<2, tag::i8, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_i8) };
template <> struct select_tcgen05_mma_sp<2, tag::i8, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<2, tag::i8, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use) };
template <> struct select_tcgen05_mma_sp<2, tag::i8, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp<2, tag::ti16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_ti16) };
template <> struct select_tcgen05_mma_sp<2, tag::ti16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp<2, tag::ti16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use) };
template <> struct select_tcgen05_mma_sp<2, tag::ti16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse) };

}  // namespace detail

template <int ctas, class kind, class reuse_a, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_sp(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_sp<ctas, kind, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_sp<ctas, kind, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
