// Written by `catalog gen` as include/ptxlib/select/mma_sync_f8f6f4.cuh. Do not edit.
// mma_sync_f8f6f4<dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dtype: f16 f32
// atype: e4m3 e5m2 e3m2 e2m3 e2m1
// btype: e4m3 e5m2 e3m2 e2m3 e2m1
#ifndef PTXLIB_SELECT_mma_sync_f8f6f4_CUH
#define PTXLIB_SELECT_mma_sync_f8f6f4_CUH

#include <ptxlib/mma_f8f6f4.cuh>

namespace ptxlib {

namespace tag {
struct e2m1;
struct e2m3;
struct e3m2;
struct e4m3;
struct e5m2;
struct f16;
struct f32;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class dtype, class atype, class btype>
struct select_mma_sync_f8f6f4 {
  static_assert(!same<select_mma_sync_f8f6f4, select_mma_sync_f8f6f4>,
                "ptxlib::mma_sync_f8f6f4 has no form for this combination of <dtype, atype, btype>");
};

template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e4m3, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e4m3, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e4m3, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e5m2, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e5m2, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e5m2, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e3m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e3m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e3m2, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e3m2, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e3m2, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m3, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m3, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m3, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m1, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m1, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m1, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m1, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f16, tag::e2m1, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e4m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e4m3, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e4m3, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e4m3, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e5m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e5m2, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e5m2, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e5m2, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e3m2, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e3m2, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e3m2, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e3m2, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e3m2, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m3, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m3, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m3, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m3, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m3, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m1, tag::e4m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m1, tag::e5m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m1, tag::e3m2> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m1, tag::e2m3> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32) };
template <> struct select_mma_sync_f8f6f4<tag::f32, tag::e2m1, tag::e2m1> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32) };

}  // namespace detail

template <class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_f8f6f4(Operands&&... operands)
    -> decltype(detail::select_mma_sync_f8f6f4<dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_f8f6f4<dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
