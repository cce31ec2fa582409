// Written by `catalog gen` as include/ptxlib/typed/family/mma_int.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma_int.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_INT_CUH
#define PTXLIB_TYPED_FAMILY_MMA_INT_CUH

#include <ptxlib/mma_int.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_209c718c = shape<gives<number<element::signed_integer, 4, 2>>, reg<operand::a, false, element::small_integers, 4, 1>, reg<operand::b, false, element::small_integers, 4, 1>, reg<operand::c, false, element::signed_integer, 4, 2>>;
using shape_5f2e8af2 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::small_integers, 4, 2>, reg<operand::b, false, element::small_integers, 4, 1>, reg<operand::c, false, element::signed_integer, 4, 4>>;
using shape_44d63e1b = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::small_integers, 4, 4>, reg<operand::b, false, element::small_integers, 4, 2>, reg<operand::c, false, element::signed_integer, 4, 4>>;
using shape_c06713e3 = shape<gives<number<element::signed_integer, 4, 2>>, reg<operand::a, false, element::bits, 4, 1>, reg<operand::b, false, element::bits, 4, 1>, reg<operand::c, false, element::signed_integer, 4, 2>>;
using shape_14782de8 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::bits, 4, 2>, reg<operand::b, false, element::bits, 4, 1>, reg<operand::c, false, element::signed_integer, 4, 4>>;
using shape_3acadc38 = shape<gives<number<element::signed_integer, 4, 4>>, reg<operand::a, false, element::bits, 4, 4>, reg<operand::b, false, element::bits, 4, 2>, reg<operand::c, false, element::signed_integer, 4, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32, shape_209c718c)
PTXLIB_TYPED(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32, shape_209c718c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32, shape_5f2e8af2)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32, shape_5f2e8af2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32, shape_44d63e1b)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32, shape_44d63e1b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_and_popc, shape_c06713e3)
PTXLIB_TYPED(mma_sync_aligned_m8n8k128_row_col_s32_b1_b1_s32_xor_popc, shape_c06713e3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_and_popc, shape_14782de8)
PTXLIB_TYPED(mma_sync_aligned_m16n8k128_row_col_s32_b1_b1_s32_xor_popc, shape_14782de8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_and_popc, shape_3acadc38)
PTXLIB_TYPED(mma_sync_aligned_m16n8k256_row_col_s32_b1_b1_s32_xor_popc, shape_3acadc38)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
