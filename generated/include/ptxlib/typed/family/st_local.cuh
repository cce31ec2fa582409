// Written by `catalog gen` as include/ptxlib/typed/family/st_local.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_local.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_LOCAL_CUH
#define PTXLIB_TYPED_FAMILY_ST_LOCAL_CUH

#include <ptxlib/st_local.cuh>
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
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_local_b8, shape_42da7a75)
PTXLIB_TYPED(st_local_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_local_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_local_b64, shape_d224e909)
PTXLIB_TYPED(st_local_b128, shape_1ece7409)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_local_v2_b32, shape_71df621b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_local_v4_b32, shape_05ff7ca7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_local_v2_b64, shape_ddc1ee12)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
