// Written by `catalog gen` as include/ptxlib/typed/family/cvt.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_CUH
#define PTXLIB_TYPED_FAMILY_CVT_CUH

#include <ptxlib/cvt.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct rbits; }
using shape_6b02c67d = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_64859ced = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_6916ba9d = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_b4035a74 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_31e1d5d5 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_877695da = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_9ab8edd2 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_33247a57 = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_56fa06d1 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_7b014395 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_0e804add = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_4e630eb8 = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_1fd3572a = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_2e1e192b = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_d5053de9 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_80a1127a = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_442305db = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_7f240672 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_ae4732fc = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_a5e8ac65 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::rbits, false, element::bits, 4, 0>>;
using shape_addc12a7 = shape<gives<number<element::tf32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_f32_f16, shape_6b02c67d)
PTXLIB_TYPED(cvt_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_f64_f32, shape_6916ba9d)
PTXLIB_TYPED(cvt_sat_f32_f16, shape_6b02c67d)
PTXLIB_TYPED(cvt_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_sat_f64_f32, shape_6916ba9d)
PTXLIB_TYPED(cvt_ftz_f32_f16, shape_6b02c67d)
PTXLIB_TYPED(cvt_ftz_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_ftz_f64_f32, shape_6916ba9d)
PTXLIB_TYPED(cvt_ftz_sat_f32_f16, shape_6b02c67d)
PTXLIB_TYPED(cvt_ftz_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_ftz_sat_f64_f32, shape_6916ba9d)
PTXLIB_TYPED(cvt_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_f64_f16, shape_31e1d5d5)
PTXLIB_TYPED(cvt_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_sat_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_sat_f64_f16, shape_31e1d5d5)
PTXLIB_TYPED(cvt_sat_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_bf16_bf16, shape_9ab8edd2)
PTXLIB_TYPED(cvt_f32_bf16, shape_33247a57)
PTXLIB_TYPED(cvt_ftz_f32_bf16, shape_33247a57)
PTXLIB_TYPED(cvt_f64_bf16, shape_56fa06d1)
PTXLIB_TYPED(cvt_bf16_f16, shape_7b014395)
PTXLIB_TYPED(cvt_f16_bf16, shape_0e804add)
PTXLIB_TYPED(cvt_rn_bf16_f16, shape_7b014395)
PTXLIB_TYPED(cvt_rn_f16_bf16, shape_0e804add)
PTXLIB_TYPED(cvt_rz_bf16_f16, shape_7b014395)
PTXLIB_TYPED(cvt_rz_f16_bf16, shape_0e804add)
PTXLIB_TYPED(cvt_rm_bf16_f16, shape_7b014395)
PTXLIB_TYPED(cvt_rm_f16_bf16, shape_0e804add)
PTXLIB_TYPED(cvt_rp_bf16_f16, shape_7b014395)
PTXLIB_TYPED(cvt_rp_f16_bf16, shape_0e804add)
PTXLIB_TYPED(cvt_rn_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rn_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rn_ftz_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rn_ftz_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rn_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rn_sat_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rn_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_ftz_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_bf16_f64, shape_d5053de9)
PTXLIB_TYPED(cvt_rz_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rz_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rz_ftz_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rz_ftz_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rz_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rz_sat_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rz_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_ftz_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_bf16_f64, shape_d5053de9)
PTXLIB_TYPED(cvt_rm_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rm_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rm_ftz_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rm_ftz_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rm_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rm_sat_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rm_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rm_ftz_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rm_bf16_f64, shape_d5053de9)
PTXLIB_TYPED(cvt_rp_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rp_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rp_ftz_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rp_ftz_sat_f32_f64, shape_4e630eb8)
PTXLIB_TYPED(cvt_rp_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rp_sat_f16_f64, shape_1fd3572a)
PTXLIB_TYPED(cvt_rp_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rp_ftz_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rp_bf16_f64, shape_d5053de9)
PTXLIB_TYPED(cvt_rn_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_ftz_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_ftz_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_ftz_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_ftz_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rm_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rm_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rm_ftz_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rm_ftz_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rp_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rp_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rp_ftz_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rp_ftz_sat_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rni_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rni_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rni_ftz_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rni_ftz_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rni_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rni_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rni_sat_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rni_sat_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rni_bf16_bf16, shape_9ab8edd2)
PTXLIB_TYPED(cvt_rzi_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rzi_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rzi_ftz_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rzi_ftz_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rzi_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rzi_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rzi_sat_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rzi_sat_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rzi_bf16_bf16, shape_9ab8edd2)
PTXLIB_TYPED(cvt_rmi_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rmi_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rmi_ftz_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rmi_ftz_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rmi_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rmi_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rmi_sat_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rmi_sat_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rmi_bf16_bf16, shape_9ab8edd2)
PTXLIB_TYPED(cvt_rpi_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rpi_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rpi_ftz_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rpi_ftz_sat_f32_f32, shape_64859ced)
PTXLIB_TYPED(cvt_rpi_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rpi_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rpi_sat_f16_f16, shape_b4035a74)
PTXLIB_TYPED(cvt_rpi_sat_f64_f64, shape_877695da)
PTXLIB_TYPED(cvt_rpi_bf16_bf16, shape_9ab8edd2)
PTXLIB_TYPED(cvt_rn_satfinite_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_satfinite_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_relu_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_relu_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_relu_satfinite_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_pzo_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_pzo_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_satfinite_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_satfinite_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_relu_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_relu_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_relu_satfinite_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_relu_satfinite_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_pzo_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_pzo_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_f16_f32, shape_80a1127a)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_bf16_f32, shape_2e1e192b)
PTXLIB_TYPED(cvt_rna_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rna_satfinite_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_relu_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_pzo_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_satfinite_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_satfinite_relu_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_relu_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_pzo_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_satfinite_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_satfinite_relu_tf32_f32, shape_addc12a7)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_tf32_f32, shape_addc12a7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_rn_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rn_satfinite_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_satfinite_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rn_relu_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_relu_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rn_relu_satfinite_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_relu_satfinite_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rn_pzo_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_pzo_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rn_satfinite_pzo_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_satfinite_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_satfinite_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_relu_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_relu_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_relu_satfinite_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_relu_satfinite_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_pzo_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_pzo_bf16x2_f32, shape_7f240672)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_f16x2_f32, shape_442305db)
PTXLIB_TYPED(cvt_rz_satfinite_pzo_bf16x2_f32, shape_7f240672)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 rbits) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, rbits); \
  }
PTXLIB_TYPED(cvt_rs_f16x2_f32, shape_ae4732fc)
PTXLIB_TYPED(cvt_rs_bf16x2_f32, shape_a5e8ac65)
PTXLIB_TYPED(cvt_rs_satfinite_f16x2_f32, shape_ae4732fc)
PTXLIB_TYPED(cvt_rs_satfinite_bf16x2_f32, shape_a5e8ac65)
PTXLIB_TYPED(cvt_rs_relu_f16x2_f32, shape_ae4732fc)
PTXLIB_TYPED(cvt_rs_relu_bf16x2_f32, shape_a5e8ac65)
PTXLIB_TYPED(cvt_rs_relu_satfinite_f16x2_f32, shape_ae4732fc)
PTXLIB_TYPED(cvt_rs_relu_satfinite_bf16x2_f32, shape_a5e8ac65)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
