// Written by `catalog gen` as include/ptxlib/typed/family/f32x2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/f32x2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_F32X2_CUH
#define PTXLIB_TYPED_FAMILY_F32X2_CUH

#include <ptxlib/f32x2.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_e3742718 = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::f32, 8, 0>, reg<operand::b, false, element::f32, 8, 0>>;
using shape_572aa90e = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::f32, 8, 0>, reg<operand::b, false, element::f32, 8, 0>, reg<operand::c, false, element::f32, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_f32x2, shape_e3742718)
PTXLIB_TYPED(add_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rn_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rn_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rz_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rz_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rm_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rm_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rp_f32x2, shape_e3742718)
PTXLIB_TYPED(add_rp_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rn_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rn_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rz_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rm_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rm_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rp_f32x2, shape_e3742718)
PTXLIB_TYPED(sub_rp_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rn_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rn_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rz_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rm_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rm_ftz_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rp_f32x2, shape_e3742718)
PTXLIB_TYPED(mul_rp_ftz_f32x2, shape_e3742718)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(fma_rn_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rn_ftz_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rz_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rz_ftz_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rm_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rm_ftz_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rp_f32x2, shape_572aa90e)
PTXLIB_TYPED(fma_rp_ftz_f32x2, shape_572aa90e)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
