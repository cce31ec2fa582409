// Written by `catalog gen` as include/ptxlib/typed/family/approx.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/approx.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_APPROX_CUH
#define PTXLIB_TYPED_FAMILY_APPROX_CUH

#include <ptxlib/approx.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; }
using shape_34a770ae = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_64859ced = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>>;
using shape_877695da = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::f64, 8, 0>>;
using shape_b4035a74 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>>;
using shape_515507dd = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>>;
using shape_9ab8edd2 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>>;
using shape_f78d4bc7 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(div_approx_f32, shape_34a770ae)
PTXLIB_TYPED(div_approx_ftz_f32, shape_34a770ae)
PTXLIB_TYPED(div_full_f32, shape_34a770ae)
PTXLIB_TYPED(div_full_ftz_f32, shape_34a770ae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(rcp_approx_f32, shape_64859ced)
PTXLIB_TYPED(rcp_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rcp_approx_ftz_f64, shape_877695da)
PTXLIB_TYPED(sqrt_approx_f32, shape_64859ced)
PTXLIB_TYPED(sqrt_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rsqrt_approx_f32, shape_64859ced)
PTXLIB_TYPED(rsqrt_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(rsqrt_approx_f64, shape_877695da)
PTXLIB_TYPED(rsqrt_approx_ftz_f64, shape_877695da)
PTXLIB_TYPED(sin_approx_f32, shape_64859ced)
PTXLIB_TYPED(sin_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(cos_approx_f32, shape_64859ced)
PTXLIB_TYPED(cos_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(lg2_approx_f32, shape_64859ced)
PTXLIB_TYPED(lg2_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(ex2_approx_f32, shape_64859ced)
PTXLIB_TYPED(ex2_approx_ftz_f32, shape_64859ced)
PTXLIB_TYPED(tanh_approx_f32, shape_64859ced)
PTXLIB_TYPED(tanh_approx_f16, shape_b4035a74)
PTXLIB_TYPED(tanh_approx_f16x2, shape_515507dd)
PTXLIB_TYPED(tanh_approx_bf16, shape_9ab8edd2)
PTXLIB_TYPED(tanh_approx_bf16x2, shape_f78d4bc7)
PTXLIB_TYPED(ex2_approx_f16, shape_b4035a74)
PTXLIB_TYPED(ex2_approx_f16x2, shape_515507dd)
PTXLIB_TYPED(ex2_approx_ftz_bf16, shape_9ab8edd2)
PTXLIB_TYPED(ex2_approx_ftz_bf16x2, shape_f78d4bc7)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
