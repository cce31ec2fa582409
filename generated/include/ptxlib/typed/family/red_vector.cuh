// Written by `catalog gen` as include/ptxlib/typed/family/red_vector.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/red_vector.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_RED_VECTOR_CUH
#define PTXLIB_TYPED_FAMILY_RED_VECTOR_CUH

#include <ptxlib/red_vector.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct policy; struct value; }
using shape_374c5c8c = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>>;
using shape_136a7e1d = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_692366c5 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 2>>;
using shape_385e2fd5 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>>;
using shape_55da43b7 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_c0ee6ec7 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>>;
using shape_62cf1aef = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_7d0f85c5 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 2>>;
using shape_30cc808b = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 2>>;
using shape_941683e2 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 4>>;
using shape_a3cbb48a = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 4>>;
using shape_39ba5ff3 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 8>>;
using shape_4c6d9253 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 8>>;
using shape_7a45a00e = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 2>>;
using shape_fbec9ffa = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 2>>;
using shape_26161169 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_7ad4b340 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_d67e8bf7 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_fe636926 = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 2>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_5fd7fbfc = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_a65724fb = shape<gives<>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_relaxed_gpu_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_relaxed_sys_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_release_gpu_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_release_sys_global_add_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_global_add_noftz_v4_f32, shape_374c5c8c)
PTXLIB_TYPED(red_add_v4_f32, shape_374c5c8c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(red_global_add_v4_f32_guarded, shape_136a7e1d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_relaxed_gpu_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_relaxed_sys_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_release_gpu_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_release_sys_global_add_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_global_add_noftz_v2_f32, shape_692366c5)
PTXLIB_TYPED(red_add_v2_f32, shape_692366c5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_global_min_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_global_max_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_release_sys_global_add_noftz_v4_f16x2, shape_385e2fd5)
PTXLIB_TYPED(red_add_noftz_v4_f16x2, shape_385e2fd5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_f16x2_guarded, shape_55da43b7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_global_min_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_global_max_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_release_sys_global_add_noftz_v4_bf16x2, shape_c0ee6ec7)
PTXLIB_TYPED(red_add_noftz_v4_bf16x2, shape_c0ee6ec7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_bf16x2_guarded, shape_62cf1aef)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v2_f16, shape_7d0f85c5)
PTXLIB_TYPED(red_global_min_noftz_v2_f16, shape_7d0f85c5)
PTXLIB_TYPED(red_global_max_noftz_v2_f16, shape_7d0f85c5)
PTXLIB_TYPED(red_add_noftz_v2_f16, shape_7d0f85c5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v2_bf16, shape_30cc808b)
PTXLIB_TYPED(red_global_min_noftz_v2_bf16, shape_30cc808b)
PTXLIB_TYPED(red_global_max_noftz_v2_bf16, shape_30cc808b)
PTXLIB_TYPED(red_add_noftz_v2_bf16, shape_30cc808b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_f16, shape_941683e2)
PTXLIB_TYPED(red_global_min_noftz_v4_f16, shape_941683e2)
PTXLIB_TYPED(red_global_max_noftz_v4_f16, shape_941683e2)
PTXLIB_TYPED(red_add_noftz_v4_f16, shape_941683e2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v4_bf16, shape_a3cbb48a)
PTXLIB_TYPED(red_global_min_noftz_v4_bf16, shape_a3cbb48a)
PTXLIB_TYPED(red_global_max_noftz_v4_bf16, shape_a3cbb48a)
PTXLIB_TYPED(red_add_noftz_v4_bf16, shape_a3cbb48a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v8_f16, shape_39ba5ff3)
PTXLIB_TYPED(red_global_min_noftz_v8_f16, shape_39ba5ff3)
PTXLIB_TYPED(red_global_max_noftz_v8_f16, shape_39ba5ff3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v8_bf16, shape_4c6d9253)
PTXLIB_TYPED(red_global_min_noftz_v8_bf16, shape_4c6d9253)
PTXLIB_TYPED(red_global_max_noftz_v8_bf16, shape_4c6d9253)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_global_min_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_global_max_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_release_sys_global_add_noftz_v2_f16x2, shape_7a45a00e)
PTXLIB_TYPED(red_add_noftz_v2_f16x2, shape_7a45a00e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(red_global_add_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_global_min_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_global_max_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_relaxed_gpu_global_add_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_relaxed_sys_global_add_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_release_gpu_global_add_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_release_sys_global_add_noftz_v2_bf16x2, shape_fbec9ffa)
PTXLIB_TYPED(red_add_noftz_v2_bf16x2, shape_fbec9ffa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_L2_cache_hint_v2_f32, shape_26161169)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_L2_cache_hint_v4_f32, shape_7ad4b340)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_v2_f16x2, shape_d67e8bf7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_v2_bf16x2, shape_fe636926)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_v4_f16x2, shape_5fd7fbfc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(red_global_add_noftz_L2_cache_hint_v4_bf16x2, shape_a65724fb)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
