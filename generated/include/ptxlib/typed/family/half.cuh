// Written by `catalog gen` as include/ptxlib/typed/family/half.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/half.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_HALF_CUH
#define PTXLIB_TYPED_FAMILY_HALF_CUH

#include <ptxlib/half.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_b4035a74 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_515507dd = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_9ab8edd2 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_f78d4bc7 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_9c4c0d90 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>>;
using shape_8ad15298 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f16, 4, 0>>;
using shape_699fdfe6 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>>;
using shape_ea8d9191 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::bf16, 4, 0>>;
using shape_7d5a45ed = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>, reg<operand::c, false, element::f16, 2, 0>>;
using shape_696db6fe = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f16, 4, 0>, reg<operand::c, false, element::f16, 4, 0>>;
using shape_61495e50 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>, reg<operand::c, false, element::bf16, 2, 0>>;
using shape_f9b1c229 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::bf16, 4, 0>, reg<operand::c, false, element::bf16, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(neg_f16, shape_b4035a74)
PTXLIB_TYPED(neg_f16x2, shape_515507dd)
PTXLIB_TYPED(neg_ftz_f16, shape_b4035a74)
PTXLIB_TYPED(neg_ftz_f16x2, shape_515507dd)
PTXLIB_TYPED(neg_bf16, shape_9ab8edd2)
PTXLIB_TYPED(neg_bf16x2, shape_f78d4bc7)
PTXLIB_TYPED(abs_f16, shape_b4035a74)
PTXLIB_TYPED(abs_f16x2, shape_515507dd)
PTXLIB_TYPED(abs_ftz_f16, shape_b4035a74)
PTXLIB_TYPED(abs_ftz_f16x2, shape_515507dd)
PTXLIB_TYPED(abs_bf16, shape_9ab8edd2)
PTXLIB_TYPED(abs_bf16x2, shape_f78d4bc7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_bf16, shape_699fdfe6)
PTXLIB_TYPED(add_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(add_rn_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_rn_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_rn_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_rn_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_rn_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_rn_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_rn_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(add_rn_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(add_rn_bf16, shape_699fdfe6)
PTXLIB_TYPED(add_rn_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(sub_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_bf16, shape_699fdfe6)
PTXLIB_TYPED(sub_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(sub_rn_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_rn_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_rn_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_rn_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_rn_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_rn_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_rn_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(sub_rn_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(sub_rn_bf16, shape_699fdfe6)
PTXLIB_TYPED(sub_rn_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(min_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_bf16, shape_699fdfe6)
PTXLIB_TYPED(min_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(min_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_xorsign_abs_bf16, shape_699fdfe6)
PTXLIB_TYPED(min_xorsign_abs_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(min_NaN_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_NaN_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_NaN_bf16, shape_699fdfe6)
PTXLIB_TYPED(min_NaN_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(min_NaN_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_NaN_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_NaN_xorsign_abs_bf16, shape_699fdfe6)
PTXLIB_TYPED(min_NaN_xorsign_abs_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(min_ftz_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_ftz_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_ftz_NaN_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_ftz_NaN_f16x2, shape_8ad15298)
PTXLIB_TYPED(min_ftz_NaN_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(min_ftz_NaN_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_bf16, shape_699fdfe6)
PTXLIB_TYPED(max_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(max_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_xorsign_abs_bf16, shape_699fdfe6)
PTXLIB_TYPED(max_xorsign_abs_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(max_NaN_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_NaN_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_NaN_bf16, shape_699fdfe6)
PTXLIB_TYPED(max_NaN_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(max_NaN_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_NaN_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_NaN_xorsign_abs_bf16, shape_699fdfe6)
PTXLIB_TYPED(max_NaN_xorsign_abs_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(max_ftz_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_ftz_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_ftz_NaN_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_ftz_NaN_f16x2, shape_8ad15298)
PTXLIB_TYPED(max_ftz_NaN_xorsign_abs_f16, shape_9c4c0d90)
PTXLIB_TYPED(max_ftz_NaN_xorsign_abs_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_bf16, shape_699fdfe6)
PTXLIB_TYPED(mul_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(mul_rn_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_rn_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_rn_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_rn_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_rn_ftz_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_rn_ftz_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_rn_ftz_sat_f16, shape_9c4c0d90)
PTXLIB_TYPED(mul_rn_ftz_sat_f16x2, shape_8ad15298)
PTXLIB_TYPED(mul_rn_bf16, shape_699fdfe6)
PTXLIB_TYPED(mul_rn_bf16x2, shape_ea8d9191)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(fma_rn_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_sat_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_sat_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_ftz_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_ftz_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_ftz_sat_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_ftz_sat_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_bf16, shape_61495e50)
PTXLIB_TYPED(fma_rn_bf16x2, shape_f9b1c229)
PTXLIB_TYPED(fma_rn_relu_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_relu_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_relu_bf16, shape_61495e50)
PTXLIB_TYPED(fma_rn_relu_bf16x2, shape_f9b1c229)
PTXLIB_TYPED(fma_rn_ftz_relu_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_ftz_relu_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_oob_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_oob_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_oob_bf16, shape_61495e50)
PTXLIB_TYPED(fma_rn_oob_bf16x2, shape_f9b1c229)
PTXLIB_TYPED(fma_rn_oob_relu_f16, shape_7d5a45ed)
PTXLIB_TYPED(fma_rn_oob_relu_f16x2, shape_696db6fe)
PTXLIB_TYPED(fma_rn_oob_relu_bf16, shape_61495e50)
PTXLIB_TYPED(fma_rn_oob_relu_bf16x2, shape_f9b1c229)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
