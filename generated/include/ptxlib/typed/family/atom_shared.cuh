// Written by `catalog gen` as include/ptxlib/typed/family/atom_shared.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/atom_shared.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ATOM_SHARED_CUH
#define PTXLIB_TYPED_FAMILY_ATOM_SHARED_CUH

#include <ptxlib/atom_shared.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct desired; struct expected; struct value; }
using shape_ffdba3d2 = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, shared_space, true, element::unsigned_integer>, checked>;
using shape_33ea2e48 = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, shared_space, true, element::signed_integer>, checked>;
using shape_52975883 = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, shared_space, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_f5d79bce = shape<gives<number<element::f32, 4, 0>>, at<operand::addr, shared_space, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_cb7942c9 = shape<gives<number<element::f64, 8, 0>>, at<operand::addr, shared_space, true, element::f64>, reg<operand::value, false, element::f64, 8, 0>>;
using shape_ace49396 = shape<gives<held_at<0, number<element::signed_integer, 8, 0>>>, at<operand::addr, shared_space, true, element::signed_integer>, reg<operand::value, false, element::signed_integer, 8, 0>>;
using shape_59771f5e = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_fd8b51fc = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_67a1f711 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_56dfda00 = shape<gives<number<element::f16, 2, 0>>, at<operand::addr, shared_space, true, element::f16>, reg<operand::value, false, element::f16, 2, 0>>;
using shape_e9d73c3a = shape<gives<number<element::bf16, 2, 0>>, at<operand::addr, shared_space, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 0>>;
using shape_ac65c56d = shape<gives<number<element::f16, 4, 0>>, at<operand::addr, shared_space, true, element::f16>, reg<operand::value, false, element::f16, 4, 0>>;
using shape_c99d38d6 = shape<gives<number<element::bf16, 4, 0>>, at<operand::addr, shared_space, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 0>>;
using shape_d2617e57 = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, cluster_space, true, element::unsigned_integer>, checked>;
using shape_18dcca7c = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, cluster_space, true, element::signed_integer>, checked>;
using shape_078f2606 = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, cluster_space, true, element::unsigned_integer>, reg<operand::value, false, element::unsigned_integer, 8, 0>>;
using shape_379244b4 = shape<gives<number<element::f32, 4, 0>>, at<operand::addr, cluster_space, true, element::f32>, reg<operand::value, false, element::f32, 4, 0>>;
using shape_511bf186 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_239d30b8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, shared_space, true>, reg<operand::expected, false, element::bits, 2, 0, 0>, reg<operand::desired, false, element::bits, 2, 0, 0>>;
using shape_ccb62342 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, shared_space, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_fca5c68f = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, shared_space, true>, reg<operand::expected, false, element::bits, 8, 0, 0>, reg<operand::desired, false, element::bits, 8, 0, 0>>;
using shape_bfe482b3 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, shared_space, true>, reg<operand::expected, false, element::bits, 16, 0, 0>, reg<operand::desired, false, element::bits, 16, 0, 0>>;
using shape_e6c2cdbf = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, cluster_space, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_ad52b420 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, cluster_space, true>, reg<operand::expected, false, element::bits, 8, 0, 0>, reg<operand::desired, false, element::bits, 8, 0, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::value, 4> value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_shared_add_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_shared_min_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_shared_min_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_shared_max_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_shared_max_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_shared_inc_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_shared_dec_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_relaxed_cta_shared_min_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_relaxed_cta_shared_min_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_relaxed_cta_shared_max_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_relaxed_cta_shared_max_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_relaxed_cta_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_relaxed_cta_shared_add_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_relaxed_cta_shared_inc_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acquire_cta_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acquire_cta_shared_add_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_acquire_cta_shared_inc_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_release_cta_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_release_cta_shared_add_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_release_cta_shared_inc_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acq_rel_cta_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acq_rel_cta_shared_add_s32, shape_33ea2e48)
PTXLIB_TYPED(atom_acq_rel_cta_shared_inc_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_relaxed_cluster_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acquire_cluster_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_release_cluster_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_acq_rel_cluster_shared_add_u32, shape_ffdba3d2)
PTXLIB_TYPED(atom_shared_cluster_add_u32, shape_d2617e57)
PTXLIB_TYPED(atom_shared_cluster_add_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_shared_cluster_min_u32, shape_d2617e57)
PTXLIB_TYPED(atom_shared_cluster_min_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_shared_cluster_max_u32, shape_d2617e57)
PTXLIB_TYPED(atom_shared_cluster_max_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_shared_cluster_inc_u32, shape_d2617e57)
PTXLIB_TYPED(atom_shared_cluster_dec_u32, shape_d2617e57)
PTXLIB_TYPED(atom_relaxed_cluster_shared_cluster_add_u32, shape_d2617e57)
PTXLIB_TYPED(atom_relaxed_cluster_shared_cluster_add_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_acquire_cluster_shared_cluster_add_u32, shape_d2617e57)
PTXLIB_TYPED(atom_acquire_cluster_shared_cluster_add_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_release_cluster_shared_cluster_add_u32, shape_d2617e57)
PTXLIB_TYPED(atom_release_cluster_shared_cluster_add_s32, shape_18dcca7c)
PTXLIB_TYPED(atom_acq_rel_cluster_shared_cluster_add_u32, shape_d2617e57)
PTXLIB_TYPED(atom_acq_rel_cluster_shared_cluster_add_s32, shape_18dcca7c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_shared_add_u64, shape_52975883)
PTXLIB_TYPED(atom_shared_add_f32, shape_f5d79bce)
PTXLIB_TYPED(atom_shared_add_f64, shape_cb7942c9)
PTXLIB_TYPED(atom_shared_min_u64, shape_52975883)
PTXLIB_TYPED(atom_shared_min_s64, shape_ace49396)
PTXLIB_TYPED(atom_shared_max_u64, shape_52975883)
PTXLIB_TYPED(atom_shared_max_s64, shape_ace49396)
PTXLIB_TYPED(atom_shared_and_b32, shape_59771f5e)
PTXLIB_TYPED(atom_shared_and_b64, shape_fd8b51fc)
PTXLIB_TYPED(atom_shared_or_b32, shape_59771f5e)
PTXLIB_TYPED(atom_shared_or_b64, shape_fd8b51fc)
PTXLIB_TYPED(atom_shared_xor_b32, shape_59771f5e)
PTXLIB_TYPED(atom_shared_xor_b64, shape_fd8b51fc)
PTXLIB_TYPED(atom_shared_exch_b32, shape_59771f5e)
PTXLIB_TYPED(atom_shared_exch_b64, shape_fd8b51fc)
PTXLIB_TYPED(atom_shared_exch_b128, shape_67a1f711)
PTXLIB_TYPED(atom_relaxed_cta_shared_add_u64, shape_52975883)
PTXLIB_TYPED(atom_relaxed_cta_shared_add_f32, shape_f5d79bce)
PTXLIB_TYPED(atom_relaxed_cta_shared_and_b32, shape_59771f5e)
PTXLIB_TYPED(atom_relaxed_cta_shared_or_b32, shape_59771f5e)
PTXLIB_TYPED(atom_relaxed_cta_shared_exch_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acquire_cta_shared_and_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acquire_cta_shared_or_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acquire_cta_shared_exch_b32, shape_59771f5e)
PTXLIB_TYPED(atom_release_cta_shared_and_b32, shape_59771f5e)
PTXLIB_TYPED(atom_release_cta_shared_or_b32, shape_59771f5e)
PTXLIB_TYPED(atom_release_cta_shared_exch_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acq_rel_cta_shared_and_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acq_rel_cta_shared_or_b32, shape_59771f5e)
PTXLIB_TYPED(atom_acq_rel_cta_shared_exch_b32, shape_59771f5e)
PTXLIB_TYPED(atom_shared_add_noftz_f16, shape_56dfda00)
PTXLIB_TYPED(atom_shared_add_noftz_bf16, shape_e9d73c3a)
PTXLIB_TYPED(atom_shared_add_noftz_f16x2, shape_ac65c56d)
PTXLIB_TYPED(atom_shared_add_noftz_bf16x2, shape_c99d38d6)
PTXLIB_TYPED(atom_shared_cluster_add_u64, shape_078f2606)
PTXLIB_TYPED(atom_shared_cluster_add_f32, shape_379244b4)
PTXLIB_TYPED(atom_shared_cluster_and_b32, shape_511bf186)
PTXLIB_TYPED(atom_shared_cluster_or_b32, shape_511bf186)
PTXLIB_TYPED(atom_shared_cluster_xor_b32, shape_511bf186)
PTXLIB_TYPED(atom_shared_cluster_exch_b32, shape_511bf186)
PTXLIB_TYPED(atom_relaxed_cluster_shared_cluster_add_f32, shape_379244b4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, T1 expected, T2 desired) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, expected, desired); \
  }
