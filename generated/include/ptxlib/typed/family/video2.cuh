// Written by `catalog gen` as include/ptxlib/typed/family/video2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/video2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_VIDEO2_CUH
#define PTXLIB_TYPED_FAMILY_VIDEO2_CUH

#include <ptxlib/video2.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_31fd51bd = shape<gives<number<element::small_integers, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>, reg<operand::c, false, element::small_integers, 4, 0>>;
using shape_f82cdd7c = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>, checked>;
using shape_fa9035bd = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(vadd2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vadd2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vadd2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vadd2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vadd2_s32_s32_s32_sat_d_h0, shape_31fd51bd)
PTXLIB_TYPED(vadd2_s32_s32_s32_sat_d_h1, shape_31fd51bd)
PTXLIB_TYPED(vadd2_s32_s32_s32_sat_b_h23, shape_31fd51bd)
PTXLIB_TYPED(vsub2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vsub2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vsub2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vsub2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vsub2_s32_s32_s32_sat_b_h23, shape_31fd51bd)
PTXLIB_TYPED(vavrg2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vavrg2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vavrg2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vavrg2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vabsdiff2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vabsdiff2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vabsdiff2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vabsdiff2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vmin2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vmin2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vmin2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vmin2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vmax2_u32_u32_u32, shape_31fd51bd)
PTXLIB_TYPED(vmax2_u32_u32_u32_sat, shape_31fd51bd)
PTXLIB_TYPED(vmax2_s32_s32_s32, shape_31fd51bd)
PTXLIB_TYPED(vmax2_s32_s32_s32_sat, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_eq, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_ne, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_lt, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_le, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_gt, shape_31fd51bd)
PTXLIB_TYPED(vset2_u32_u32_ge, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_eq, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_ne, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_lt, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_le, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_gt, shape_31fd51bd)
PTXLIB_TYPED(vset2_s32_s32_ge, shape_31fd51bd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(vadd2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vadd2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vsub2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vsub2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vavrg2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vavrg2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vabsdiff2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vabsdiff2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vmin2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vmin2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vmax2_u32_u32_u32_add, shape_f82cdd7c)
PTXLIB_TYPED(vmax2_s32_s32_s32_add, shape_fa9035bd)
PTXLIB_TYPED(vset2_u32_u32_eq_add, shape_f82cdd7c)
PTXLIB_TYPED(vset2_u32_u32_ne_add, shape_f82cdd7c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
