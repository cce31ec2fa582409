// Written by `catalog gen` as include/ptxlib/typed/family/cvt_scale.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_scale.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_SCALE_CUH
#define PTXLIB_TYPED_FAMILY_CVT_SCALE_CUH

#include <ptxlib/cvt_scale.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct scale; struct scales; }
using shape_0e767110 = shape<gives<number<element::ue8m0, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_18486ce3 = shape<gives<number<element::ue8m0, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_6ca93acd = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::ue8m0, 2, 0>>;
using shape_a23c57ae = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_ee64b65c = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, checked>;
using shape_a6d605fa = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_e9d68f59 = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
using shape_4004fd2c = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::f16, 4, 0>, checked>;
using shape_40c02e18 = shape<gives<number<element::ue5m3, 2, 0>>, reg<operand::a, false, element::bf16, 4, 0>, checked>;
using shape_a66bf3ef = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::ue5m3, 2, 0>>;
using shape_63154c7d = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::ue5m3, 2, 0>>;
using shape_a9d90a56 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::ue5m3, 2, 0>, reg<operand::scales, false, element::ue8m0, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rz_ue8m0x2_f32, shape_0e767110)
PTXLIB_TYPED(cvt_rz_satfinite_ue8m0x2_f32, shape_0e767110)
PTXLIB_TYPED(cvt_rp_ue8m0x2_f32, shape_0e767110)
PTXLIB_TYPED(cvt_rp_satfinite_ue8m0x2_f32, shape_0e767110)
PTXLIB_TYPED(cvt_rn_ue5m3x2_f32, shape_a23c57ae)
PTXLIB_TYPED(cvt_rn_satfinite_ue5m3x2_f32, shape_a23c57ae)
PTXLIB_TYPED(cvt_rz_ue5m3x2_f32, shape_a23c57ae)
PTXLIB_TYPED(cvt_rz_satfinite_ue5m3x2_f32, shape_a23c57ae)
PTXLIB_TYPED(cvt_rp_ue5m3x2_f32, shape_a23c57ae)
PTXLIB_TYPED(cvt_rp_satfinite_ue5m3x2_f32, shape_a23c57ae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rz_ue8m0x2_bf16x2, shape_18486ce3)
PTXLIB_TYPED(cvt_rz_satfinite_ue8m0x2_bf16x2, shape_18486ce3)
PTXLIB_TYPED(cvt_rp_ue8m0x2_bf16x2, shape_18486ce3)
PTXLIB_TYPED(cvt_rp_satfinite_ue8m0x2_bf16x2, shape_18486ce3)
PTXLIB_TYPED(cvt_rn_bf16x2_ue8m0x2, shape_6ca93acd)
PTXLIB_TYPED(cvt_rn_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rn_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rn_satfinite_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rn_satfinite_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rz_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rz_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rz_satfinite_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rz_satfinite_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rp_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rp_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rp_satfinite_ue5m3x2_f16x2, shape_a6d605fa)
PTXLIB_TYPED(cvt_rp_satfinite_ue5m3x2_bf16x2, shape_e9d68f59)
PTXLIB_TYPED(cvt_rn_f16x2_ue5m3x2, shape_a66bf3ef)
PTXLIB_TYPED(cvt_rn_bf16x2_ue5m3x2, shape_63154c7d)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_ue5m3x2, shape_63154c7d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, scale); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f32, shape_ee64b65c)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, shape_ee64b65c)
PTXLIB_TYPED(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f32, shape_ee64b65c)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f32, shape_ee64b65c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::scale, 1, detail::element::bits> scale) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scale); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n1_ue8m0_ue5m3x2_f16x2, shape_4004fd2c)
PTXLIB_TYPED(cvt_rn_scaled_n1_ue8m0_ue5m3x2_bf16x2, shape_40c02e18)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, shape_4004fd2c)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, shape_40c02e18)
PTXLIB_TYPED(cvt_rz_scaled_n1_ue8m0_ue5m3x2_f16x2, shape_4004fd2c)
PTXLIB_TYPED(cvt_rz_scaled_n1_ue8m0_ue5m3x2_bf16x2, shape_40c02e18)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_f16x2, shape_4004fd2c)
PTXLIB_TYPED(cvt_rz_satfinite_scaled_n1_ue8m0_ue5m3x2_bf16x2, shape_40c02e18)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 scales) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, scales); \
  }
PTXLIB_TYPED(cvt_rn_scaled_n2_ue8m0_bf16x2_ue5m3x2, shape_a9d90a56)
PTXLIB_TYPED(cvt_rn_satfinite_scaled_n2_ue8m0_bf16x2_ue5m3x2, shape_a9d90a56)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
