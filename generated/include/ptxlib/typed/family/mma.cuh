// Written by `catalog gen` as include/ptxlib/typed/family/mma.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_CUH
#define PTXLIB_TYPED_FAMILY_MMA_CUH

#include <ptxlib/mma.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_9a8b96a4 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 1>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_9d3548e5 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_5a76ed8d = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::bf16, 4, 2>, reg<operand::b, false, element::bf16, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_178712e7 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_87e64be6 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_9cc9c222 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b, false, element::bf16, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_3710b735 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::tf32, 4, 2>, reg<operand::b, false, element::tf32, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_1edd1d97 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b, false, element::tf32, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_c1c66dbf = shape<gives<number<element::f16, 4, 4>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f16, 4, 4>>;
using shape_31f79b08 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f16, 4, 4>>;
using shape_8bbb7b97 = shape<gives<number<element::f32, 4, 8>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f32, 4, 8>>;
using shape_c765886d = shape<gives<number<element::f64, 8, 2>>, reg<operand::a, false, element::f64, 8, 1>, reg<operand::b, false, element::f64, 8, 1>, reg<operand::c, false, element::f64, 8, 2>>;
using shape_46e31df7 = shape<gives<number<element::f64, 8, 4>>, reg<operand::a, false, element::f64, 8, 2>, reg<operand::b, false, element::f64, 8, 1>, reg<operand::c, false, element::f64, 8, 4>>;
using shape_2d2e53ad = shape<gives<number<element::f64, 8, 4>>, reg<operand::a, false, element::f64, 8, 4>, reg<operand::b, false, element::f64, 8, 2>, reg<operand::c, false, element::f64, 8, 4>>;
using shape_fbc11049 = shape<gives<number<element::f64, 8, 4>>, reg<operand::a, false, element::f64, 8, 8>, reg<operand::b, false, element::f64, 8, 4>, reg<operand::c, false, element::f64, 8, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16, shape_9a8b96a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32, shape_9d3548e5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32, shape_5a76ed8d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, shape_178712e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, shape_87e64be6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, shape_9cc9c222)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::tf32, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32, shape_3710b735)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::tf32, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, shape_1edd1d97)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_row_f16_f16_f16_f16, shape_c1c66dbf)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f16, shape_31f79b08)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f16_f16_f16_f16, shape_c1c66dbf)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f16, shape_31f79b08)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_row_f16_f16_f16_f16, shape_c1c66dbf)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f16, shape_31f79b08)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_col_f16_f16_f16_f16, shape_c1c66dbf)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f16, shape_31f79b08)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_row_f32_f16_f16_f32, shape_8bbb7b97)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f32_f16_f16_f32, shape_8bbb7b97)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_row_f32_f16_f16_f32, shape_8bbb7b97)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_col_col_f32_f16_f16_f32, shape_8bbb7b97)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f64, 8, 1>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f64, 8, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f64, 8, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64, shape_c765886d)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn, shape_c765886d)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz, shape_c765886d)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm, shape_c765886d)
PTXLIB_TYPED(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp, shape_c765886d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f64, 8, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f64, 8, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f64, 8, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64, shape_46e31df7)
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn, shape_46e31df7)
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz, shape_46e31df7)
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm, shape_46e31df7)
PTXLIB_TYPED(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp, shape_46e31df7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f64, 8, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f64, 8, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f64, 8, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64, shape_2d2e53ad)
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn, shape_2d2e53ad)
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz, shape_2d2e53ad)
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm, shape_2d2e53ad)
PTXLIB_TYPED(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp, shape_2d2e53ad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f64, 8, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f64, 8, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f64, 8, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64, shape_fbc11049)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn, shape_fbc11049)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz, shape_fbc11049)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm, shape_fbc11049)
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp, shape_fbc11049)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
