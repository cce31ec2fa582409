// Written by `catalog gen` as include/ptxlib/typed/family/mma_sp_int.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma_sp_int.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_SP_INT_CUH
#define PTXLIB_TYPED_FAMILY_MMA_SP_INT_CUH

#include <ptxlib/mma_sp_int.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct metadata; }
using shape_b2627314 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::small_integers, 4, 2>, reg<operand::b, false, element::small_integers, 4, 2>, reg<operand::c, false, element::signed_integer, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_ed8e062f = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b, false, element::small_integers, 4, 4>, reg<operand::c, false, element::signed_integer, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_2eff5ad7 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::bits, 4, 2>, reg<operand::b, false, element::bits, 4, 2>, reg<operand::c, false, element::signed_integer, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_58b37c99 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b, false, element::bits, 4, 4>, reg<operand::c, false, element::signed_integer, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, shape_b2627314)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, shape_b2627314)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32, shape_ed8e062f)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32, shape_ed8e062f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, shape_2eff5ad7)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, shape_2eff5ad7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32, shape_58b37c99)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32, shape_58b37c99)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
