// Written by `catalog gen` as include/ptxlib/typed/family/ld_global_nc_l2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/ld_global_nc_l2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LD_GLOBAL_NC_L2_CUH
#define PTXLIB_TYPED_FAMILY_LD_GLOBAL_NC_L2_CUH

#include <ptxlib/ld_global_nc_l2.cuh>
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
using shape_5d186375 = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>>;
using shape_2857616d = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>>;
using shape_a5a692f5 = shape<gives<>, reg<operand::value, true, element::bits, 4, 2, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_7f76bb42 = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>>;
using shape_b5ab5f66 = shape<gives<>, reg<operand::value, true, element::bits, 4, 4, 1>, at<operand::addr, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_6757ff24 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>>;
using shape_5fd8693c = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>>;
using shape_df8d8a2b = shape<gives<held_at<0, number<element::bits, 8, 4>>>, at<operand::addr, 0, false>>;
using shape_b0e18813 = shape<gives<held_at<0, number<element::bits, 1, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_0b739227 = shape<gives<held_at<0, number<element::bits, 2, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_5a013346 = shape<gives<held_at<0, number<element::bits, 4, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_152df46d = shape<gives<held_at<0, number<element::bits, 8, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ae8586de = shape<gives<held_at<0, number<element::bits, 16, 0>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_b773174a = shape<gives<held_at<0, number<element::bits, 4, 4>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_fb74bb51 = shape<gives<held_at<0, number<element::bits, 4, 2>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_9e4f76f8 = shape<gives<held_at<0, number<element::bits, 4, 8>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_36a71027 = shape<gives<held_at<0, number<element::bits, 8, 2>>>, at<operand::addr, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 addr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr); \
  }
PTXLIB_TYPED(ld_global_nc_L2_128B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L2_128B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L2_128B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L2_128B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L2_128B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L2_128B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L2_256B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L2_256B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L2_256B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L2_256B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L2_64B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L2_64B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L2_64B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L2_64B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_64B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_64B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_64B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_64B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_128B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_256B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_128B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_128B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_128B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_128B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_128B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_b32, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_b64, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_v2_b32, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_v4_b32, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_v2_b64, shape_5fd8693c)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_b8, shape_3b0f36d6)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_b16, shape_f4b63ad8)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_256B_b128, shape_5d186375)
PTXLIB_TYPED(ld_global_nc_L2_evict_normal_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L2_evict_normal_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L2_evict_first_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L2_evict_first_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L2_evict_last_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L2_evict_last_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_normal_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_normal_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_first_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_first_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_last_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_last_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_evict_first_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_evict_first_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_evict_last_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_evict_last_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_normal_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_first_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_evict_last_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v8_b32, shape_6757ff24)
PTXLIB_TYPED(ld_global_nc_L1_evict_normal_L2_evict_normal_L2_256B_v4_b64, shape_df8d8a2b)
PTXLIB_TYPED(ld_global_nc_L2_128B_b32_invariant, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L2_128B_b64_invariant, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L2_128B_v2_b32_invariant, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L2_128B_v4_b32_invariant, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L2_256B_b32_invariant, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L2_256B_b64_invariant, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L2_256B_v2_b32_invariant, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L2_256B_v4_b32_invariant, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b32_invariant, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_b64_invariant, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v2_b32_invariant, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_128B_v4_b32_invariant, shape_7f76bb42)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b32_invariant, shape_2a314a30)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_b64_invariant, shape_ee33b8e1)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v2_b32_invariant, shape_2857616d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_256B_v4_b32_invariant, shape_7f76bb42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0&& value, T1 addr, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), static_cast<T0&&>(value), addr, guard); \
  }
PTXLIB_TYPED(ld_global_nc_L2_128B_b32_guarded, shape_5cd3c9a2)
PTXLIB_TYPED(ld_global_nc_L2_128B_v2_b32_guarded, shape_a5a692f5)
PTXLIB_TYPED(ld_global_nc_L2_128B_v4_b32_guarded, shape_b5ab5f66)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, T1 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, policy); \
  }
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_128B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_128B_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_128B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_128B_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_nc_L2_cache_hint_L2_256B_v2_b64, shape_36a71027)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_nc_L1_evict_first_L2_cache_hint_L2_256B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_nc_L1_evict_last_L2_cache_hint_L2_256B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b8, shape_b0e18813)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b16, shape_0b739227)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b64, shape_152df46d)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_b128, shape_ae8586de)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_b32, shape_5a013346)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v4_b32, shape_b773174a)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_128B_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b32, shape_fb74bb51)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v8_b32, shape_9e4f76f8)
PTXLIB_TYPED(ld_global_nc_L1_no_allocate_L2_cache_hint_L2_256B_v2_b64, shape_36a71027)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
