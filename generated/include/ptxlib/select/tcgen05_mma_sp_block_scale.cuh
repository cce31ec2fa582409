// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_sp_block_scale.cuh. Do not edit.
// tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// kind: mxf8f6f4 mxf4 mxf4nvf4
// block: none block32 scale_vec_1X scale_vec_2X block16 scale_vec_4X
// reuse_a: none collector_a_fill collector_a_use collector_a_lastuse
#ifndef PTXLIB_SELECT_tcgen05_mma_sp_block_scale_CUH
#define PTXLIB_SELECT_tcgen05_mma_sp_block_scale_CUH

#include <ptxlib/tcgen05_mma_sp_block_scale.cuh>

namespace ptxlib {

namespace tag {
struct block16;
struct block32;
struct collector_a_fill;
struct collector_a_lastuse;
struct collector_a_use;
struct mxf4;
struct mxf4nvf4;
struct mxf8f6f4;
struct none;
struct scale_vec_1X;
struct scale_vec_2X;
struct scale_vec_4X;
}

namespace detail {

template <int ctas, class kind, class block, class reuse_a>
struct select_tcgen05_mma_sp_block_scale {
  static_assert(!same<select_tcgen05_mma_sp_block_scale, select_tcgen05_mma_sp_block_scale>,
                "ptxlib::tcgen05_mma_sp_block_scale has no form for this combination of <ctas, kind, block, reuse_a>");
};

template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::none, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::none, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::none, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::scale_vec_1X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::none, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::none, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::none, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::scale_vec_2X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::scale_vec_2X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::scale_vec_2X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4, tag::scale_vec_2X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_2X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_4X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<1, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::none, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::none, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::none, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::scale_vec_1X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf8f6f4, tag::scale_vec_1X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_scale_vec_1X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::none, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::none, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::none, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::scale_vec_2X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::scale_vec_2X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::scale_vec_2X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4, tag::scale_vec_2X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_scale_vec_2X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block16, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block16, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block16, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block16, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block32, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block32, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block32, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::block32, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_2X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_2X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_2X_collector_a_lastuse) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_4X, tag::none> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_fill> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_fill) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_use> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_use) };
template <> struct select_tcgen05_mma_sp_block_scale<2, tag::mxf4nvf4, tag::scale_vec_4X, tag::collector_a_lastuse> { PTXLIB_SELECTS(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_scale_vec_4X_collector_a_lastuse) };

}  // namespace detail

template <int ctas, class kind, class block, class reuse_a, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_sp_block_scale(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
