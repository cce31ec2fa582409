// Written by `catalog gen` as include/ptxlib/select/tcgen05_mma_sp_block_scale.cuh. Do not edit.
// tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// ctas: 1 2
// kind: mxf8f6f4 mxf4 mxf4nvf4
// block: none block32 scale_vec_1X scale_vec_2X block16 scale_vec_4X
// reuse_a: none collector_a_fill collector_a_use collector_a_lastuse
#ifndef PTXLIB_SELECT_tcgen05_mma_sp_block_scale_CUH
#define PTXLIB_SELECT_tcgen05_mma_sp_block_scale_CUH

#include <ptxlib/detail/cases/tcgen05_mma_sp_block_scale.cuh>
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

#define PTXLIB_CASE(form, ...) template <> struct select_tcgen05_mma_sp_block_scale<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_tcgen05_mma_sp_block_scale
#undef PTXLIB_CASE

}  // namespace detail

template <int ctas, class kind, class block, class reuse_a, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_mma_sp_block_scale(Operands&&... operands)
    -> decltype(detail::select_tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_mma_sp_block_scale<ctas, kind, block, reuse_a>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
