// Written by `catalog gen` as include/ptxlib/typed/family/cvt_fp8.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_fp8.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_FP8_CUH
#define PTXLIB_TYPED_FAMILY_CVT_FP8_CUH

#include <ptxlib/cvt_fp8.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct e; struct f; struct rbits; struct scale; struct scales; }
using shape_90b50504 = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_06a7a33a = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_2a48206c = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_b99e8bdf = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_c23091bb = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_cd02d1ea = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_7cadbb3c = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_84e4e70d = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_9ae1f54a = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_c4225dcd = shape<gives<number<element::e4m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_265e3812 = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_d207fe5b = shape<gives<number<element::e5m2, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_c63e3738 = shape<gives<number<element::e4m3, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::e, false, element::f32, 4, 0>, reg<operand::f, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_4fd3de15 = shape<gives<number<element::e5m2, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::e, false, element::f32, 4, 0>, reg<operand::f, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_06b76b97 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::e4m3, 2, 0>>;
using shape_e0cf7306 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::e5m2, 2, 0>>;
using shape_6ed47b1d = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e4m3, 2, 0>>;
using shape_57637006 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e5m2, 2, 0>>;
using shape_42de2771 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e4m3, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
using shape_f7f9d942 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::e5m2, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rn_satfinite_e5m2x2_f32, shape_06a7a33a)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e5m2x2_f32, shape_06a7a33a)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e5m2x2_f32, shape_06a7a33a)
PTXLIB_TYPED(cvt_rz_satfinite_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rz_satfinite_e5m2x2_f32, shape_06a7a33a)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e5m2x2_f32, shape_06a7a33a)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e4m3x2_f32, shape_90b50504)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e5m2x2_f32, shape_06a7a33a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_f32, shape_2a48206c)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_f32, shape_b99e8bdf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rn_satfinite_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rn_satfinite_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rn_satfinite_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rn_satfinite_relu_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rz_satfinite_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rz_satfinite_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rz_satfinite_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rz_satfinite_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rz_satfinite_relu_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e4m3x2_f16x2, shape_c23091bb)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e4m3x2_bf16x2, shape_cd02d1ea)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e5m2x2_f16x2, shape_7cadbb3c)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_e5m2x2_bf16x2, shape_84e4e70d)
PTXLIB_TYPED(cvt_rn_f16x2_e4m3x2, shape_06b76b97)
PTXLIB_TYPED(cvt_rn_f16x2_e5m2x2, shape_e0cf7306)
PTXLIB_TYPED(cvt_rn_relu_f16x2_e4m3x2, shape_06b76b97)
PTXLIB_TYPED(cvt_rn_relu_f16x2_e5m2x2, shape_e0cf7306)
PTXLIB_TYPED(cvt_rn_bf16x2_e4m3x2, shape_6ed47b1d)
PTXLIB_TYPED(cvt_rn_bf16x2_e5m2x2, shape_57637006)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_e4m3x2, shape_6ed47b1d)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_e5m2x2, shape_57637006)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_e4m3x2, shape_6ed47b1d)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_e5m2x2, shape_57637006)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_e4m3x2, shape_6ed47b1d)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_e5m2x2, shape_57637006)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scale); \
  }
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rn_satfinite_relu_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rz_satfinite_relu_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_f16x2, shape_9ae1f54a)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e4m3x2_bf16x2, shape_c4225dcd)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_f16x2, shape_265e3812)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_scaled_n1_ue8m0_e5m2x2_bf16x2, shape_d207fe5b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3, T4> FORM(T0 a, T1 b, T2 e, T3 f, T4 rbits) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, e, f, rbits); \
  }
PTXLIB_TYPED(cvt_rs_satfinite_e4m3x4_f32, shape_c63e3738)
PTXLIB_TYPED(cvt_rs_satfinite_e5m2x4_f32, shape_4fd3de15)
PTXLIB_TYPED(cvt_rs_relu_satfinite_e4m3x4_f32, shape_c63e3738)
PTXLIB_TYPED(cvt_rs_relu_satfinite_e5m2x4_f32, shape_4fd3de15)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scales); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_e4m3x2, shape_42de2771)
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_e5m2x2, shape_f7f9d942)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e4m3x2, shape_42de2771)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_e5m2x2, shape_f7f9d942)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e4m3x2, shape_42de2771)
PTXLIB_TYPED(cvt_rn_relu_scaled_n2_ue8m0_bf16x2_e5m2x2, shape_f7f9d942)
PTXLIB_TYPED(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e4m3x2, shape_42de2771)
PTXLIB_TYPED(cvt_rn_relu_satfinite_scaled_n2_ue8m0_bf16x2_e5m2x2, shape_f7f9d942)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
