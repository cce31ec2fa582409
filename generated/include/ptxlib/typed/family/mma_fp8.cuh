// Written by `catalog gen` as include/ptxlib/typed/family/mma_fp8.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma_fp8.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_FP8_CUH
#define PTXLIB_TYPED_FAMILY_MMA_FP8_CUH

#include <ptxlib/mma_fp8.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_354606af = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e4m3, 4, 2>, reg<operand::b, false, element::e4m3, 4, 1>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_96bd7bc8 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e4m3, 4, 2>, reg<operand::b, false, element::e5m2, 4, 1>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_88b31db1 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e5m2, 4, 2>, reg<operand::b, false, element::e4m3, 4, 1>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_23d1e98d = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e5m2, 4, 2>, reg<operand::b, false, element::e5m2, 4, 1>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_257f8764 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e4m3, 4, 2>, reg<operand::b, false, element::e4m3, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_e2e35bf6 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e4m3, 4, 2>, reg<operand::b, false, element::e5m2, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_75d42a39 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e5m2, 4, 2>, reg<operand::b, false, element::e4m3, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_e5e4430e = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e5m2, 4, 2>, reg<operand::b, false, element::e5m2, 4, 1>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_864dc153 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b, false, element::e4m3, 4, 2>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_38d9047f = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b, false, element::e5m2, 4, 2>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_a3927c75 = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b, false, element::e4m3, 4, 2>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_ad12d21d = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b, false, element::e5m2, 4, 2>, reg<operand::c, false, element::f16, 4, 2>>;
using shape_ed307e62 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b, false, element::e4m3, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_d8f2b7fc = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b, false, element::e5m2, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_055750d9 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b, false, element::e4m3, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
using shape_7a31b69f = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b, false, element::e5m2, 4, 2>, reg<operand::c, false, element::f32, 4, 4>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e4m3_f16, shape_354606af)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f16_e4m3_e5m2_f16, shape_96bd7bc8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e4m3_f16, shape_88b31db1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f16_e5m2_e5m2_f16, shape_23d1e98d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e4m3_f32, shape_257f8764)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_e4m3_e5m2_f32, shape_e2e35bf6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e4m3_f32, shape_75d42a39)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 1>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k16_row_col_f32_e5m2_e5m2_f32, shape_e5e4430e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e4m3_f16, shape_864dc153)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f16_e4m3_e5m2_f16, shape_38d9047f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e4m3_f16, shape_a3927c75)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f16_e5m2_e5m2_f16, shape_ad12d21d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e4m3_f32, shape_ed307e62)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f32_e4m3_e5m2_f32, shape_d8f2b7fc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e4m3, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e4m3_f32, shape_055750d9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::e5m2, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(const T0& a, const T1& b, const T2& c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mma_sync_aligned_m16n8k32_row_col_f32_e5m2_e5m2_f32, shape_7a31b69f)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
