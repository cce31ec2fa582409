// Written by `catalog gen` as include/ptxlib/typed/family/cvt_fp4.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_fp4.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_FP4_CUH
#define PTXLIB_TYPED_FAMILY_CVT_FP4_CUH

#include <ptxlib/cvt_fp4.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct e; struct f; struct rbits; struct scale; struct scales; }
using shape_de130384 = shape<gives<number<element::bits, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_5b49171a = shape<gives<number<element::e2m1, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_fa462c19 = shape<gives<number<element::e2m1, 1, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_1b8cf5c7 = shape<gives<number<element::e2m1, 1, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_a34f4361 = shape<gives<number<element::e2m1, 1, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_21737d35 = shape<gives<number<element::e2m1, 1, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_9f20480c = shape<gives<number<element::e2m1, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::e, false, element::f32, 4, 0>, reg<operand::f, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_16faa3d9 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::e2m1, 1, 0>>;
using shape_bb0b1696 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e2m1, 1, 0>>;
using shape_35a2b4af = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e2m1, 1, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e2m1x2_f32, shape_de130384)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m1x2_f32, shape_de130384)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m1x2_f32, shape_de130384)
PTXLIB_TYPED(cvt_rz_satfinite_e2m1x2_f32, shape_de130384)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m1x2_f32, shape_de130384)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m1x2_f32, shape_de130384)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f32, shape_5b49171a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rn_satfinite_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rz_satfinite_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rz_satfinite_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m1x2_f16x2, shape_fa462c19)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m1x2_bf16x2, shape_1b8cf5c7)
PTXLIB_TYPED(cvt_rn_f16x2_e2m1x2, shape_16faa3d9)
PTXLIB_TYPED(cvt_rn_relu_f16x2_e2m1x2, shape_16faa3d9)
PTXLIB_TYPED(cvt_rn_bf16x2_e2m1x2, shape_bb0b1696)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_e2m1x2, shape_bb0b1696)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_e2m1x2, shape_bb0b1696)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_e2m1x2, shape_bb0b1696)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_f16x2, shape_a34f4361)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m1x2_bf16x2, shape_21737d35)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4> FORM(T0 a, T1 b, T2 e, T3 f, T4 rbits) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, e, f, rbits); \
  }
PTXLIB_TYPED(cvt_rs_satfinite_e2m1x4_f32, shape_9f20480c)
PTXLIB_TYPED(cvt_rs_relu_satfinite_e2m1x4_f32, shape_9f20480c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scales); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_e2m1x2, shape_35a2b4af)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, shape_35a2b4af)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m1x2, shape_35a2b4af)
PTXLIB_TYPED(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m1x2, shape_35a2b4af)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
