// Written by `catalog gen` as include/ptxlib/typed/family/float.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/float.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FLOAT_CUH
#define PTXLIB_TYPED_FAMILY_FLOAT_CUH

#include <ptxlib/float.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct magnitude; struct sign; }
using shape_fdfaa268 = shape<gives<number<element::f32, 4, 0>>, reg<operand::sign, false, element::f32, 4, 0>, reg<operand::magnitude, false, element::f32, 4, 0>>;
using shape_4379af77 = shape<gives<number<element::f64, 8, 0>>, reg<operand::sign, false, element::f64, 8, 0>, reg<operand::magnitude, false, element::f64, 8, 0>>;
using shape_64859ced = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_877695da = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_34a770ae = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_194678a9 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>>;
using shape_d481f67d = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_3ff08288 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>, reg<operand::c, false, element::f64, 8, 0>>;
using shape_18b65d24 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_9003d115 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 sign, T1 magnitude) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), sign, magnitude); \
  }
PTXLIB_TYPED(copysign_f32, shape_fdfaa268)
PTXLIB_TYPED(copysign_f64, shape_4379af77)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(abs_f32, shape_64859ced)
PTXLIB_TYPED(abs_ftz_f32, shape_64859ced)
PTXLIB_TYPED(abs_f64, shape_877695da)
PTXLIB_TYPED(neg_f32, shape_64859ced)
PTXLIB_TYPED(neg_ftz_f32, shape_64859ced)
PTXLIB_TYPED(neg_f64, shape_877695da)
PTXLIB_TYPED(rcp_rn_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rn_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rn_f64, shape_877695da)
PTXLIB_TYPED(rcp_rz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rz_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rz_f64, shape_877695da)
PTXLIB_TYPED(rcp_rm_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rm_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rm_f64, shape_877695da)
PTXLIB_TYPED(rcp_rp_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rp_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_rp_f64, shape_877695da)
PTXLIB_TYPED(sqrt_rn_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rn_ftz_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rn_f64, shape_877695da)
PTXLIB_TYPED(sqrt_rz_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rz_ftz_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rz_f64, shape_877695da)
PTXLIB_TYPED(sqrt_rm_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rm_ftz_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rm_f64, shape_877695da)
PTXLIB_TYPED(sqrt_rp_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rp_ftz_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_rp_f64, shape_877695da)
PTXLIB_TYPED(testp_finite_f32, shape_18b65d24)
PTXLIB_TYPED(testp_finite_f64, shape_9003d115)
PTXLIB_TYPED(testp_infinite_f32, shape_18b65d24)
PTXLIB_TYPED(testp_infinite_f64, shape_9003d115)
PTXLIB_TYPED(testp_number_f32, shape_18b65d24)
PTXLIB_TYPED(testp_number_f64, shape_9003d115)
PTXLIB_TYPED(testp_notanumber_f32, shape_18b65d24)
PTXLIB_TYPED(testp_notanumber_f64, shape_9003d115)
PTXLIB_TYPED(testp_normal_f32, shape_18b65d24)
PTXLIB_TYPED(testp_normal_f64, shape_9003d115)
PTXLIB_TYPED(testp_subnormal_f32, shape_18b65d24)
PTXLIB_TYPED(testp_subnormal_f64, shape_9003d115)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_f32, shape_34a770ae)
PTXLIB_TYPED(add_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(add_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_f64, shape_194678a9)
PTXLIB_TYPED(add_rn_f32, shape_34a770ae)
PTXLIB_TYPED(add_rn_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rn_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(add_rn_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rn_f64, shape_194678a9)
PTXLIB_TYPED(add_rz_f32, shape_34a770ae)
PTXLIB_TYPED(add_rz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rz_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(add_rz_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rz_f64, shape_194678a9)
PTXLIB_TYPED(add_rm_f32, shape_34a770ae)
PTXLIB_TYPED(add_rm_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rm_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(add_rm_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rm_f64, shape_194678a9)
PTXLIB_TYPED(add_rp_f32, shape_34a770ae)
PTXLIB_TYPED(add_rp_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rp_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(add_rp_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(add_rp_f64, shape_194678a9)
PTXLIB_TYPED(sub_f32, shape_34a770ae)
PTXLIB_TYPED(sub_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_f64, shape_194678a9)
PTXLIB_TYPED(sub_rn_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rn_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rn_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rn_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rn_f64, shape_194678a9)
PTXLIB_TYPED(sub_rz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rz_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rz_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rz_f64, shape_194678a9)
PTXLIB_TYPED(sub_rm_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rm_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rm_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rm_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rm_f64, shape_194678a9)
PTXLIB_TYPED(sub_rp_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rp_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rp_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rp_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(sub_rp_f64, shape_194678a9)
PTXLIB_TYPED(div_rn_f32, shape_34a770ae)
PTXLIB_TYPED(div_rn_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(div_rn_f64, shape_194678a9)
PTXLIB_TYPED(div_rz_f32, shape_34a770ae)
PTXLIB_TYPED(div_rz_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(div_rz_f64, shape_194678a9)
PTXLIB_TYPED(div_rm_f32, shape_34a770ae)
PTXLIB_TYPED(div_rm_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(div_rm_f64, shape_194678a9)
PTXLIB_TYPED(div_rp_f32, shape_34a770ae)
PTXLIB_TYPED(div_rp_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(div_rp_f64, shape_194678a9)
PTXLIB_TYPED(min_f64, shape_194678a9)
PTXLIB_TYPED(min_f32, shape_34a770ae)
PTXLIB_TYPED(min_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(min_NaN_f32, shape_34a770ae)
PTXLIB_TYPED(min_NaN_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(min_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(min_ftz_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(min_ftz_NaN_f32, shape_34a770ae)
PTXLIB_TYPED(min_ftz_NaN_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(max_f64, shape_194678a9)
PTXLIB_TYPED(max_f32, shape_34a770ae)
PTXLIB_TYPED(max_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(max_NaN_f32, shape_34a770ae)
PTXLIB_TYPED(max_NaN_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(max_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(max_ftz_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(max_ftz_NaN_f32, shape_34a770ae)
PTXLIB_TYPED(max_ftz_NaN_xorsign_abs_f32, shape_34a770ae)
PTXLIB_TYPED(mul_f32, shape_34a770ae)
PTXLIB_TYPED(mul_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_f64, shape_194678a9)
PTXLIB_TYPED(mul_rn_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rn_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rn_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rn_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rn_f64, shape_194678a9)
PTXLIB_TYPED(mul_rz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rz_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rz_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rz_f64, shape_194678a9)
PTXLIB_TYPED(mul_rm_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rm_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rm_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rm_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rm_f64, shape_194678a9)
PTXLIB_TYPED(mul_rp_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rp_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rp_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rp_ftz_sat_f32, shape_34a770ae)
PTXLIB_TYPED(mul_rp_f64, shape_194678a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(fma_rn_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rn_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rn_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rn_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rn_f64, shape_3ff08288)
PTXLIB_TYPED(fma_rz_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rz_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rz_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rz_f64, shape_3ff08288)
PTXLIB_TYPED(fma_rm_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rm_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rm_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rm_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rm_f64, shape_3ff08288)
PTXLIB_TYPED(fma_rp_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rp_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rp_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rp_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(fma_rp_f64, shape_3ff08288)
PTXLIB_TYPED(mad_rn_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rn_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rn_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rn_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rn_f64, shape_3ff08288)
PTXLIB_TYPED(mad_rz_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rz_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rz_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rz_f64, shape_3ff08288)
PTXLIB_TYPED(mad_rm_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rm_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rm_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rm_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rm_f64, shape_3ff08288)
PTXLIB_TYPED(mad_rp_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rp_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rp_ftz_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rp_ftz_sat_f32, shape_d481f67d)
PTXLIB_TYPED(mad_rp_f64, shape_3ff08288)
PTXLIB_TYPED(min_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_NaN_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_NaN_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_ftz_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_ftz_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_ftz_NaN_f32_of3, shape_d481f67d)
PTXLIB_TYPED(min_ftz_NaN_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_NaN_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_NaN_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_ftz_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_ftz_abs_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_ftz_NaN_f32_of3, shape_d481f67d)
PTXLIB_TYPED(max_ftz_NaN_abs_f32_of3, shape_d481f67d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
