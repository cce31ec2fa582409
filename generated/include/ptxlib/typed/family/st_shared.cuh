// Written by `catalog gen` as include/ptxlib/typed/family/st_shared.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_shared.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_SHARED_CUH
#define PTXLIB_TYPED_FAMILY_ST_SHARED_CUH

#include <ptxlib/st_shared.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct value; }
using shape_ac104557 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_023b00b2 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_79589134 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 2, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_08d8a6a5 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_bdca0825 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f3e7ef11 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_72f6df98 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5fffe745 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_69a1221c = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 2, 2, 0>>;
using shape_a64b3d7b = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_685c9830 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_de615f97 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 2, 4, 0>>;
using shape_3aa9d7cd = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_cfbf11d2 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_5a19a9c8 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
using shape_c1dfae81 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 1, 2, 0>>;
using shape_65739105 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 1, 4, 0>>;
using shape_32731f57 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_96e39b0e = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_c1b90050 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_5fe13912 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_8aaf02b9 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_8d2c514b = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_9b5a0bbf = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 2, 2, 0>>;
using shape_231a2c1d = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_ea7bc4b0 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 2, 4, 0>>;
using shape_ffe76c90 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_8845b7fe = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_002ff594 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_b8, shape_ac104557)
PTXLIB_TYPED(st_shared_b16, shape_023b00b2)
PTXLIB_TYPED(st_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_shared_b128, shape_5fffe745)
PTXLIB_TYPED(st_shared_cluster_b8, shape_32731f57)
PTXLIB_TYPED(st_shared_cluster_b16, shape_96e39b0e)
PTXLIB_TYPED(st_shared_cluster_b32, shape_c1b90050)
PTXLIB_TYPED(st_shared_cluster_b64, shape_8aaf02b9)
PTXLIB_TYPED(st_shared_cluster_b128, shape_8d2c514b)
PTXLIB_TYPED(st_relaxed_cta_shared_b8, shape_ac104557)
PTXLIB_TYPED(st_relaxed_cta_shared_b16, shape_023b00b2)
PTXLIB_TYPED(st_relaxed_cta_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_relaxed_cta_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_release_cta_shared_b8, shape_ac104557)
PTXLIB_TYPED(st_release_cta_shared_b16, shape_023b00b2)
PTXLIB_TYPED(st_release_cta_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_release_cta_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_relaxed_cluster_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_relaxed_cluster_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_release_cluster_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_release_cluster_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_relaxed_cluster_shared_cluster_b32, shape_c1b90050)
PTXLIB_TYPED(st_relaxed_cluster_shared_cluster_b64, shape_8aaf02b9)
PTXLIB_TYPED(st_release_cluster_shared_cluster_b32, shape_c1b90050)
PTXLIB_TYPED(st_release_cluster_shared_cluster_b64, shape_8aaf02b9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_shared_b16_guarded, shape_79589134)
PTXLIB_TYPED(st_shared_b32_guarded, shape_bdca0825)
PTXLIB_TYPED(st_shared_b64_guarded, shape_72f6df98)
PTXLIB_TYPED(st_shared_cluster_b32_guarded, shape_5fe13912)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v2_b16, shape_69a1221c)
PTXLIB_TYPED(st_shared_cluster_v2_b16, shape_9b5a0bbf)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v2_b32, shape_a64b3d7b)
PTXLIB_TYPED(st_shared_cluster_v2_b32, shape_231a2c1d)
PTXLIB_TYPED(st_relaxed_cta_shared_v2_b32, shape_a64b3d7b)
PTXLIB_TYPED(st_release_cta_shared_v2_b32, shape_a64b3d7b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_shared_v2_b32_guarded, shape_685c9830)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v4_b16, shape_de615f97)
PTXLIB_TYPED(st_shared_cluster_v4_b16, shape_ea7bc4b0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v4_b32, shape_3aa9d7cd)
PTXLIB_TYPED(st_shared_cluster_v4_b32, shape_ffe76c90)
PTXLIB_TYPED(st_relaxed_cta_shared_v4_b32, shape_3aa9d7cd)
PTXLIB_TYPED(st_release_cta_shared_v4_b32, shape_3aa9d7cd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>, class T2> \
  PTXLIB_FN void FORM(T0 addr, const T1& value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_shared_v4_b32_guarded, shape_cfbf11d2)
PTXLIB_TYPED(st_shared_cluster_v4_b32_guarded, shape_8845b7fe)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v2_b64, shape_5a19a9c8)
PTXLIB_TYPED(st_shared_cluster_v2_b64, shape_002ff594)
PTXLIB_TYPED(st_relaxed_cta_shared_v2_b64, shape_5a19a9c8)
PTXLIB_TYPED(st_release_cta_shared_v2_b64, shape_5a19a9c8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v2_b8, shape_c1dfae81)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 1, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_shared_v4_b8, shape_65739105)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
