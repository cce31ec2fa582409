// Written by `catalog gen` as include/ptxlib/typed/family/wmma_mma.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wmma_mma.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WMMA_MMA_CUH
#define PTXLIB_TYPED_FAMILY_WMMA_MMA_CUH

#include <ptxlib/wmma_mma.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_2a049670 = shape<gives<number<element::f16, 4, 4>>, reg<operand::a, false, element::f16, 4, 8>, reg<operand::b, false, element::f16, 4, 8>, reg<operand::c, false, element::f16, 4, 4>>;
using shape_5f1a14a4 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::f16, 4, 8>, reg<operand::b, false, element::f16, 4, 8>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_39edadc0 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b, false, element::bf16, 4, 4>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_f3a525c1 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::bf16, 4, 2>, reg<operand::b, false, element::bf16, 4, 8>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_370eb5ee = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::bf16, 4, 8>, reg<operand::b, false, element::bf16, 4, 2>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_145cfb42 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b, false, element::tf32, 4, 4>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_c765886d = shape<gives<number<element::f64, 8, 2>>, reg<operand::a, false, element::f64, 8, 1>, reg<operand::b, false, element::f64, 8, 1>, reg<operand::c, false, element::f64, 8, 2>>;
using shape_830a0c76 = shape<gives<number<element::signed_integer, 4, 8>>, reg<operand::a, false, element::small_integers, 4, 2>, reg<operand::b, false, element::small_integers, 4, 2>, reg<operand::c, false, element::signed_integer, 4, 8>>;
using shape_c06713e3 = shape<gives<number<element::signed_integer, 4, 2>>, reg<operand::a, false, element::bits, 4, 1>, reg<operand::b, false, element::bits, 4, 1>, reg<operand::c, false, element::signed_integer, 4, 2>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 8>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m8n32k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m32n8k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n32k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m32n8k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m8n32k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m32n8k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m8n32k16_f16_f16, shape_2a049670)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m32n8k16_f16_f16, shape_2a049670)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 8>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m8n32k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m32n8k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n32k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m32n8k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m8n32k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m32n8k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m8n32k16_f32_f32, shape_5f1a14a4)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m32n8k16_f32_f32, shape_5f1a14a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_f32_bf16_bf16_f32, shape_39edadc0)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_f32_bf16_bf16_f32, shape_39edadc0)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_f32_bf16_bf16_f32, shape_39edadc0)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_f32_bf16_bf16_f32, shape_39edadc0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 8>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m8n32k16_f32_bf16_bf16_f32, shape_f3a525c1)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n32k16_f32_bf16_bf16_f32, shape_f3a525c1)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m8n32k16_f32_bf16_bf16_f32, shape_f3a525c1)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m8n32k16_f32_bf16_bf16_f32, shape_f3a525c1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m32n8k16_f32_bf16_bf16_f32, shape_370eb5ee)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m32n8k16_f32_bf16_bf16_f32, shape_370eb5ee)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m32n8k16_f32_bf16_bf16_f32, shape_370eb5ee)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m32n8k16_f32_bf16_bf16_f32, shape_370eb5ee)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::tf32, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k8_f32_tf32_tf32_f32, shape_145cfb42)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k8_f32_tf32_tf32_f32, shape_145cfb42)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k8_f32_tf32_tf32_f32, shape_145cfb42)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k8_f32_tf32_tf32_f32, shape_145cfb42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f64, 8, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f64, 8, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f64, 8, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m8n8k4_f64_f64_f64_f64, shape_c765886d)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n8k4_f64_f64_f64_f64, shape_c765886d)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m8n8k4_f64_f64_f64_f64, shape_c765886d)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m8n8k4_f64_f64_f64_f64, shape_c765886d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::small_integers, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::small_integers, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_s32_s8_s8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_row_m16n16k16_s32_u8_u8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_s32_s8_s8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m16n16k16_s32_u8_u8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_s32_s8_s8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_row_m16n16k16_s32_u8_u8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_s32_s8_s8_s32_satfinite, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32, shape_830a0c76)
PTXLIB_TYPED(wmma_mma_sync_aligned_col_col_m16n16k16_s32_u8_u8_s32_satfinite, shape_830a0c76)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bits, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::signed_integer, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32, shape_c06713e3)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n8k32_s32_s4_s4_s32_satfinite, shape_c06713e3)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32, shape_c06713e3)
PTXLIB_TYPED(wmma_mma_sync_aligned_row_col_m8n8k32_s32_u4_u4_s32_satfinite, shape_c06713e3)
PTXLIB_TYPED(wmma_mma_xor_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, shape_c06713e3)
PTXLIB_TYPED(wmma_mma_and_popc_sync_aligned_row_col_m8n8k128_s32_b1_b1_s32, shape_c06713e3)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
