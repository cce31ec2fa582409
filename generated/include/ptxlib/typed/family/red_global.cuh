// Written by `catalog gen` as include/ptxlib/typed/family/red_global.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/red_global.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_RED_GLOBAL_CUH
#define PTXLIB_TYPED_FAMILY_RED_GLOBAL_CUH

#include <ptxlib/red_global.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_28690177 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_76693962 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_428f7d2d = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_9053e768 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_29d523e7 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_e6afa3fc = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_6fa920ba = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_e6af9507 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f1b98cc1 = shape<gives<>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_912b1aee = shape<gives<>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_db7cee21 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_11033138 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_061b7074 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_6b83b0b7 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_cc069412 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_da63d96b = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_5063332b = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_c36a6756 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_880200d2 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_953a85e2 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_25f825e2 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ecba0e78 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_549b46cc = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_cta_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_cta_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_release_sys_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_cluster_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_global_min_u32, shape_28690177)
PTXLIB_TYPED(red_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_global_max_u32, shape_28690177)
PTXLIB_TYPED(red_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_global_inc_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_gpu_global_min_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_gpu_global_max_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_gpu_global_inc_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_sys_global_min_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_sys_global_max_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_sys_global_inc_u32, shape_28690177)
PTXLIB_TYPED(red_release_gpu_global_min_u32, shape_28690177)
PTXLIB_TYPED(red_release_gpu_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_gpu_global_max_u32, shape_28690177)
PTXLIB_TYPED(red_release_gpu_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_gpu_global_inc_u32, shape_28690177)
PTXLIB_TYPED(red_release_sys_global_min_u32, shape_28690177)
PTXLIB_TYPED(red_release_sys_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_sys_global_max_u32, shape_28690177)
PTXLIB_TYPED(red_release_sys_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(red_release_sys_global_inc_u32, shape_28690177)
PTXLIB_TYPED(red_global_dec_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_gpu_global_dec_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_sys_global_dec_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_cta_global_add_u32, shape_28690177)
PTXLIB_TYPED(red_relaxed_cta_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(red_relaxed_cluster_global_add_u32, shape_28690177)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(red_global_add_u32_guarded, shape_76693962)
PTXLIB_TYPED(red_global_add_s32_guarded, shape_9053e768)
PTXLIB_TYPED(red_release_cta_global_add_u32_guarded, shape_76693962)
PTXLIB_TYPED(red_release_cta_global_add_s32_guarded, shape_9053e768)
PTXLIB_TYPED(red_release_gpu_global_add_u32_guarded, shape_76693962)
PTXLIB_TYPED(red_release_gpu_global_add_s32_guarded, shape_9053e768)
PTXLIB_TYPED(red_release_sys_global_add_u32_guarded, shape_76693962)
PTXLIB_TYPED(red_release_sys_global_add_s32_guarded, shape_9053e768)
PTXLIB_TYPED(red_release_cluster_global_add_u32_guarded, shape_76693962)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(red_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_global_and_b64, shape_d224e909)
PTXLIB_TYPED(red_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_global_or_b64, shape_d224e909)
PTXLIB_TYPED(red_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_gpu_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_relaxed_gpu_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_gpu_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_gpu_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_gpu_global_and_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_gpu_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_gpu_global_or_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_gpu_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_gpu_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_sys_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_relaxed_sys_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_sys_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_sys_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_sys_global_and_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_sys_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_sys_global_or_b64, shape_d224e909)
PTXLIB_TYPED(red_relaxed_sys_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_relaxed_sys_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_release_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_gpu_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_gpu_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_gpu_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_gpu_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_gpu_global_and_b64, shape_d224e909)
PTXLIB_TYPED(red_release_gpu_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_gpu_global_or_b64, shape_d224e909)
PTXLIB_TYPED(red_release_gpu_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_gpu_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_release_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_sys_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_sys_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_sys_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_sys_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_sys_global_and_b64, shape_d224e909)
PTXLIB_TYPED(red_release_sys_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_sys_global_or_b64, shape_d224e909)
PTXLIB_TYPED(red_release_sys_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(red_release_sys_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(red_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(red_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(red_relaxed_gpu_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(red_relaxed_gpu_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(red_relaxed_gpu_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(red_relaxed_sys_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(red_relaxed_sys_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(red_relaxed_sys_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(red_relaxed_cta_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_relaxed_cta_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_release_cta_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(red_release_cta_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(red_global_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_global_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_global_add_noftz_f32, shape_6fa920ba)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_release_sys_global_add_noftz_f16x2, shape_11033138)
PTXLIB_TYPED(red_release_sys_global_add_noftz_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(red_global_add_noftz_f16, shape_da63d96b)
PTXLIB_TYPED(red_global_add_noftz_bf16, shape_5063332b)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_f16, shape_da63d96b)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_bf16, shape_5063332b)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_f16, shape_da63d96b)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_bf16, shape_5063332b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(red_global_add_u64_guarded, shape_e6afa3fc)
PTXLIB_TYPED(red_global_add_f32_guarded, shape_e6af9507)
PTXLIB_TYPED(red_global_add_f64_guarded, shape_912b1aee)
PTXLIB_TYPED(red_global_add_noftz_f16x2_guarded, shape_061b7074)
PTXLIB_TYPED(red_global_add_noftz_bf16x2_guarded, shape_cc069412)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_L2_cache_hint_u32, shape_c36a6756)
PTXLIB_TYPED(red_global_add_L2_cache_hint_s32, shape_880200d2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_L2_cache_hint_u64, shape_953a85e2)
PTXLIB_TYPED(red_global_add_L2_cache_hint_f32, shape_25f825e2)
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_f16x2, shape_ecba0e78)
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_bf16x2, shape_549b46cc)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
