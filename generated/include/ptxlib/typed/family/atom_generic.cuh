// Written by `catalog gen` as include/ptxlib/typed/family/atom_generic.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/atom_generic.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ATOM_GENERIC_CUH
#define PTXLIB_TYPED_FAMILY_ATOM_GENERIC_CUH

#include <ptxlib/atom_generic.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct desired; struct expected; struct value; }
using shape_c024541c = shape<gives<number<element::f32, 4, 0>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_0a26c420 = shape<gives<number<element::f16, 2, 0>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_11b2b823 = shape<gives<number<element::bf16, 2, 0>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_56b41be7 = shape<gives<number<element::f16, 4, 0>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_38cba00a = shape<gives<number<element::bf16, 4, 0>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_1c5b4ea9 = shape<gives<number<element::f64, 8, 0>>, at<operand::addr, 0, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_80a6f6aa = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, checked>;
using shape_f4b7d323 = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, 0, true, element::signed_integer>, checked>;
using shape_f352209e = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, 0, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_45d52cb3 = shape<gives<held_at<0, number<element::signed_integer, 8, 0>>>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_f782061b = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_c71076e5 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_ed0691c6 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_90ecc54c = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 2, 0, 0>, reg<operand::desired, false, element::bits, 2, 0, 0>>;
using shape_f56d639a = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_31dbaa69 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 8, 0, 0>, reg<operand::desired, false, element::bits, 8, 0, 0>>;
using shape_34199bca = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 16, 0, 0>, reg<operand::desired, false, element::bits, 16, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_add_noftz_f32, shape_c024541c)
PTXLIB_TYPED(atom_add_noftz_f16, shape_0a26c420)
PTXLIB_TYPED(atom_add_noftz_bf16, shape_11b2b823)
PTXLIB_TYPED(atom_add_noftz_f16x2, shape_56b41be7)
PTXLIB_TYPED(atom_add_noftz_bf16x2, shape_38cba00a)
PTXLIB_TYPED(atom_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_add_f32, shape_c024541c)
PTXLIB_TYPED(atom_relaxed_sys_add_f64, shape_1c5b4ea9)
PTXLIB_TYPED(atom_relaxed_sys_min_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_min_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_sys_max_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_max_s64, shape_45d52cb3)
PTXLIB_TYPED(atom_relaxed_sys_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_and_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_or_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_xor_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_xor_b64, shape_c71076e5)
PTXLIB_TYPED(atom_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_cta_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_cta_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_cta_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_gpu_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_gpu_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_gpu_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_relaxed_sys_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_relaxed_sys_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_relaxed_sys_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_cta_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_cta_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_cta_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_gpu_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_gpu_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_sys_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acquire_sys_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_sys_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_release_cta_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_cta_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_cta_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_release_gpu_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_gpu_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_release_sys_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_release_sys_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_sys_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_cta_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_cta_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_cta_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_gpu_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_gpu_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acq_rel_sys_add_u64, shape_f352209e)
PTXLIB_TYPED(atom_acq_rel_sys_exch_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_sys_exch_b64, shape_c71076e5)
PTXLIB_TYPED(atom_acquire_gpu_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acquire_gpu_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_release_gpu_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_and_b32, shape_f782061b)
PTXLIB_TYPED(atom_acq_rel_gpu_or_b32, shape_f782061b)
PTXLIB_TYPED(atom_exch_b128, shape_ed0691c6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_min_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_min_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_max_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_max_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_dec_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_cta_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_cta_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_gpu_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_gpu_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_relaxed_sys_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_relaxed_sys_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_cta_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_cta_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_gpu_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_gpu_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_sys_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acquire_sys_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_cta_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_cta_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_gpu_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_release_sys_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_sys_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_cta_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_cta_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_gpu_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acq_rel_sys_add_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_sys_add_s32, shape_f4b7d323)
PTXLIB_TYPED(atom_acquire_gpu_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_release_gpu_inc_u32, shape_80a6f6aa)
PTXLIB_TYPED(atom_acq_rel_gpu_inc_u32, shape_80a6f6aa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, T1 expected, T2 desired) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, expected, desired); \
  }
PTXLIB_TYPED(atom_cas_b16, shape_90ecc54c)
PTXLIB_TYPED(atom_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_cas_b128, shape_34199bca)
PTXLIB_TYPED(atom_relaxed_cta_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_cta_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_relaxed_gpu_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_gpu_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_relaxed_sys_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_relaxed_sys_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_cta_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_cta_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_gpu_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_gpu_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acquire_sys_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acquire_sys_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_cta_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_cta_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_gpu_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_gpu_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_release_sys_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_release_sys_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_cta_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_cta_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_gpu_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_gpu_cas_b64, shape_31dbaa69)
PTXLIB_TYPED(atom_acq_rel_sys_cas_b32, shape_f56d639a)
PTXLIB_TYPED(atom_acq_rel_sys_cas_b64, shape_31dbaa69)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