PTXLIB_TYPED(atom_shared_cas_b16, shape_239d30b8)
PTXLIB_TYPED(atom_shared_cas_b32, shape_ccb62342)
PTXLIB_TYPED(atom_shared_cas_b64, shape_fca5c68f)
PTXLIB_TYPED(atom_shared_cas_b128, shape_bfe482b3)
PTXLIB_TYPED(atom_relaxed_cta_shared_cas_b32, shape_ccb62342)
PTXLIB_TYPED(atom_relaxed_cta_shared_cas_b64, shape_fca5c68f)
PTXLIB_TYPED(atom_acquire_cta_shared_cas_b32, shape_ccb62342)
PTXLIB_TYPED(atom_acquire_cta_shared_cas_b64, shape_fca5c68f)
PTXLIB_TYPED(atom_release_cta_shared_cas_b32, shape_ccb62342)
PTXLIB_TYPED(atom_release_cta_shared_cas_b64, shape_fca5c68f)
PTXLIB_TYPED(atom_acq_rel_cta_shared_cas_b32, shape_ccb62342)
PTXLIB_TYPED(atom_acq_rel_cta_shared_cas_b64, shape_fca5c68f)
PTXLIB_TYPED(atom_shared_cluster_cas_b32, shape_e6c2cdbf)
PTXLIB_TYPED(atom_shared_cluster_cas_b64, shape_ad52b420)
PTXLIB_TYPED(atom_relaxed_cluster_shared_cluster_cas_b32, shape_e6c2cdbf)
PTXLIB_TYPED(atom_acquire_cluster_shared_cluster_cas_b32, shape_e6c2cdbf)
PTXLIB_TYPED(atom_release_cluster_shared_cluster_cas_b32, shape_e6c2cdbf)
PTXLIB_TYPED(atom_acq_rel_cluster_shared_cluster_cas_b32, shape_e6c2cdbf)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
