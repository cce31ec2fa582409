// Written by `catalog gen` as include/ptxlib/typed/family/atom_global.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/atom_global.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ATOM_GLOBAL_CUH
#define PTXLIB_TYPED_FAMILY_ATOM_GLOBAL_CUH

#include <ptxlib/atom_global.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct desired; struct expected; struct guard; struct old; struct policy; struct value; }
using shape_80a6f6aa = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_fa1f0891 = shape<gives<>, reg<operand::old, true, element::unsigned_integer, 4, 0>, at<operand::addr, 0, true, element::unsigned_integer>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f4b7d323 = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_2896b6bf = shape<gives<>, reg<operand::old, true, element::signed_integer, 4, 0>, at<operand::addr, 0, true, element::signed_integer>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f352209e = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_a7fcad7a = shape<gives<>, reg<operand::old, true, element::unsigned_integer, 8, 0>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_c024541c = shape<gives<number<element::f32, 4, 0>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_21192f70 = shape<gives<>, reg<operand::old, true, element::f32, 4, 0>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_1c5b4ea9 = shape<gives<number<element::f64, 8, 0>>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_3825876e = shape<gives<>, reg<operand::old, true, element::f64, 8, 0>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f782061b = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_c71076e5 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_45d52cb3 = shape<gives<held_at<0, number<element::signed_integer, 8, 0>>>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_ed0691c6 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_0a26c420 = shape<gives<number<element::f16, 2, 0>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_11b2b823 = shape<gives<number<element::bf16, 2, 0>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_56b41be7 = shape<gives<number<element::f16, 4, 0>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_38cba00a = shape<gives<number<element::bf16, 4, 0>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_5c23821d = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_940b1bad = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, 0, true, element::signed_integer>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_2761c9b6 = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_30c2bbc2 = shape<gives<number<element::f32, 4, 0>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9cdc1dfa = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_edbd4758 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_6bd15ffb = shape<gives<number<element::f16, 4, 0>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9b5b4f50 = shape<gives<number<element::bf16, 4, 0>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_90ecc54c = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 2, 0, 0>, reg<operand::desired, false, element::bits, 2, 0, 0>>;
using shape_f56d639a = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_31dbaa69 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 8, 0, 0>, reg<operand::desired, false, element::bits, 8, 0, 0>>;
using shape_34199bca = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 16, 0, 0>, reg<operand::desired, false, element::bits, 16, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_gpu_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_gpu_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_gpu_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_gpu_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_gpu_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_gpu_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_sys_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_sys_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_sys_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_gpu_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_gpu_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_gpu_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_sys_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_sys_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_sys_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_gpu_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_gpu_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_gpu_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_sys_global_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_global_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_sys_global_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_global_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_sys_global_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_global_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_cta_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_cta_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_cluster_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_cta_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_cta_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_cluster_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_cta_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_cta_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_cluster_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_cta_global_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_cta_global_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_cluster_global_add_u32, shape_80a6f6aa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0&& old, T1 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(old), addr, value, guard); \
  }
PTXLIB_TYPED(atom_global_add_u32_guarded, shape_fa1f0891)
PTXLIB_TYPED(atom_global_add_s32_guarded, shape_2896b6bf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_global_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_relaxed_gpu_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_gpu_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_gpu_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_gpu_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_gpu_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_relaxed_sys_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_gpu_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_gpu_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acquire_gpu_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_sys_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_sys_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acquire_sys_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_sys_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_sys_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_sys_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_sys_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_release_gpu_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_gpu_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_release_gpu_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_release_sys_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_sys_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_release_sys_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_sys_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_sys_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_sys_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_sys_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acq_rel_gpu_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_sys_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_sys_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acq_rel_sys_global_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_sys_global_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_sys_global_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_sys_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_sys_global_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_global_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_global_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_global_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_global_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_global_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_global_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_global_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_global_exch_b128, shape_ed0691c6)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_relaxed_gpu_global_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_gpu_global_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_gpu_global_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_gpu_global_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_gpu_global_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_gpu_global_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_gpu_global_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_gpu_global_exch_b128, shape_ed0691c6)
PTXLIB_TYPED(atom_relaxed_sys_global_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_relaxed_sys_global_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_global_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_sys_global_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_global_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_sys_global_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_global_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_global_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_global_exch_b128, shape_ed0691c6)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_acq_rel_gpu_global_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_gpu_global_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_acq_rel_gpu_global_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_gpu_global_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_acq_rel_gpu_global_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_gpu_global_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_gpu_global_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_gpu_global_exch_b128, shape_ed0691c6)
PTXLIB_TYPED(atom_acq_rel_sys_global_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_acq_rel_sys_global_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_sys_global_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_acq_rel_sys_global_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_sys_global_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_acq_rel_sys_global_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_sys_global_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_sys_global_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_sys_global_exch_b128, shape_ed0691c6)
PTXLIB_TYPED(atom_relaxed_cta_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_cta_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_relaxed_cta_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_cta_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_cta_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acquire_cta_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_cta_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_cta_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_release_cta_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_cta_global_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_cta_global_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_acq_rel_cta_global_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_global_add_noftz_f32, shape_c024541c)
PTXLIB_TYPED(atom_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_global_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_relaxed_sys_global_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_relaxed_sys_global_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_relaxed_sys_global_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_relaxed_sys_global_add_noftz_bf16x2, shape_38cba00a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& old, T1 addr, T2 value, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(old), addr, value, guard); \
  }
PTXLIB_TYPED(atom_global_add_u64_guarded, shape_a7fcad7a)
PTXLIB_TYPED(atom_global_add_f32_guarded, shape_21192f70)
PTXLIB_TYPED(atom_global_add_f64_guarded, shape_3825876e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, T2> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(atom_global_add_L2_cache_hint_u32, shape_5c23821d)
PTXLIB_TYPED(atom_global_add_L2_cache_hint_s32, shape_940b1bad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, T1 value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(atom_global_add_L2_cache_hint_u64, shape_2761c9b6)
PTXLIB_TYPED(atom_global_add_L2_cache_hint_f32, shape_30c2bbc2)
PTXLIB_TYPED(atom_global_exch_L2_cache_hint_b32, shape_9cdc1dfa)
PTXLIB_TYPED(atom_global_exch_L2_cache_hint_b64, shape_edbd4758)
PTXLIB_TYPED(atom_global_add_noftz_L2_cache_hint_f16x2, shape_6bd15ffb)
PTXLIB_TYPED(atom_global_add_noftz_L2_cache_hint_bf16x2, shape_9b5b4f50)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, T1 expected, T2 desired) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, expected, desired); \
  }
PTXLIB_TYPED(atom_global_cas_b16, shape_90ecc54c)
PTXLIB_TYPED(atom_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_relaxed_gpu_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_gpu_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_relaxed_gpu_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_relaxed_sys_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_sys_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_relaxed_sys_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_acquire_gpu_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_gpu_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_gpu_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_acquire_sys_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_sys_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_sys_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_release_gpu_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_gpu_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_gpu_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_release_sys_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_sys_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_sys_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_acq_rel_gpu_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_gpu_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_gpu_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_acq_rel_sys_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_sys_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_sys_global_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_relaxed_cta_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_cta_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_relaxed_cluster_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_cta_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_cta_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_cluster_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_cta_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_cta_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_cluster_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_cta_global_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_cta_global_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_cluster_global_cas_b32, shape_f56d639a)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
