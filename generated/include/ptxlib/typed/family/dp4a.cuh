// Written by `catalog gen` as include/ptxlib/typed/family/dp4a.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/dp4a.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_DP4A_CUH
#define PTXLIB_TYPED_FAMILY_DP4A_CUH

#include <ptxlib/dp4a.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_f82cdd7c = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>, checked>;
using shape_fa9035bd = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(dp4a_u32_u32, shape_f82cdd7c)
PTXLIB_TYPED(dp4a_u32_s32, shape_fa9035bd)
PTXLIB_TYPED(dp4a_s32_u32, shape_fa9035bd)
PTXLIB_TYPED(dp4a_s32_s32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_lo_u32_u32, shape_f82cdd7c)
PTXLIB_TYPED(dp2a_lo_u32_s32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_lo_s32_u32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_lo_s32_s32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_hi_u32_u32, shape_f82cdd7c)
PTXLIB_TYPED(dp2a_hi_u32_s32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_hi_s32_u32, shape_fa9035bd)
PTXLIB_TYPED(dp2a_hi_s32_s32, shape_fa9035bd)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
