// Written by `catalog gen` as include/ptxlib/typed/family/mma_sp_f8f6f4.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma_sp_f8f6f4.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_SP_F8F6F4_CUH
#define PTXLIB_TYPED_FAMILY_MMA_SP_F8F6F4_CUH

#include <ptxlib/mma_sp_f8f6f4.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct metadata; }
using shape_eab1c4a1 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b, false, element::bits, 4, 4>, reg<operand::c, false, element::f16, 4, 2>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_11983931 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b, false, element::bits, 4, 4>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16, shape_eab1c4a1)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, shape_eab1c4a1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, shape_11983931)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32, shape_11983931)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
