// Written by `catalog gen` as include/ptxlib/select/mma_sync_fp8.cuh. Do not edit.
// mma_sync_fp8<shape, dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m16n8k16 m16n8k32
// dtype: f16 f32
// atype: e4m3 e5m2
// btype: e4m3 e5m2
#ifndef PTXLIB_SELECT_mma_sync_fp8_CUH
#define PTXLIB_SELECT_mma_sync_fp8_CUH

#include <ptxlib/mma_fp8.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
struct f16;
struct f32;
struct m16n8k16;
struct m16n8k32;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class shape, class dtype, class atype, class btype>
struct select_mma_sync_fp8 {
  static_assert(!same<select_mma_sync_fp8, select_mma_sync_fp8>,
                "ptxlib::mma_sync_fp8 has no form for this combination of <shape, dtype, atype, btype>");
};

template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f16, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f16, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f32, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k16, tag::f32, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f16, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f16, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f32, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32) };
template <> struct select_mma_sync_fp8<tag::m16n8k32, tag::f32, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32) };

}  // namespace detail

template <class shape, class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_fp8(Operands&&... operands)
    -> decltype(detail::select_mma_sync_fp8<shape, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_fp8<shape, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
