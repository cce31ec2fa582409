// Written by `catalog gen` as include/ptxlib/typed/family/integer.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/integer.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_INTEGER_CUH
#define PTXLIB_TYPED_FAMILY_INTEGER_CUH

#include <ptxlib/integer.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_87fda982 = shape<gives<number<element::signed_integer, 2, 0>>, checked>;
using shape_75dc5f53 = shape<gives<number<element::signed_integer, 4, 0>>, checked>;
using shape_ac0eb137 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_91326401 = shape<gives<number<element::small_integers, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>>;
using shape_da224f42 = shape<gives<number<element::unsigned_integer, 2, 0>>, checked, checked>;
using shape_6e9386b0 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_f48933b2 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>>;
using shape_17c39427 = shape<gives<number<element::signed_integer, 2, 0>>, checked, checked>;
using shape_008a7bb9 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked>;
using shape_20befb4a = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>>;
using shape_87fc9f46 = shape<gives<number<element::small_integers, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>>;
using shape_64c65e06 = shape<gives<number<element::unsigned_integer, 2, 0>>, checked, checked, checked>;
using shape_e426bafd = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_09c5a43a = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, reg<operand::c, false, element::unsigned_integer, 8, 0>>;
using shape_597424ad = shape<gives<number<element::signed_integer, 2, 0>>, checked, checked, checked>;
using shape_4b16317c = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked, checked>;
using shape_6d9b16e7 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, reg<operand::c, false, element::signed_integer, 8, 0>>;
using shape_1a4ac03e = shape<gives<number<element::unsigned_integer, 8, 0>>, checked, checked, reg<operand::c, false, element::unsigned_integer, 8, 0>>;
using shape_20d9ab43 = shape<gives<number<element::signed_integer, 8, 0>>, checked, checked, reg<operand::c, false, element::signed_integer, 8, 0>>;
using shape_0eb9a051 = shape<gives<number<element::unsigned_integer, 8, 0>>, checked, checked>;
using shape_66ad52de = shape<gives<number<element::signed_integer, 8, 0>>, checked, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(abs_s16, shape_87fda982)
PTXLIB_TYPED(neg_s16, shape_87fda982)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(abs_s32, shape_75dc5f53)
PTXLIB_TYPED(neg_s32, shape_75dc5f53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(abs_s64, shape_ac0eb137)
PTXLIB_TYPED(neg_s64, shape_ac0eb137)
PTXLIB_TYPED(neg_s8x4, shape_91326401)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_u16, shape_da224f42)
PTXLIB_TYPED(add_s16, shape_17c39427)
PTXLIB_TYPED(sub_u16, shape_da224f42)
PTXLIB_TYPED(sub_s16, shape_17c39427)
PTXLIB_TYPED(div_u16, shape_da224f42)
PTXLIB_TYPED(div_s16, shape_17c39427)
PTXLIB_TYPED(rem_u16, shape_da224f42)
PTXLIB_TYPED(rem_s16, shape_17c39427)
PTXLIB_TYPED(min_u16, shape_da224f42)
PTXLIB_TYPED(min_s16, shape_17c39427)
PTXLIB_TYPED(max_u16, shape_da224f42)
PTXLIB_TYPED(max_s16, shape_17c39427)
PTXLIB_TYPED(mul_hi_u16, shape_da224f42)
PTXLIB_TYPED(mul_hi_s16, shape_17c39427)
PTXLIB_TYPED(mul_lo_u16, shape_da224f42)
PTXLIB_TYPED(mul_lo_s16, shape_17c39427)
PTXLIB_TYPED(mul_wide_u16, shape_6e9386b0)
PTXLIB_TYPED(mul_wide_s16, shape_008a7bb9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_u32, shape_6e9386b0)
PTXLIB_TYPED(add_s32, shape_008a7bb9)
PTXLIB_TYPED(add_sat_u32, shape_6e9386b0)
PTXLIB_TYPED(add_sat_s32, shape_008a7bb9)
PTXLIB_TYPED(sub_u32, shape_6e9386b0)
PTXLIB_TYPED(sub_s32, shape_008a7bb9)
PTXLIB_TYPED(sub_sat_s32, shape_008a7bb9)
PTXLIB_TYPED(div_u32, shape_6e9386b0)
PTXLIB_TYPED(div_s32, shape_008a7bb9)
PTXLIB_TYPED(rem_u32, shape_6e9386b0)
PTXLIB_TYPED(rem_s32, shape_008a7bb9)
PTXLIB_TYPED(min_u32, shape_6e9386b0)
PTXLIB_TYPED(min_s32, shape_008a7bb9)
PTXLIB_TYPED(min_relu_s32, shape_008a7bb9)
PTXLIB_TYPED(max_u32, shape_6e9386b0)
PTXLIB_TYPED(max_s32, shape_008a7bb9)
PTXLIB_TYPED(max_relu_s32, shape_008a7bb9)
PTXLIB_TYPED(mul_hi_u32, shape_6e9386b0)
PTXLIB_TYPED(mul_hi_s32, shape_008a7bb9)
PTXLIB_TYPED(mul_lo_u32, shape_6e9386b0)
PTXLIB_TYPED(mul_lo_s32, shape_008a7bb9)
PTXLIB_TYPED(mul_wide_u32, shape_0eb9a051)
PTXLIB_TYPED(mul_wide_s32, shape_66ad52de)
PTXLIB_TYPED(mul24_hi_u32, shape_6e9386b0)
PTXLIB_TYPED(mul24_hi_s32, shape_008a7bb9)
PTXLIB_TYPED(mul24_lo_u32, shape_6e9386b0)
PTXLIB_TYPED(mul24_lo_s32, shape_008a7bb9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_u64, shape_f48933b2)
PTXLIB_TYPED(add_s64, shape_20befb4a)
PTXLIB_TYPED(add_u16x2, shape_87fc9f46)
PTXLIB_TYPED(add_u8x4, shape_87fc9f46)
PTXLIB_TYPED(add_s16x2, shape_87fc9f46)
PTXLIB_TYPED(add_s8x4, shape_87fc9f46)
PTXLIB_TYPED(add_sat_u16x2, shape_87fc9f46)
PTXLIB_TYPED(add_sat_u8x4, shape_87fc9f46)
PTXLIB_TYPED(add_sat_s16x2, shape_87fc9f46)
PTXLIB_TYPED(add_sat_s8x4, shape_87fc9f46)
PTXLIB_TYPED(sub_u64, shape_f48933b2)
PTXLIB_TYPED(sub_s64, shape_20befb4a)
PTXLIB_TYPED(sub_u8x4, shape_87fc9f46)
PTXLIB_TYPED(sub_s8x4, shape_87fc9f46)
PTXLIB_TYPED(sub_sat_u8x4, shape_87fc9f46)
PTXLIB_TYPED(sub_sat_s8x4, shape_87fc9f46)
PTXLIB_TYPED(div_u64, shape_f48933b2)
PTXLIB_TYPED(div_s64, shape_20befb4a)
PTXLIB_TYPED(rem_u64, shape_f48933b2)
PTXLIB_TYPED(rem_s64, shape_20befb4a)
PTXLIB_TYPED(min_u64, shape_f48933b2)
PTXLIB_TYPED(min_s64, shape_20befb4a)
PTXLIB_TYPED(min_u16x2, shape_87fc9f46)
PTXLIB_TYPED(min_u8x4, shape_87fc9f46)
PTXLIB_TYPED(min_s16x2, shape_87fc9f46)
PTXLIB_TYPED(min_s8x4, shape_87fc9f46)
PTXLIB_TYPED(min_relu_s16x2, shape_87fc9f46)
PTXLIB_TYPED(min_relu_s8x4, shape_87fc9f46)
PTXLIB_TYPED(max_u64, shape_f48933b2)
PTXLIB_TYPED(max_s64, shape_20befb4a)
PTXLIB_TYPED(max_u16x2, shape_87fc9f46)
PTXLIB_TYPED(max_u8x4, shape_87fc9f46)
PTXLIB_TYPED(max_s16x2, shape_87fc9f46)
PTXLIB_TYPED(max_s8x4, shape_87fc9f46)
PTXLIB_TYPED(max_relu_s16x2, shape_87fc9f46)
PTXLIB_TYPED(max_relu_s8x4, shape_87fc9f46)
PTXLIB_TYPED(mul_hi_u64, shape_f48933b2)
PTXLIB_TYPED(mul_hi_s64, shape_20befb4a)
PTXLIB_TYPED(mul_lo_u64, shape_f48933b2)
PTXLIB_TYPED(mul_lo_s64, shape_20befb4a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b, detail::integer<detail::form::FORM, detail::operand::c, 2> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_hi_u16, shape_64c65e06)
PTXLIB_TYPED(mad_hi_s16, shape_597424ad)
PTXLIB_TYPED(mad_lo_u16, shape_64c65e06)
PTXLIB_TYPED(mad_lo_s16, shape_597424ad)
PTXLIB_TYPED(sad_u16, shape_64c65e06)
PTXLIB_TYPED(sad_s16, shape_597424ad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_hi_u32, shape_e426bafd)
PTXLIB_TYPED(mad_hi_s32, shape_4b16317c)
PTXLIB_TYPED(mad_lo_u32, shape_e426bafd)
PTXLIB_TYPED(mad_lo_s32, shape_4b16317c)
PTXLIB_TYPED(mad_hi_sat_s32, shape_4b16317c)
PTXLIB_TYPED(mad24_hi_u32, shape_e426bafd)
PTXLIB_TYPED(mad24_hi_s32, shape_4b16317c)
PTXLIB_TYPED(mad24_lo_u32, shape_e426bafd)
PTXLIB_TYPED(mad24_lo_s32, shape_4b16317c)
PTXLIB_TYPED(mad24_hi_sat_s32, shape_4b16317c)
PTXLIB_TYPED(sad_u32, shape_e426bafd)
PTXLIB_TYPED(sad_s32, shape_4b16317c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_hi_u64, shape_09c5a43a)
PTXLIB_TYPED(mad_hi_s64, shape_6d9b16e7)
PTXLIB_TYPED(mad_lo_u64, shape_09c5a43a)
PTXLIB_TYPED(mad_lo_s64, shape_6d9b16e7)
PTXLIB_TYPED(clmad_hi_u64, shape_09c5a43a)
PTXLIB_TYPED(clmad_lo_u64, shape_09c5a43a)
PTXLIB_TYPED(sad_u64, shape_09c5a43a)
PTXLIB_TYPED(sad_s64, shape_6d9b16e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_wide_u16, shape_e426bafd)
PTXLIB_TYPED(mad_wide_s16, shape_4b16317c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_wide_u32, shape_1a4ac03e)
PTXLIB_TYPED(mad_wide_s32, shape_20d9ab43)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
