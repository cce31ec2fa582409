// Written by `catalog gen` as include/ptxlib/typed/family/selp.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/selp.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SELP_CUH
#define PTXLIB_TYPED_FAMILY_SELP_CUH

#include <ptxlib/selp.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct condition; }
using shape_b39560ae = shape<gives<like<number<element::bits, 2, 0>, 0, 1>>, reg<operand::a, false, element::bits, 2, 0>, reg<operand::b, false, element::bits, 2, 0, -1, 0>, reg<operand::condition, false, element::predicate, 1, 0>>;
using shape_c302ba83 = shape<gives<like<number<element::bits, 4, 0>, 0, 1>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0, -1, 0>, reg<operand::condition, false, element::predicate, 1, 0>>;
using shape_e7338a9b = shape<gives<like<number<element::bits, 8, 0>, 0, 1>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0, -1, 0>, reg<operand::condition, false, element::predicate, 1, 0>>;
using shape_bd71b726 = shape<gives<like<number<element::bits, 2, 0>, 0, 1>>, reg<operand::a, false, element::bits, 2, 0>, reg<operand::b, false, element::bits, 2, 0, -1, 0>, checked>;
using shape_bf812ba0 = shape<gives<like<number<element::bits, 4, 0>, 0, 1>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0, -1, 0>, checked>;
using shape_745b9ab2 = shape<gives<like<number<element::bits, 8, 0>, 0, 1>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0, -1, 0>, checked>;
using shape_363e7cab = shape<gives<like<number<element::unsigned_integer, 2, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 2, 0>, reg<operand::b, false, element::unsigned_integer, 2, 0, -1, 0>, checked>;
using shape_359ec648 = shape<gives<like<number<element::unsigned_integer, 4, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 4, 0>, reg<operand::b, false, element::unsigned_integer, 4, 0, -1, 0>, checked>;
using shape_f8e42501 = shape<gives<like<number<element::unsigned_integer, 8, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0, -1, 0>, checked>;
using shape_cff02175 = shape<gives<like<number<element::signed_integer, 2, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 2, 0>, reg<operand::b, false, element::signed_integer, 2, 0, -1, 0>, checked>;
using shape_63407191 = shape<gives<like<number<element::signed_integer, 4, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 4, 0>, reg<operand::b, false, element::signed_integer, 4, 0, -1, 0>, checked>;
using shape_a23652a0 = shape<gives<like<number<element::signed_integer, 8, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0, -1, 0>, checked>;
using shape_4f8aa8aa = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_910adfeb = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>, checked>;
using shape_59844de5 = shape<gives<like<number<element::bits, 2, 0>, 0, 1>>, reg<operand::a, false, element::bits, 2, 0>, reg<operand::b, false, element::bits, 2, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_6f4afa6e = shape<gives<like<number<element::bits, 4, 0>, 0, 1>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_6f83b613 = shape<gives<like<number<element::bits, 8, 0>, 0, 1>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_98fef860 = shape<gives<like<number<element::unsigned_integer, 2, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 2, 0>, reg<operand::b, false, element::unsigned_integer, 2, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_06407b35 = shape<gives<like<number<element::unsigned_integer, 4, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 4, 0>, reg<operand::b, false, element::unsigned_integer, 4, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_d05d555a = shape<gives<like<number<element::unsigned_integer, 8, 0>, 0, 1>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_a5add4be = shape<gives<like<number<element::signed_integer, 2, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 2, 0>, reg<operand::b, false, element::signed_integer, 2, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_96a70eeb = shape<gives<like<number<element::signed_integer, 4, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 4, 0>, reg<operand::b, false, element::signed_integer, 4, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_d78da727 = shape<gives<like<number<element::signed_integer, 8, 0>, 0, 1>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0, -1, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_d481f67d = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_13509c48 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>, reg<operand::c, false, element::f32, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 condition) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, condition); \
  }
PTXLIB_TYPED(selp_b16, shape_b39560ae)
PTXLIB_TYPED(selp_b32, shape_c302ba83)
PTXLIB_TYPED(selp_b64, shape_e7338a9b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(slct_b16_s32, shape_bd71b726)
PTXLIB_TYPED(slct_b32_s32, shape_bf812ba0)
PTXLIB_TYPED(slct_b64_s32, shape_745b9ab2)
PTXLIB_TYPED(slct_u16_s32, shape_363e7cab)
PTXLIB_TYPED(slct_u32_s32, shape_359ec648)
PTXLIB_TYPED(slct_u64_s32, shape_f8e42501)
PTXLIB_TYPED(slct_s16_s32, shape_cff02175)
PTXLIB_TYPED(slct_s32_s32, shape_63407191)
PTXLIB_TYPED(slct_s64_s32, shape_a23652a0)
PTXLIB_TYPED(slct_f32_s32, shape_4f8aa8aa)
PTXLIB_TYPED(slct_f64_s32, shape_910adfeb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(slct_b16_f32, shape_59844de5)
PTXLIB_TYPED(slct_b32_f32, shape_6f4afa6e)
PTXLIB_TYPED(slct_b64_f32, shape_6f83b613)
PTXLIB_TYPED(slct_u16_f32, shape_98fef860)
PTXLIB_TYPED(slct_u32_f32, shape_06407b35)
PTXLIB_TYPED(slct_u64_f32, shape_d05d555a)
PTXLIB_TYPED(slct_s16_f32, shape_a5add4be)
PTXLIB_TYPED(slct_s32_f32, shape_96a70eeb)
PTXLIB_TYPED(slct_s64_f32, shape_d78da727)
PTXLIB_TYPED(slct_f32_f32, shape_d481f67d)
PTXLIB_TYPED(slct_f64_f32, shape_13509c48)
PTXLIB_TYPED(slct_ftz_b16_f32, shape_59844de5)
PTXLIB_TYPED(slct_ftz_b32_f32, shape_6f4afa6e)
PTXLIB_TYPED(slct_ftz_b64_f32, shape_6f83b613)
PTXLIB_TYPED(slct_ftz_u16_f32, shape_98fef860)
PTXLIB_TYPED(slct_ftz_u32_f32, shape_06407b35)
PTXLIB_TYPED(slct_ftz_u64_f32, shape_d05d555a)
PTXLIB_TYPED(slct_ftz_s16_f32, shape_a5add4be)
PTXLIB_TYPED(slct_ftz_s32_f32, shape_96a70eeb)
PTXLIB_TYPED(slct_ftz_s64_f32, shape_d78da727)
PTXLIB_TYPED(slct_ftz_f32_f32, shape_d481f67d)
PTXLIB_TYPED(slct_ftz_f64_f32, shape_13509c48)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
