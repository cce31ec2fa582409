// Written by `catalog gen` as include/ptxlib/typed/family/atom_vector.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/atom_vector.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ATOM_VECTOR_CUH
#define PTXLIB_TYPED_FAMILY_ATOM_VECTOR_CUH

#include <ptxlib/atom_vector.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct policy; struct value; }
using shape_61ef87c9 = shape<gives<number<element::f32, 4, 2>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 2>>;
using shape_ce953a8d = shape<gives<number<element::f32, 4, 4>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>>;
using shape_13b3810e = shape<gives<number<element::f16, 2, 2>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 2>>;
using shape_8b61655e = shape<gives<number<element::bf16, 2, 2>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 2>>;
using shape_4069b790 = shape<gives<number<element::f16, 2, 4>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 4>>;
using shape_42dc575f = shape<gives<number<element::bf16, 2, 4>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 4>>;
using shape_cf435c57 = shape<gives<number<element::f16, 2, 8>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 2, 8>>;
using shape_eea4e025 = shape<gives<number<element::bf16, 2, 8>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 2, 8>>;
using shape_3a1e4b4b = shape<gives<number<element::f16, 4, 2>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 2>>;
using shape_2d1589da = shape<gives<number<element::bf16, 4, 2>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 2>>;
using shape_e64ee986 = shape<gives<number<element::f16, 4, 4>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>>;
using shape_f535d4e0 = shape<gives<number<element::bf16, 4, 4>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>>;
using shape_aff4a2ea = shape<gives<number<element::f32, 4, 4>>, at<operand::addr, 0, true, element::f32>, reg<operand::value, false, element::f32, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ed00b082 = shape<gives<number<element::f16, 4, 4>>, at<operand::addr, 0, true, element::f16>, reg<operand::value, false, element::f16, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ca9b7a93 = shape<gives<number<element::bf16, 4, 4>>, at<operand::addr, 0, true, element::bf16>, reg<operand::value, false, element::bf16, 4, 4>, reg<operand::policy, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 2, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_add_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_global_add_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_acquire_gpu_global_add_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_release_gpu_global_add_v2_f32, shape_61ef87c9)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_v2_f32, shape_61ef87c9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_add_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_global_add_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_acquire_gpu_global_add_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_release_gpu_global_add_v4_f32, shape_ce953a8d)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_v4_f32, shape_ce953a8d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 2, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_global_min_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_global_max_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v2_f16, shape_13b3810e)
PTXLIB_TYPED(atom_add_noftz_v2_f16, shape_13b3810e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 2, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_global_min_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_global_max_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v2_bf16, shape_8b61655e)
PTXLIB_TYPED(atom_add_noftz_v2_bf16, shape_8b61655e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 4, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_global_min_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_global_max_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v4_f16, shape_4069b790)
PTXLIB_TYPED(atom_add_noftz_v4_f16, shape_4069b790)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 4, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_global_min_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_global_max_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v4_bf16, shape_42dc575f)
PTXLIB_TYPED(atom_add_noftz_v4_bf16, shape_42dc575f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 2, 8, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v8_f16, shape_cf435c57)
PTXLIB_TYPED(atom_global_min_noftz_v8_f16, shape_cf435c57)
PTXLIB_TYPED(atom_global_max_noftz_v8_f16, shape_cf435c57)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 2, 8, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v8_bf16, shape_eea4e025)
PTXLIB_TYPED(atom_global_min_noftz_v8_bf16, shape_eea4e025)
PTXLIB_TYPED(atom_global_max_noftz_v8_bf16, shape_eea4e025)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 2, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v2_f16x2, shape_3a1e4b4b)
PTXLIB_TYPED(atom_global_min_noftz_v2_f16x2, shape_3a1e4b4b)
PTXLIB_TYPED(atom_global_max_noftz_v2_f16x2, shape_3a1e4b4b)
PTXLIB_TYPED(atom_add_noftz_v2_f16x2, shape_3a1e4b4b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 2, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v2_bf16x2, shape_2d1589da)
PTXLIB_TYPED(atom_global_min_noftz_v2_bf16x2, shape_2d1589da)
PTXLIB_TYPED(atom_global_max_noftz_v2_bf16x2, shape_2d1589da)
PTXLIB_TYPED(atom_add_noftz_v2_bf16x2, shape_2d1589da)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_global_min_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_global_max_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v4_f16x2, shape_e64ee986)
PTXLIB_TYPED(atom_add_noftz_v4_f16x2, shape_e64ee986)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(atom_global_add_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_global_min_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_global_max_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_relaxed_gpu_global_add_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_acquire_gpu_global_add_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_release_gpu_global_add_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_acq_rel_gpu_global_add_noftz_v4_bf16x2, shape_f535d4e0)
PTXLIB_TYPED(atom_add_noftz_v4_bf16x2, shape_f535d4e0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f32, 4, 4, T0>, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(atom_global_add_L2_cache_hint_v4_f32, shape_aff4a2ea)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::f16, 4, 4, T0>, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(atom_global_add_noftz_L2_cache_hint_v4_f16x2, shape_ed00b082)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bf16, 4, 4, T0>, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 addr, const T1& value, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, policy); \
  }
PTXLIB_TYPED(atom_global_add_noftz_L2_cache_hint_v4_bf16x2, shape_ca9b7a93)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
