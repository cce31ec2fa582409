// Written by `catalog gen` as include/ptxlib/typed/family/st_volatile.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_volatile.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_VOLATILE_CUH
#define PTXLIB_TYPED_FAMILY_ST_VOLATILE_CUH

#include <ptxlib/st_volatile.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct value; }
using shape_42da7a75 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_8e0ca27c = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_1ece7409 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_71df621b = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_05ff7ca7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_ddc1ee12 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
using shape_f8f9cef3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 2, 0>>;
using shape_fa74fa53 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 4, 0>>;
using shape_9239e8e3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 8, 0>>;
using shape_c70e0942 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 4, 0>>;
using shape_ac104557 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_023b00b2 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_08d8a6a5 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_f3e7ef11 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_5fffe745 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_a64b3d7b = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_3aa9d7cd = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_5a19a9c8 = shape<gives<>, at<operand::addr, shared_space, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
using shape_c1b90050 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_8aaf02b9 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_231a2c1d = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_ffe76c90 = shape<gives<>, at<operand::addr, cluster_space, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_b8, shape_42da7a75)
PTXLIB_TYPED(st_volatile_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_volatile_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_volatile_b64, shape_d224e909)
PTXLIB_TYPED(st_volatile_b128, shape_1ece7409)
PTXLIB_TYPED(st_volatile_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_volatile_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_volatile_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_volatile_global_b64, shape_d224e909)
PTXLIB_TYPED(st_volatile_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_volatile_shared_b8, shape_ac104557)
PTXLIB_TYPED(st_volatile_shared_b16, shape_023b00b2)
PTXLIB_TYPED(st_volatile_shared_b32, shape_08d8a6a5)
PTXLIB_TYPED(st_volatile_shared_b64, shape_f3e7ef11)
PTXLIB_TYPED(st_volatile_shared_b128, shape_5fffe745)
PTXLIB_TYPED(st_volatile_shared_cluster_b32, shape_c1b90050)
PTXLIB_TYPED(st_volatile_shared_cluster_b64, shape_8aaf02b9)
PTXLIB_TYPED(st_volatile_local_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_volatile_local_b64, shape_d224e909)
PTXLIB_TYPED(st_mmio_relaxed_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_mmio_relaxed_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_mmio_relaxed_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_mmio_relaxed_sys_global_b64, shape_d224e909)
PTXLIB_TYPED(st_mmio_relaxed_sys_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_mmio_release_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_mmio_release_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_mmio_release_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_mmio_release_sys_global_b64, shape_d224e909)
PTXLIB_TYPED(st_mmio_release_sys_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_mmio_relaxed_sys_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_mmio_relaxed_sys_b64, shape_d224e909)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_volatile_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_volatile_shared_v2_b32, shape_a64b3d7b)
PTXLIB_TYPED(st_volatile_shared_cluster_v2_b32, shape_231a2c1d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_volatile_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_volatile_shared_v4_b32, shape_3aa9d7cd)
PTXLIB_TYPED(st_volatile_shared_cluster_v4_b32, shape_ffe76c90)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_volatile_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_volatile_shared_v2_b64, shape_5a19a9c8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_v2_b16, shape_f8f9cef3)
PTXLIB_TYPED(st_volatile_global_v2_b16, shape_f8f9cef3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 2, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_v4_b16, shape_fa74fa53)
PTXLIB_TYPED(st_volatile_global_v4_b16, shape_fa74fa53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_global_v8_b32, shape_9239e8e3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_volatile_global_v4_b64, shape_c70e0942)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
