// Written by `catalog gen` as include/ptxlib/typed/family/red_shared.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/red_shared.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_RED_SHARED_CUH
#define PTXLIB_TYPED_FAMILY_RED_SHARED_CUH

#include <ptxlib/red_shared.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct value; }
using shape_2b62100b = shape<gives<>, at<operand::addr, shared_space, true, element::unsigned_integer>, checked>;
using shape_4e8973f6 = shape<gives<>, at<operand::addr, shared_space, true, element::signed_integer>, checked>;
using shape_5f05287a = shape<gives<>, at<operand::addr, shared_space, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_dadef4a9 = shape<gives<>, at<operand::addr, shared_space, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_fae7222c = shape<gives<>, at<operand::addr, shared_space, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_3731f4b4 = shape<gives<>, at<operand::addr, shared_space, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_08d8a6a5 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_f3e7ef11 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_61bd46b4 = shape<gives<>, at<operand::addr, shared_space, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_22731520 = shape<gives<>, at<operand::addr, shared_space, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_febacf14 = shape<gives<>, at<operand::addr, shared_space, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_6de84142 = shape<gives<>, at<operand::addr, shared_space, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_273d11a2 = shape<gives<>, at<operand::addr, cluster_space, true, element::unsigned_integer>, checked>;
using shape_e4c0d7d8 = shape<gives<>, at<operand::addr, cluster_space, true, element::signed_integer>, checked>;
using shape_22a83da0 = shape<gives<>, at<operand::addr, cluster_space, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_5c855941 = shape<gives<>, at<operand::addr, cluster_space, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_c1b90050 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_shared_add_u32, shape_2b62100b)
PTXLIB_TYPED(red_shared_add_s32, shape_4e8973f6)
PTXLIB_TYPED(red_shared_min_u32, shape_2b62100b)
PTXLIB_TYPED(red_shared_min_s32, shape_4e8973f6)
PTXLIB_TYPED(red_shared_max_u32, shape_2b62100b)
PTXLIB_TYPED(red_shared_max_s32, shape_4e8973f6)
PTXLIB_TYPED(red_shared_inc_u32, shape_2b62100b)
PTXLIB_TYPED(red_shared_dec_u32, shape_2b62100b)
PTXLIB_TYPED(red_relaxed_cta_shared_min_u32, shape_2b62100b)
PTXLIB_TYPED(red_relaxed_cta_shared_min_s32, shape_4e8973f6)
PTXLIB_TYPED(red_relaxed_cta_shared_max_u32, shape_2b62100b)
PTXLIB_TYPED(red_relaxed_cta_shared_max_s32, shape_4e8973f6)
PTXLIB_TYPED(red_relaxed_cta_shared_add_u32, shape_2b62100b)
PTXLIB_TYPED(red_relaxed_cta_shared_add_s32, shape_4e8973f6)
PTXLIB_TYPED(red_relaxed_cluster_shared_add_u32, shape_2b62100b)
PTXLIB_TYPED(red_release_cta_shared_add_u32, shape_2b62100b)
PTXLIB_TYPED(red_release_cta_shared_add_s32, shape_4e8973f6)
PTXLIB_TYPED(red_release_cluster_shared_add_u32, shape_2b62100b)
PTXLIB_TYPED(red_shared_cluster_add_u32, shape_273d11a2)
PTXLIB_TYPED(red_shared_cluster_add_s32, shape_e4c0d7d8)
PTXLIB_TYPED(red_shared_cluster_min_u32, shape_273d11a2)
PTXLIB_TYPED(red_shared_cluster_min_s32, shape_e4c0d7d8)
PTXLIB_TYPED(red_shared_cluster_max_u32, shape_273d11a2)
PTXLIB_TYPED(red_shared_cluster_max_s32, shape_e4c0d7d8)
PTXLIB_TYPED(red_shared_cluster_inc_u32, shape_273d11a2)
PTXLIB_TYPED(red_shared_cluster_dec_u32, shape_273d11a2)
PTXLIB_TYPED(red_relaxed_cluster_shared_cluster_add_u32, shape_273d11a2)
PTXLIB_TYPED(red_relaxed_cluster_shared_cluster_add_s32, shape_e4c0d7d8)
PTXLIB_TYPED(red_release_cluster_shared_cluster_add_u32, shape_273d11a2)
PTXLIB_TYPED(red_release_cluster_shared_cluster_add_s32, shape_e4c0d7d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_shared_add_u64, shape_5f05287a)
PTXLIB_TYPED(red_shared_add_f32, shape_dadef4a9)
PTXLIB_TYPED(red_shared_add_f64, shape_fae7222c)
PTXLIB_TYPED(red_shared_min_u64, shape_5f05287a)
PTXLIB_TYPED(red_shared_min_s64, shape_3731f4b4)
PTXLIB_TYPED(red_shared_max_u64, shape_5f05287a)
PTXLIB_TYPED(red_shared_max_s64, shape_3731f4b4)
PTXLIB_TYPED(red_shared_and_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_shared_and_b64, shape_f3e7ef11)
PTXLIB_TYPED(red_shared_or_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_shared_or_b64, shape_f3e7ef11)
PTXLIB_TYPED(red_shared_xor_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_shared_xor_b64, shape_f3e7ef11)
PTXLIB_TYPED(red_relaxed_cta_shared_add_u64, shape_5f05287a)
PTXLIB_TYPED(red_relaxed_cta_shared_add_f32, shape_dadef4a9)
PTXLIB_TYPED(red_relaxed_cta_shared_and_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_relaxed_cta_shared_or_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_release_cta_shared_and_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_release_cta_shared_or_b32, shape_08d8a6a5)
PTXLIB_TYPED(red_shared_add_noftz_f16, shape_61bd46b4)
PTXLIB_TYPED(red_shared_add_noftz_bf16, shape_22731520)
PTXLIB_TYPED(red_shared_add_noftz_f16x2, shape_febacf14)
PTXLIB_TYPED(red_shared_add_noftz_bf16x2, shape_6de84142)
PTXLIB_TYPED(red_shared_cluster_add_u64, shape_22a83da0)
PTXLIB_TYPED(red_shared_cluster_add_f32, shape_5c855941)
PTXLIB_TYPED(red_shared_cluster_and_b32, shape_c1b90050)
PTXLIB_TYPED(red_shared_cluster_or_b32, shape_c1b90050)
PTXLIB_TYPED(red_shared_cluster_xor_b32, shape_c1b90050)
PTXLIB_TYPED(red_relaxed_cluster_shared_cluster_add_f32, shape_5c855941)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
