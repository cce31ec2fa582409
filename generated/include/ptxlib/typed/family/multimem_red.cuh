// Written by `catalog gen` as include/ptxlib/typed/family/multimem_red.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/multimem_red.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MULTIMEM_RED_CUH
#define PTXLIB_TYPED_FAMILY_MULTIMEM_RED_CUH

#include <ptxlib/multimem_red.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct value; }
using shape_28690177 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_428f7d2d = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_29d523e7 = shape<gives<>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_db7cee21 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_f1b98cc1 = shape<gives<>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_6fa920ba = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_11033138 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_6b83b0b7 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_692366c5 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 2>>;
using shape_7a45a00e = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 2>>;
using shape_fbec9ffa = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 2>>;
using shape_374c5c8c = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>>;
using shape_385e2fd5 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>>;
using shape_c0ee6ec7 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>>;
using shape_7d0f85c5 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 2>>;
using shape_30cc808b = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 2>>;
using shape_941683e2 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 4>>;
using shape_a3cbb48a = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 4>>;
using shape_39ba5ff3 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 8>>;
using shape_4c6d9253 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 8>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cta_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cta_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cta_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cta_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cta_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cta_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cluster_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cluster_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cluster_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cluster_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_cluster_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_cluster_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_gpu_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_gpu_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_gpu_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_gpu_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_sys_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_sys_global_min_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_sys_global_min_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_sys_global_max_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_sys_global_max_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_gpu_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_gpu_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_relaxed_sys_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_relaxed_sys_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_gpu_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_gpu_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_release_sys_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_release_sys_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_async_release_gpu_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_async_release_gpu_global_add_s32, shape_428f7d2d)
PTXLIB_TYPED(multimem_red_async_release_sys_global_add_u32, shape_28690177)
PTXLIB_TYPED(multimem_red_async_release_sys_global_add_s32, shape_428f7d2d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cta_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_cluster_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cta_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cta_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cta_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_cta_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cta_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_cta_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cta_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cta_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cta_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cta_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cta_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cluster_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cluster_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cluster_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_cluster_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_cluster_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_cluster_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cluster_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cluster_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cluster_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_cluster_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_cluster_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_gpu_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_gpu_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_gpu_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_gpu_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_gpu_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_gpu_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_gpu_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_gpu_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_gpu_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_gpu_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_sys_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_sys_global_min_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_sys_global_min_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_sys_global_max_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_sys_global_max_s64, shape_db7cee21)
PTXLIB_TYPED(multimem_red_release_sys_global_and_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_sys_global_and_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_sys_global_or_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_sys_global_or_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_release_sys_global_xor_b32, shape_7e3a15e1)
PTXLIB_TYPED(multimem_red_release_sys_global_xor_b64, shape_d224e909)
PTXLIB_TYPED(multimem_red_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(multimem_red_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(multimem_red_global_add_f16x2, shape_11033138)
PTXLIB_TYPED(multimem_red_global_add_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_f16x2, shape_11033138)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(multimem_red_release_sys_global_add_f64, shape_f1b98cc1)
PTXLIB_TYPED(multimem_red_release_sys_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(multimem_red_release_sys_global_add_f16x2, shape_11033138)
PTXLIB_TYPED(multimem_red_release_sys_global_add_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_f16x2, shape_11033138)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_f32, shape_6fa920ba)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_f16x2, shape_11033138)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_bf16x2, shape_6b83b0b7)
PTXLIB_TYPED(multimem_red_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_relaxed_sys_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_gpu_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_release_sys_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_async_release_gpu_global_add_u64, shape_29d523e7)
PTXLIB_TYPED(multimem_red_async_release_sys_global_add_u64, shape_29d523e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v2_f32, shape_692366c5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v2_f16x2, shape_7a45a00e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v2_bf16x2, shape_fbec9ffa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_v4_f32, shape_374c5c8c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_v4_f16x2, shape_385e2fd5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(multimem_red_relaxed_sys_global_add_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(multimem_red_release_sys_global_add_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(multimem_red_relaxed_gpu_global_add_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(multimem_red_release_gpu_global_add_v4_bf16x2, shape_c0ee6ec7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v2_f16, shape_7d0f85c5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v2_bf16, shape_30cc808b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v4_f16, shape_941683e2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v4_bf16, shape_a3cbb48a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v8_f16, shape_39ba5ff3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(multimem_red_global_add_v8_bf16, shape_4c6d9253)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
