// Written by `catalog gen` as include/ptxlib/select/mma_sync_mxf8f6f4.cuh. Do not edit.
// mma_sync_mxf8f6f4<atype, btype, scale_vec, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// atype: e4m3 e5m2 e3m2 e2m3 e2m1
// btype: e4m3 e5m2 e3m2 e2m3 e2m1
// scale_vec: none scale_vec_1X
#ifndef PTXLIB_SELECT_mma_sync_mxf8f6f4_CUH
#define PTXLIB_SELECT_mma_sync_mxf8f6f4_CUH

#include <ptxlib/mma_block_scale.cuh>

namespace ptxlib {

namespace tag {
struct e2m1;
struct e2m3;
struct e3m2;
struct e4m3;
struct e5m2;
struct none;
struct scale_vec_1X;
}

namespace detail {

template <class atype, class btype, class scale_vec>
struct select_mma_sync_mxf8f6f4 {
  static_assert(!same<select_mma_sync_mxf8f6f4, select_mma_sync_mxf8f6f4>,
                "ptxlib::mma_sync_mxf8f6f4 has no form for this combination of <atype, btype, scale_vec>");
};

template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e4m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e5m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e3m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e2m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e2m1, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e4m3_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e4m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e5m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e3m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e2m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e2m1, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e5m2_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e4m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e5m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e3m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e2m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e2m1, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e3m2_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e4m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e5m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e3m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e2m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e2m1, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m3_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e4m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e5m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e3m2, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e2m3, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e2m1, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_f32_e2m1_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e4m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e5m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e3m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e2m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e4m3, tag::e2m1, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e4m3_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e4m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e5m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e3m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e2m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e5m2, tag::e2m1, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e5m2_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e4m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e5m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e3m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e2m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e3m2, tag::e2m1, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e3m2_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e4m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e5m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e3m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e2m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m3, tag::e2m1, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m3_e2m1_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e4m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e4m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e5m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e5m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e3m2, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e3m2_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e2m3, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m3_f32_ue8m0) };
template <> struct select_mma_sync_mxf8f6f4<tag::e2m1, tag::e2m1, tag::scale_vec_1X> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_mxf8f6f4_block_scale_scale_vec_1X_f32_e2m1_e2m1_f32_ue8m0) };

}  // namespace detail

template <class atype, class btype, class scale_vec, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_mxf8f6f4(Operands&&... operands)
    -> decltype(detail::select_mma_sync_mxf8f6f4<atype, btype, scale_vec>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_mxf8f6f4<atype, btype, scale_vec>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
