// Written by `catalog gen` as include/ptxlib/typed/family/cvt_s2f6.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_s2f6.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_S2F6_CUH
#define PTXLIB_TYPED_FAMILY_CVT_S2F6_CUH

#include <ptxlib/cvt_s2f6.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct scales; }
using shape_824344c7 = shape<gives<number<element::s2f6, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_9f6c2186 = shape<gives<number<element::s2f6, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
using shape_9339d8b4 = shape<gives<number<element::s2f6, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_f2b2e340 = shape<gives<number<element::s2f6, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
using shape_0e6e6bc8 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::s2f6, 2, 0>>;
using shape_a53e7666 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::s2f6, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_s2f6x2_f32, shape_824344c7)
PTXLIB_TYPED(cvt_rn_satfinite_relu_s2f6x2_f32, shape_824344c7)
PTXLIB_TYPED(cvt_rz_satfinite_s2f6x2_f32, shape_824344c7)
PTXLIB_TYPED(cvt_rz_satfinite_relu_s2f6x2_f32, shape_824344c7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, scales); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_f32, shape_9f6c2186)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, shape_9f6c2186)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_f32, shape_9f6c2186)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_f32, shape_9f6c2186)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_s2f6x2_bf16x2, shape_9339d8b4)
PTXLIB_TYPED(cvt_rn_satfinite_relu_s2f6x2_bf16x2, shape_9339d8b4)
PTXLIB_TYPED(cvt_rz_satfinite_s2f6x2_bf16x2, shape_9339d8b4)
PTXLIB_TYPED(cvt_rz_satfinite_relu_s2f6x2_bf16x2, shape_9339d8b4)
PTXLIB_TYPED(cvt_rn_bf16x2_s2f6x2, shape_0e6e6bc8)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_s2f6x2, shape_0e6e6bc8)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_s2f6x2, shape_0e6e6bc8)
PTXLIB_TYPED(cvt_rn_satfinite_relu_bf16x2_s2f6x2, shape_0e6e6bc8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scales); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, shape_f2b2e340)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, shape_f2b2e340)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n2_ue8m0_s2f6x2_bf16x2, shape_f2b2e340)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n2_ue8m0_s2f6x2_bf16x2, shape_f2b2e340)
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_s2f6x2, shape_a53e7666)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, shape_a53e7666)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_s2f6x2, shape_a53e7666)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n2_ue8m0_bf16x2_s2f6x2, shape_a53e7666)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
