// Written by `catalog gen` as include/ptxlib/typed/family/ld_global.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_global.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_GLOBAL_CUH
#define PTXLIB_TYPED_FAMILY_LD_GLOBAL_CUH

#include <ptxlib/ld_global.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_3b0f36d6 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>>;
using shape_d0e3c197 = shape<gives<>, reg<operand::value, true, element::bits, 1, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f4b63ad8 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>>;
using shape_cb531683 = shape<gives<>, reg<operand::value, true, element::bits, 2, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_2a314a30 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>>;
using shape_5cd3c9a2 = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_ee33b8e1 = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>>;
using shape_95044590 = shape<gives<>, reg<operand::value, true, element::bits, 8, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_e93f21c9 = shape<gives<>, reg<operand::value, true, element::bits, 16, 0, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_a5a692f5 = shape<gives<>, reg<operand::value, true, element::bits, 4, 2, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_b5ab5f66 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_6757ff24 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>>;
using shape_a7ed0207 = shape<gives<>, reg<operand::value, true, element::bits, 4, 8, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
using shape_aa423219 = shape<gives<>, reg<operand::value, true, element::bits, 8, 2, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_df8d8a2b = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>>;
using shape_ab0176de = shape<gives<>, reg<operand::value, true, element::bits, 8, 4, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_638cc074 = shape<gives<held_at<0, number<element::bits, 2, 2>>>, at<operand::addr, 0, false>>;
using shape_9942243f = shape<gives<held_at<0, number<element::bits, 2, 4>>>, at<operand::addr, 0, false>>;
using shape_ad553b3a = shape<gives<number<element::signed_integer, 4, 0>>, at<operand::addr, 0, false>>;
using shape_5e4de739 = shape<gives<held_at<0, number<element::bits, 1, 2>>>, at<operand::addr, 0, false>>;
using shape_f063de91 = shape<gives<held_at<0, number<element::bits, 1, 4>>>, at<operand::addr, 0, false>>;
using shape_b0e18813 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_0b739227 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_5a013346 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a2e1eb08 = shape<gives<>, reg<operand::value, true, element::bits, 4, 0, 1>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_152df46d = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ae8586de = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_fb74bb51 = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a629a101 = shape<gives<>, reg<operand::value, true, element::bits, 4, 2, 1>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_b773174a = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_fd3223a4 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_9e4f76f8 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_36a71027 = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_94c867c7 = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_global_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_s8, shape_ad553b3a)
PTXLIB_TYPED(ld_global_s16, shape_ad553b3a)
PTXLIB_TYPED(ld_global_v2_b8, shape_5e4de739)
PTXLIB_TYPED(ld_global_v4_b8, shape_f063de91)
PTXLIB_TYPED(ld_global_L1_evict_first_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_L1_evict_first_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_L1_evict_first_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_L1_evict_first_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_L1_evict_first_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_L1_evict_first_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_L1_evict_first_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_L1_evict_first_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_L1_evict_first_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_L1_evict_first_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_L1_evict_last_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_L1_evict_last_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_L1_evict_last_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_L1_evict_last_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_L1_evict_last_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_L1_evict_last_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_L1_evict_last_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_L1_evict_last_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_L1_evict_last_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_L1_evict_last_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_L1_no_allocate_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_L1_no_allocate_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_L1_no_allocate_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_L1_no_allocate_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_L1_no_allocate_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_L1_no_allocate_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_L1_no_allocate_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_L1_no_allocate_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_L1_no_allocate_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_L1_no_allocate_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_L1_evict_normal_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_L1_evict_normal_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_L1_evict_normal_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_L1_evict_normal_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_L1_evict_normal_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_L1_evict_normal_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_L1_evict_unchanged_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_L1_evict_first_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_L1_evict_first_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_L1_evict_last_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_L1_evict_last_v4_b16, shape_9942243f)
PTXLIB_TYPED(ld_global_L1_no_allocate_v2_b16, shape_638cc074)
PTXLIB_TYPED(ld_global_L1_no_allocate_v4_b16, shape_9942243f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, guard); \
  }
PTXLIB_TYPED(ld_global_b8_guarded, shape_d0e3c197)
PTXLIB_TYPED(ld_global_b16_guarded, shape_cb531683)
PTXLIB_TYPED(ld_global_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_b64_guarded, shape_95044590)
PTXLIB_TYPED(ld_global_b128_guarded, shape_e93f21c9)
PTXLIB_TYPED(ld_global_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_v4_b32_guarded, shape_b5ab5f66)
PTXLIB_TYPED(ld_global_v8_b32_guarded, shape_a7ed0207)
PTXLIB_TYPED(ld_global_v2_b64_guarded, shape_aa423219)
PTXLIB_TYPED(ld_global_v4_b64_guarded, shape_ab0176de)
PTXLIB_TYPED(ld_global_L1_evict_first_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_L1_evict_first_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_L1_evict_first_v4_b32_guarded, shape_b5ab5f66)
PTXLIB_TYPED(ld_global_L1_evict_last_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_L1_evict_last_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_L1_evict_last_v4_b32_guarded, shape_b5ab5f66)
PTXLIB_TYPED(ld_global_L1_no_allocate_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_L1_no_allocate_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_L1_no_allocate_v4_b32_guarded, shape_b5ab5f66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, policy); \
  }
PTXLIB_TYPED(ld_global_L2_cache_hint_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_L2_cache_hint_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_L2_cache_hint_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_L2_cache_hint_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_L2_cache_hint_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_L2_cache_hint_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_L2_cache_hint_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_L2_cache_hint_v2_b64, shape_36a71027)
PTXLIB_TYPED(ld_global_L2_cache_hint_v4_b64, shape_94c867c7)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_v2_b64, shape_36a71027)
PTXLIB_TYPED(ld_global_L1_evict_first_L2_cache_hint_v4_b64, shape_94c867c7)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_v2_b64, shape_36a71027)
PTXLIB_TYPED(ld_global_L1_evict_last_L2_cache_hint_v4_b64, shape_94c867c7)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_v2_b64, shape_36a71027)
PTXLIB_TYPED(ld_global_L1_no_allocate_L2_cache_hint_v4_b64, shape_94c867c7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, policy, guard); \
  }
PTXLIB_TYPED(ld_global_L2_cache_hint_b32_guarded, shape_a2e1eb08)
PTXLIB_TYPED(ld_global_L2_cache_hint_v2_b32_guarded, shape_a629a101)
PTXLIB_TYPED(ld_global_L2_cache_hint_v4_b32_guarded, shape_fd3223a4)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
