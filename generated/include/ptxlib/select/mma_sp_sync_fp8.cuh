// Written by `catalog gen` as include/ptxlib/select/mma_sp_sync_fp8.cuh. Do not edit.
// mma_sp_sync_fp8<sp, dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// sp: sp sp_ordered_metadata
// dtype: f32 f16
// atype: e4m3 e5m2
// btype: e4m3 e5m2
#ifndef PTXLIB_SELECT_mma_sp_sync_fp8_CUH
#define PTXLIB_SELECT_mma_sp_sync_fp8_CUH

#include <ptxlib/mma_sp_fp8.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
struct f16;
struct f32;
struct sp;
struct sp_ordered_metadata;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class sp, class dtype, class atype, class btype>
struct select_mma_sp_sync_fp8 {
  static_assert(!same<select_mma_sp_sync_fp8, select_mma_sp_sync_fp8>,
                "ptxlib::mma_sp_sync_fp8 has no form for this combination of <sp, dtype, atype, btype>");
};

template <> struct select_mma_sp_sync_fp8<tag::sp, tag::f32, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp, tag::f32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp, tag::f32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp, tag::f32, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f32, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e4m3_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e4m3_e5m2_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e4m3_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f32, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f32_e5m2_e5m2_f32) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f16, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e4m3_f16) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e4m3_e5m2_f16) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e4m3_f16) };
template <> struct select_mma_sp_sync_fp8<tag::sp_ordered_metadata, tag::f16, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_f16_e5m2_e5m2_f16) };

}  // namespace detail

template <class sp, class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync_fp8(Operands&&... operands)
    -> decltype(detail::select_mma_sp_sync_fp8<sp, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sp_sync_fp8<sp, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
