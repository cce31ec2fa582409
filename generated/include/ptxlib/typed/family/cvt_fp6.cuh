// Written by `catalog gen` as include/ptxlib/typed/family/cvt_fp6.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_fp6.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_FP6_CUH
#define PTXLIB_TYPED_FAMILY_CVT_FP6_CUH

#include <ptxlib/cvt_fp6.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct e; struct f; struct rbits; struct scale; struct scales; }
using shape_5cb5137e = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_34595017 = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_511ed02b = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_ef63b8ff = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_d0aebda8 = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_24464636 = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_62b2317e = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_6d28ebe4 = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_65ade015 = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_596f14d8 = shape<gives<number<element::e2m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_8ebc9beb = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_5ad49e21 = shape<gives<number<element::e3m2, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_874d0e84 = shape<gives<number<element::e2m3, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::e, false, element::f32, 4, 0>, reg<operand::f, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_802b624a = shape<gives<number<element::e3m2, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::e, false, element::f32, 4, 0>, reg<operand::f, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_cf672174 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::e2m3, 2, 0>>;
using shape_b6b6d585 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::e3m2, 2, 0>>;
using shape_2d5993d0 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e2m3, 2, 0>>;
using shape_daac8a5c = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e3m2, 2, 0>>;
using shape_65a4c26b = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e2m3, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
using shape_80674596 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e3m2, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rn_satfinite_e3m2x2_f32, shape_34595017)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e3m2x2_f32, shape_34595017)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e3m2x2_f32, shape_34595017)
PTXLIB_TYPED(cvt_rz_satfinite_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rz_satfinite_e3m2x2_f32, shape_34595017)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e3m2x2_f32, shape_34595017)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m3x2_f32, shape_5cb5137e)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e3m2x2_f32, shape_34595017)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f32, shape_511ed02b)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f32, shape_ef63b8ff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rn_satfinite_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rn_satfinite_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rn_satfinite_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rz_satfinite_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rz_satfinite_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rz_satfinite_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rz_satfinite_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m3x2_f16x2, shape_d0aebda8)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e2m3x2_bf16x2, shape_24464636)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e3m2x2_f16x2, shape_62b2317e)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e3m2x2_bf16x2, shape_6d28ebe4)
PTXLIB_TYPED(cvt_rn_f16x2_e2m3x2, shape_cf672174)
PTXLIB_TYPED(cvt_rn_f16x2_e3m2x2, shape_b6b6d585)
PTXLIB_TYPED(cvt_rn_relu_f16x2_e2m3x2, shape_cf672174)
PTXLIB_TYPED(cvt_rn_relu_f16x2_e3m2x2, shape_b6b6d585)
PTXLIB_TYPED(cvt_rn_bf16x2_e2m3x2, shape_2d5993d0)
PTXLIB_TYPED(cvt_rn_bf16x2_e3m2x2, shape_daac8a5c)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_e2m3x2, shape_2d5993d0)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_e3m2x2, shape_daac8a5c)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_e2m3x2, shape_2d5993d0)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_e3m2x2, shape_daac8a5c)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_e2m3x2, shape_2d5993d0)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_e3m2x2, shape_daac8a5c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_f16x2, shape_65ade015)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e2m3x2_bf16x2, shape_596f14d8)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_f16x2, shape_8ebc9beb)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e3m2x2_bf16x2, shape_5ad49e21)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4> FORM(T0 a, T1 b, T2 e, T3 f, T4 rbits) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, e, f, rbits); \
  }
PTXLIB_TYPED(cvt_rs_satfinite_e2m3x4_f32, shape_874d0e84)
PTXLIB_TYPED(cvt_rs_satfinite_e3m2x4_f32, shape_802b624a)
PTXLIB_TYPED(cvt_rs_relu_satfinite_e2m3x4_f32, shape_874d0e84)
PTXLIB_TYPED(cvt_rs_relu_satfinite_e3m2x4_f32, shape_802b624a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scales); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_e2m3x2, shape_65a4c26b)
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_e3m2x2, shape_80674596)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e2m3x2, shape_65a4c26b)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e3m2x2, shape_80674596)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e2m3x2, shape_65a4c26b)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e3m2x2, shape_80674596)
PTXLIB_TYPED(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e2m3x2, shape_65a4c26b)
PTXLIB_TYPED(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e3m2x2, shape_80674596)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
