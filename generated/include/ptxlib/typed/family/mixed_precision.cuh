// Written by `catalog gen` as include/ptxlib/typed/family/mixed_precision.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mixed_precision.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MIXED_PRECISION_CUH
#define PTXLIB_TYPED_FAMILY_MIXED_PRECISION_CUH

#include <ptxlib/mixed_precision.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_16df74a2 = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_d293253a = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_c020393a = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_e6dfa46f = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_c78ad0d2 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f32, 8, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_331ef349 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::f32, 8, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_ceccf61a = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_9a25d1cf = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>, reg<operand::c, false, element::f32, 4, 0>>;
using shape_4235e33f = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f32, 8, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_45f74233 = shape<gives<number<element::f32, 8, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::f32, 8, 0>, reg<operand::c, false, element::f32, 8, 0>>;
using shape_f16af34a = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::c, false, element::f16, 4, 0>>;
using shape_a6833fec = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::c, false, element::bf16, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, c); \
  }
PTXLIB_TYPED(add_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rn_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rn_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rn_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rn_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rz_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rz_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rz_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rz_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rm_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rm_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rm_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rm_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rp_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rp_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_rp_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(add_rp_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rn_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rn_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rn_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rn_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rz_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rz_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rz_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rz_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rm_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rm_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rm_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rm_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rp_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rp_f32_bf16, shape_d293253a)
PTXLIB_TYPED(sub_rp_sat_f32_f16, shape_16df74a2)
PTXLIB_TYPED(sub_rp_sat_f32_bf16, shape_d293253a)
PTXLIB_TYPED(add_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(add_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(add_rn_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(add_rn_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(add_rz_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(add_rz_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(add_rm_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(add_rm_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(add_rp_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(add_rp_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(sub_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(sub_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(sub_rn_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(sub_rn_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(sub_rz_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(sub_rz_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(sub_rm_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(sub_rm_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(sub_rp_f32x2_f16x2_f32x2, shape_c020393a)
PTXLIB_TYPED(sub_rp_f32x2_bf16x2_f32x2, shape_e6dfa46f)
PTXLIB_TYPED(add_rz_ftz_f16x2_f32x2_f32x2, shape_c78ad0d2)
PTXLIB_TYPED(add_rz_bf16x2_f32x2_f32x2, shape_331ef349)
PTXLIB_TYPED(sub_rz_ftz_f16x2_f32x2_f32x2, shape_c78ad0d2)
PTXLIB_TYPED(sub_rz_bf16x2_f32x2_f32x2, shape_331ef349)
PTXLIB_TYPED(mul_ftz_rz_f16x2_f32x2_f32x2, shape_c78ad0d2)
PTXLIB_TYPED(mul_rz_bf16x2_f32x2_f32x2, shape_331ef349)
PTXLIB_TYPED(mul_bf16x2_bf16x2_f16x2, shape_f16af34a)
PTXLIB_TYPED(mul_f16x2_f16x2_bf16x2, shape_a6833fec)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(fma_rn_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rn_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rn_sat_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rn_sat_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rz_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rz_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rz_sat_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rz_sat_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rm_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rm_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rm_sat_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rm_sat_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rp_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rp_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rp_sat_f32_f16, shape_ceccf61a)
PTXLIB_TYPED(fma_rp_sat_f32_bf16, shape_9a25d1cf)
PTXLIB_TYPED(fma_rn_f32x2_f16x2_f32x2_f32x2, shape_4235e33f)
PTXLIB_TYPED(fma_rn_f32x2_bf16x2_f32x2_f32x2, shape_45f74233)
PTXLIB_TYPED(fma_rz_f32x2_f16x2_f32x2_f32x2, shape_4235e33f)
PTXLIB_TYPED(fma_rz_f32x2_bf16x2_f32x2_f32x2, shape_45f74233)
PTXLIB_TYPED(fma_rm_f32x2_f16x2_f32x2_f32x2, shape_4235e33f)
PTXLIB_TYPED(fma_rm_f32x2_bf16x2_f32x2_f32x2, shape_45f74233)
PTXLIB_TYPED(fma_rp_f32x2_f16x2_f32x2_f32x2, shape_4235e33f)
PTXLIB_TYPED(fma_rp_f32x2_bf16x2_f32x2_f32x2, shape_45f74233)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
