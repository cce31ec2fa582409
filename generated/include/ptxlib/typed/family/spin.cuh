// Written by `catalog gen` as include/ptxlib/typed/family/spin.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/spin.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SPIN_CUH
#define PTXLIB_TYPED_FAMILY_SPIN_CUH

#include <ptxlib/spin.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct desired; struct expected; struct wanted; }
using shape_40833dee = shape<gives<>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_40f1ca1a = shape<gives<>, at<operand::addr, 0, true>, reg<operand::expected, false, element::bits, 8, 0, 0>, reg<operand::desired, false, element::bits, 8, 0, 0>>;
using shape_8fba47b9 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::expected, false, element::bits, 4, 0, 0>, reg<operand::desired, false, element::bits, 4, 0, 0>>;
using shape_6a2ac956 = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, 0, false>, checked>;
using shape_82be87a0 = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, 0, false>, checked>;
using shape_a64db952 = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, 0, false>, reg<operand::wanted, false, element::unsigned_integer, 8, 0>>;
using shape_1e9cb2b5 = shape<gives<held_at<0, number<element::unsigned_integer, 4, 0>>>, at<operand::addr, shared_space, false>, checked>;
using shape_b82af755 = shape<gives<held_at<0, number<element::signed_integer, 4, 0>>>, at<operand::addr, shared_space, false>, checked>;
using shape_a6f32580 = shape<gives<held_at<0, number<element::unsigned_integer, 8, 0>>>, at<operand::addr, shared_space, false>, reg<operand::wanted, false, element::unsigned_integer, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 expected, T2 desired) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, expected, desired); \
  }
PTXLIB_TYPED(atom_relaxed_gpu_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_relaxed_gpu_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_relaxed_sys_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_relaxed_sys_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_acquire_gpu_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_acquire_gpu_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_acquire_sys_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_acquire_sys_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_release_gpu_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_release_gpu_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_release_sys_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_release_sys_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_acq_rel_gpu_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_acq_rel_gpu_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_acq_rel_sys_global_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_acq_rel_sys_global_cas_b64_loop, shape_40f1ca1a)
PTXLIB_TYPED(atom_acquire_cta_shared_cas_b32_loop, shape_8fba47b9)
PTXLIB_TYPED(atom_acquire_gpu_cas_b32_loop, shape_40833dee)
PTXLIB_TYPED(atom_acquire_sys_cas_b32_loop, shape_40833dee)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::wanted, 4> wanted) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, wanted); \
  }
PTXLIB_TYPED(ld_acquire_gpu_global_u32_until_eq, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_global_u32_until_ne, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_global_u32_until_ge, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_global_s32_until_eq, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_gpu_global_s32_until_ne, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_gpu_global_s32_until_ge, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_global_u32_until_eq, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_global_u32_until_ne, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_global_u32_until_ge, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_global_s32_until_eq, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_global_s32_until_ne, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_global_s32_until_ge, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_cta_shared_u32_until_eq, shape_1e9cb2b5)
PTXLIB_TYPED(ld_acquire_cta_shared_u32_until_ne, shape_1e9cb2b5)
PTXLIB_TYPED(ld_acquire_cta_shared_u32_until_ge, shape_1e9cb2b5)
PTXLIB_TYPED(ld_acquire_cta_shared_s32_until_eq, shape_b82af755)
PTXLIB_TYPED(ld_acquire_cta_shared_s32_until_ne, shape_b82af755)
PTXLIB_TYPED(ld_acquire_cta_shared_s32_until_ge, shape_b82af755)
PTXLIB_TYPED(ld_acquire_gpu_u32_until_eq, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_u32_until_ne, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_u32_until_ge, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_gpu_s32_until_eq, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_gpu_s32_until_ne, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_gpu_s32_until_ge, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_u32_until_eq, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_u32_until_ne, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_u32_until_ge, shape_6a2ac956)
PTXLIB_TYPED(ld_acquire_sys_s32_until_eq, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_s32_until_ne, shape_82be87a0)
PTXLIB_TYPED(ld_acquire_sys_s32_until_ge, shape_82be87a0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 wanted) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, wanted); \
  }
PTXLIB_TYPED(ld_acquire_gpu_global_u64_until_eq, shape_a64db952)
PTXLIB_TYPED(ld_acquire_gpu_global_u64_until_ne, shape_a64db952)
PTXLIB_TYPED(ld_acquire_gpu_global_u64_until_ge, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_global_u64_until_eq, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_global_u64_until_ne, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_global_u64_until_ge, shape_a64db952)
PTXLIB_TYPED(ld_acquire_cta_shared_u64_until_eq, shape_a6f32580)
PTXLIB_TYPED(ld_acquire_cta_shared_u64_until_ne, shape_a6f32580)
PTXLIB_TYPED(ld_acquire_cta_shared_u64_until_ge, shape_a6f32580)
PTXLIB_TYPED(ld_acquire_gpu_u64_until_eq, shape_a64db952)
PTXLIB_TYPED(ld_acquire_gpu_u64_until_ne, shape_a64db952)
PTXLIB_TYPED(ld_acquire_gpu_u64_until_ge, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_u64_until_eq, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_u64_until_ne, shape_a64db952)
PTXLIB_TYPED(ld_acquire_sys_u64_until_ge, shape_a64db952)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
