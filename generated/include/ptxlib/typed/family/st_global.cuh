// Written by `catalog gen` as include/ptxlib/typed/family/st_global.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_global.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_GLOBAL_CUH
#define PTXLIB_TYPED_FAMILY_ST_GLOBAL_CUH

#include <ptxlib/st_global.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_42da7a75 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_c7a2bef7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_8e0ca27c = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_4f01cc67 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_93d01c62 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_a862ee22 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_1ece7409 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_31569901 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_71df621b = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_47879ea6 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_05ff7ca7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_58e8c2da = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_9239e8e3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 8, 0>>;
using shape_100a7c81 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_ddc1ee12 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
using shape_9143fea3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_c70e0942 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 4, 0>>;
using shape_27007f0a = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_3422cbdf = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 2, 0>>;
using shape_f8f9cef3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 2, 0>>;
using shape_4ffd1302 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 4, 0>>;
using shape_fa74fa53 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 4, 0>>;
using shape_10c0f993 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e0578881 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_491280b7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7b471f74 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_e931720f = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_80ad79dc = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_3013cdf8 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_1e3cb233 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_419cbca9 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7761b55b = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_15464ee5 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 8, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ce3b7aa4 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_e4367da7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 4, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_b64, shape_d224e909)
PTXLIB_TYPED(st_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_global_L1_evict_normal_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_L1_evict_normal_b64, shape_d224e909)
PTXLIB_TYPED(st_global_L1_evict_unchanged_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_global_L1_evict_unchanged_b64, shape_d224e909)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_b8_guarded, shape_c7a2bef7)
PTXLIB_TYPED(st_global_b16_guarded, shape_4f01cc67)
PTXLIB_TYPED(st_global_b32_guarded, shape_93d01c62)
PTXLIB_TYPED(st_global_b64_guarded, shape_a862ee22)
PTXLIB_TYPED(st_global_b128_guarded, shape_31569901)
PTXLIB_TYPED(st_global_L1_evict_first_b32_guarded, shape_93d01c62)
PTXLIB_TYPED(st_global_L1_no_allocate_b32_guarded, shape_93d01c62)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_global_L1_evict_normal_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_global_L1_evict_unchanged_v2_b32, shape_71df621b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_v2_b32_guarded, shape_47879ea6)
PTXLIB_TYPED(st_global_L1_evict_first_v2_b32_guarded, shape_47879ea6)
PTXLIB_TYPED(st_global_L1_no_allocate_v2_b32_guarded, shape_47879ea6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_global_L1_evict_normal_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_global_L1_evict_unchanged_v4_b32, shape_05ff7ca7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_v4_b32_guarded, shape_58e8c2da)
PTXLIB_TYPED(st_global_L1_evict_first_v4_b32_guarded, shape_58e8c2da)
PTXLIB_TYPED(st_global_L1_no_allocate_v4_b32_guarded, shape_58e8c2da)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_evict_first_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_evict_last_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_no_allocate_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L2_evict_normal_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L2_evict_first_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L2_evict_last_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_normal_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_first_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_last_v8_b32, shape_9239e8e3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 8, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_v8_b32_guarded, shape_100a7c81)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_v2_b64_guarded, shape_9143fea3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_evict_first_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_evict_last_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_no_allocate_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L2_evict_normal_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L2_evict_first_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L2_evict_last_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_normal_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_first_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_evict_last_v4_b64, shape_c70e0942)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_global_v4_b64_guarded, shape_27007f0a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v2_b8, shape_3422cbdf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v2_b16, shape_f8f9cef3)
PTXLIB_TYPED(st_global_L1_no_allocate_v2_b16, shape_f8f9cef3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v4_b8, shape_4ffd1302)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_global_v4_b16, shape_fa74fa53)
PTXLIB_TYPED(st_global_L1_no_allocate_v4_b16, shape_fa74fa53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_b8, shape_10c0f993)
PTXLIB_TYPED(st_global_L2_cache_hint_b16, shape_e0578881)
PTXLIB_TYPED(st_global_L2_cache_hint_b32, shape_491280b7)
PTXLIB_TYPED(st_global_L2_cache_hint_b64, shape_e931720f)
PTXLIB_TYPED(st_global_L2_cache_hint_b128, shape_80ad79dc)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_b8, shape_10c0f993)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_b16, shape_e0578881)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_b32, shape_491280b7)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_b64, shape_e931720f)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_b128, shape_80ad79dc)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_b8, shape_10c0f993)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_b16, shape_e0578881)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_b32, shape_491280b7)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_b64, shape_e931720f)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_b128, shape_80ad79dc)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_b8, shape_10c0f993)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_b16, shape_e0578881)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_b32, shape_491280b7)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_b64, shape_e931720f)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_b128, shape_80ad79dc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy, guard); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_b32_guarded, shape_7b471f74)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v2_b32, shape_3013cdf8)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_v2_b32, shape_3013cdf8)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_v2_b32, shape_3013cdf8)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_v2_b32, shape_3013cdf8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy, guard); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v2_b32_guarded, shape_1e3cb233)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v4_b32, shape_419cbca9)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_v4_b32, shape_419cbca9)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_v4_b32, shape_419cbca9)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_v4_b32, shape_419cbca9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>, class T2, class T3> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy, guard); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v4_b32_guarded, shape_7761b55b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 8, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v8_b32, shape_15464ee5)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_v8_b32, shape_15464ee5)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_v8_b32, shape_15464ee5)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_v8_b32, shape_15464ee5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v2_b64, shape_ce3b7aa4)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_v2_b64, shape_ce3b7aa4)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_v2_b64, shape_ce3b7aa4)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_v2_b64, shape_ce3b7aa4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(st_global_L2_cache_hint_v4_b64, shape_e4367da7)
PTXLIB_TYPED(st_global_L1_evict_first_L2_cache_hint_v4_b64, shape_e4367da7)
PTXLIB_TYPED(st_global_L1_evict_last_L2_cache_hint_v4_b64, shape_e4367da7)
PTXLIB_TYPED(st_global_L1_no_allocate_L2_cache_hint_v4_b64, shape_e4367da7)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
