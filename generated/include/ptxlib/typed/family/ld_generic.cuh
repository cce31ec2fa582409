// Written by `catalog gen` as include/ptxlib/typed/family/ld_generic.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_generic.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_GENERIC_CUH
#define PTXLIB_TYPED_FAMILY_LD_GENERIC_CUH

#include <ptxlib/ld_generic.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_3b0f36d6 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>>;
using shape_f4b63ad8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>>;
using shape_2a314a30 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>>;
using shape_5cd3c9a2 = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_ee33b8e1 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>>;
using shape_95044590 = shape<gives<>, reg<operand::value, true, element::bits, 8, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_ad553b3a = shape<gives<number<element::signed_integer, 4, 0>>, at<operand::addr, 0, false>>;
using shape_638cc074 = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, 0, false>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
using shape_9942243f = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, 0, false>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_b5ab5f66 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_df8d8a2b = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>>;
using shape_6757ff24 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>>;
using shape_5a013346 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b773174a = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_b32, shape_2a314a30)
PTXLIB_TYPED(ld_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_b128, shape_5d186375)
PTXLIB_TYPED(ld_s8, shape_ad553b3a)
PTXLIB_TYPED(ld_s16, shape_ad553b3a)
PTXLIB_TYPED(ld_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_L1_evict_first_b32, shape_2a314a30)
PTXLIB_TYPED(ld_L1_evict_first_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_L1_evict_last_b32, shape_2a314a30)
PTXLIB_TYPED(ld_L1_evict_last_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_L1_no_allocate_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_L1_no_allocate_b32, shape_2a314a30)
PTXLIB_TYPED(ld_L1_no_allocate_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_L1_no_allocate_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_L1_no_allocate_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_L1_no_allocate_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_relaxed_cta_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_relaxed_cta_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_relaxed_cta_b32, shape_2a314a30)
PTXLIB_TYPED(ld_relaxed_cta_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_relaxed_cta_b128, shape_5d186375)
PTXLIB_TYPED(ld_relaxed_cta_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_relaxed_cta_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_relaxed_cta_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_relaxed_gpu_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_relaxed_gpu_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_relaxed_gpu_b32, shape_2a314a30)
PTXLIB_TYPED(ld_relaxed_gpu_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_relaxed_gpu_b128, shape_5d186375)
PTXLIB_TYPED(ld_relaxed_gpu_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_relaxed_gpu_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_relaxed_gpu_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_relaxed_sys_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_relaxed_sys_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_relaxed_sys_b32, shape_2a314a30)
PTXLIB_TYPED(ld_relaxed_sys_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_relaxed_sys_b128, shape_5d186375)
PTXLIB_TYPED(ld_relaxed_sys_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_relaxed_sys_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_relaxed_sys_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_acquire_cta_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_acquire_cta_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_acquire_cta_b32, shape_2a314a30)
PTXLIB_TYPED(ld_acquire_cta_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_acquire_cta_b128, shape_5d186375)
PTXLIB_TYPED(ld_acquire_cta_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_acquire_cta_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_acquire_cta_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_acquire_gpu_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_acquire_gpu_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_acquire_gpu_b32, shape_2a314a30)
PTXLIB_TYPED(ld_acquire_gpu_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_acquire_gpu_b128, shape_5d186375)
PTXLIB_TYPED(ld_acquire_gpu_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_acquire_gpu_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_acquire_gpu_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_acquire_sys_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_acquire_sys_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_acquire_sys_b32, shape_2a314a30)
PTXLIB_TYPED(ld_acquire_sys_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_acquire_sys_b128, shape_5d186375)
PTXLIB_TYPED(ld_acquire_sys_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_acquire_sys_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_acquire_sys_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_relaxed_gpu_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_relaxed_cluster_b32, shape_2a314a30)
PTXLIB_TYPED(ld_relaxed_cluster_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_acquire_gpu_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_acquire_cluster_b32, shape_2a314a30)
PTXLIB_TYPED(ld_acquire_cluster_b64, shape_ee33b8e1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, guard); \
  }
PTXLIB_TYPED(ld_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_b64_guarded, shape_95044590)
PTXLIB_TYPED(ld_v4_b32_guarded, shape_b5ab5f66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, policy); \
  }
PTXLIB_TYPED(ld_L2_cache_hint_b32, shape_5a013346)
PTXLIB_TYPED(ld_L2_cache_hint_v4_b32, shape_b773174a)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
