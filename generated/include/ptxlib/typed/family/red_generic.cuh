// Written by `catalog gen` as include/ptxlib/typed/family/red_generic.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/red_generic.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_RED_GENERIC_CUH
#define PTXLIB_TYPED_FAMILY_RED_GENERIC_CUH

#include <ptxlib/red_generic.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct value; }
using shape_6fa920ba = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_da63d96b = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_5063332b = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_11033138 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_6b83b0b7 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_28690177 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_428f7d2d = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_29d523e7 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_f1b98cc1 = shape<gives<>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_db7cee21 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_add_noftz_f32, shape_6fa920ba)
PTXLIB_TYPED(red_add_noftz_f16, shape_da63d96b)
PTXLIB_TYPED(red_add_noftz_bf16, shape_5063332b)
PTXLIB_TYPED(red_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(red_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_min_s64, shape_db7cee21)
PTXLIB_TYPED(red_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_max_s64, shape_db7cee21)
PTXLIB_TYPED(red_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_and_b64, shape_d224e909)
PTXLIB_TYPED(red_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_or_b64, shape_d224e909)
PTXLIB_TYPED(red_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_gpu_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_gpu_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_relaxed_sys_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_sys_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_gpu_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_gpu_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_sys_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_sys_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_gpu_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_gpu_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_sys_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_sys_or_b32, shape_7e3a15e1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_add_u32, shape_28690177)
PTXLIB_TYPED(red_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_min_u32, shape_28690177)
PTXLIB_TYPED(red_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_max_u32, shape_28690177)
PTXLIB_TYPED(red_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_inc_u32, shape_28690177)
PTXLIB_TYPED(red_dec_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_sys_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_cta_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_cta_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_cluster_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_cluster_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_gpu_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_gpu_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_sys_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_sys_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_cta_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_cta_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_cluster_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_cluster_add_s32, shape_428f7d2d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
