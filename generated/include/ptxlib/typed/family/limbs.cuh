// Written by `catalog gen` as include/ptxlib/typed/family/limbs.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/limbs.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LIMBS_CUH
#define PTXLIB_TYPED_FAMILY_LIMBS_CUH

#include <ptxlib/limbs.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; }
using shape_bcc67351 = shape<gives<number<element::unsigned_integer, 4, 2>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 2>, reg<operand::b, false, element::unsigned_integer, 4, 2>>;
using shape_9e5ba5ce = shape<gives<number<element::unsigned_integer, 4, 3>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 3>, reg<operand::b, false, element::unsigned_integer, 4, 3>>;
using shape_a14ef408 = shape<gives<number<element::unsigned_integer, 4, 4>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 4>, reg<operand::b, false, element::unsigned_integer, 4, 4>>;
using shape_e280fcb3 = shape<gives<number<element::unsigned_integer, 4, 5>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 5>, reg<operand::b, false, element::unsigned_integer, 4, 5>>;
using shape_0bc5f063 = shape<gives<number<element::unsigned_integer, 4, 6>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 6>, reg<operand::b, false, element::unsigned_integer, 4, 6>>;
using shape_fe56100b = shape<gives<number<element::unsigned_integer, 4, 7>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 7>, reg<operand::b, false, element::unsigned_integer, 4, 7>>;
using shape_ce28ad2d = shape<gives<number<element::unsigned_integer, 4, 8>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 4, 8>, reg<operand::b, false, element::unsigned_integer, 4, 8>>;
using shape_7e62d48f = shape<gives<number<element::unsigned_integer, 8, 2>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 2>, reg<operand::b, false, element::unsigned_integer, 8, 2>>;
using shape_6d50704c = shape<gives<number<element::unsigned_integer, 8, 3>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 3>, reg<operand::b, false, element::unsigned_integer, 8, 3>>;
using shape_66a9dca9 = shape<gives<number<element::unsigned_integer, 8, 4>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 4>, reg<operand::b, false, element::unsigned_integer, 8, 4>>;
using shape_f9161273 = shape<gives<number<element::unsigned_integer, 8, 5>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 5>, reg<operand::b, false, element::unsigned_integer, 8, 5>>;
using shape_e0ae7495 = shape<gives<number<element::unsigned_integer, 8, 6>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 6>, reg<operand::b, false, element::unsigned_integer, 8, 6>>;
using shape_3785767b = shape<gives<number<element::unsigned_integer, 8, 7>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 7>, reg<operand::b, false, element::unsigned_integer, 8, 7>>;
using shape_dece2bc0 = shape<gives<number<element::unsigned_integer, 8, 8>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 8>, reg<operand::b, false, element::unsigned_integer, 8, 8>>;
using shape_de643e42 = shape<gives<number<element::unsigned_integer, 4, 2>>, reg<operand::a, false, element::unsigned_integer, 4, 2>, reg<operand::b, false, element::unsigned_integer, 4, 2>>;
using shape_28d98b4c = shape<gives<number<element::unsigned_integer, 4, 3>>, reg<operand::a, false, element::unsigned_integer, 4, 3>, reg<operand::b, false, element::unsigned_integer, 4, 3>>;
using shape_c62f3631 = shape<gives<number<element::unsigned_integer, 4, 4>>, reg<operand::a, false, element::unsigned_integer, 4, 4>, reg<operand::b, false, element::unsigned_integer, 4, 4>>;
using shape_9e4745dc = shape<gives<number<element::unsigned_integer, 4, 5>>, reg<operand::a, false, element::unsigned_integer, 4, 5>, reg<operand::b, false, element::unsigned_integer, 4, 5>>;
using shape_e57248f7 = shape<gives<number<element::unsigned_integer, 4, 6>>, reg<operand::a, false, element::unsigned_integer, 4, 6>, reg<operand::b, false, element::unsigned_integer, 4, 6>>;
using shape_135f0e11 = shape<gives<number<element::unsigned_integer, 4, 7>>, reg<operand::a, false, element::unsigned_integer, 4, 7>, reg<operand::b, false, element::unsigned_integer, 4, 7>>;
using shape_8d7ff5a1 = shape<gives<number<element::unsigned_integer, 4, 8>>, reg<operand::a, false, element::unsigned_integer, 4, 8>, reg<operand::b, false, element::unsigned_integer, 4, 8>>;
using shape_966c5fd9 = shape<gives<number<element::unsigned_integer, 8, 2>>, reg<operand::a, false, element::unsigned_integer, 8, 2>, reg<operand::b, false, element::unsigned_integer, 8, 2>>;
using shape_cbd06bba = shape<gives<number<element::unsigned_integer, 8, 3>>, reg<operand::a, false, element::unsigned_integer, 8, 3>, reg<operand::b, false, element::unsigned_integer, 8, 3>>;
using shape_91af7e7d = shape<gives<number<element::unsigned_integer, 8, 4>>, reg<operand::a, false, element::unsigned_integer, 8, 4>, reg<operand::b, false, element::unsigned_integer, 8, 4>>;
using shape_96730021 = shape<gives<number<element::unsigned_integer, 8, 5>>, reg<operand::a, false, element::unsigned_integer, 8, 5>, reg<operand::b, false, element::unsigned_integer, 8, 5>>;
using shape_153eef9d = shape<gives<number<element::unsigned_integer, 8, 6>>, reg<operand::a, false, element::unsigned_integer, 8, 6>, reg<operand::b, false, element::unsigned_integer, 8, 6>>;
using shape_ce6105f6 = shape<gives<number<element::unsigned_integer, 8, 7>>, reg<operand::a, false, element::unsigned_integer, 8, 7>, reg<operand::b, false, element::unsigned_integer, 8, 7>>;
using shape_7238a8d5 = shape<gives<number<element::unsigned_integer, 8, 8>>, reg<operand::a, false, element::unsigned_integer, 8, 8>, reg<operand::b, false, element::unsigned_integer, 8, 8>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x2, shape_bcc67351)
PTXLIB_TYPED(sub_cc_u32_x2, shape_bcc67351)
PTXLIB_TYPED(add_cc_u32_x2_wrap, shape_de643e42)
PTXLIB_TYPED(sub_cc_u32_x2_wrap, shape_de643e42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 3>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 3>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x3, shape_9e5ba5ce)
PTXLIB_TYPED(sub_cc_u32_x3, shape_9e5ba5ce)
PTXLIB_TYPED(add_cc_u32_x3_wrap, shape_28d98b4c)
PTXLIB_TYPED(sub_cc_u32_x3_wrap, shape_28d98b4c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x4, shape_a14ef408)
PTXLIB_TYPED(sub_cc_u32_x4, shape_a14ef408)
PTXLIB_TYPED(add_cc_u32_x4_wrap, shape_c62f3631)
PTXLIB_TYPED(sub_cc_u32_x4_wrap, shape_c62f3631)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 5>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 5>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x5, shape_e280fcb3)
PTXLIB_TYPED(sub_cc_u32_x5, shape_e280fcb3)
PTXLIB_TYPED(add_cc_u32_x5_wrap, shape_9e4745dc)
PTXLIB_TYPED(sub_cc_u32_x5_wrap, shape_9e4745dc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 6>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 6>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x6, shape_0bc5f063)
PTXLIB_TYPED(sub_cc_u32_x6, shape_0bc5f063)
PTXLIB_TYPED(add_cc_u32_x6_wrap, shape_e57248f7)
PTXLIB_TYPED(sub_cc_u32_x6_wrap, shape_e57248f7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 7>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 7>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x7, shape_fe56100b)
PTXLIB_TYPED(sub_cc_u32_x7, shape_fe56100b)
PTXLIB_TYPED(add_cc_u32_x7_wrap, shape_135f0e11)
PTXLIB_TYPED(sub_cc_u32_x7_wrap, shape_135f0e11)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 4, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 4, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32_x8, shape_ce28ad2d)
PTXLIB_TYPED(sub_cc_u32_x8, shape_ce28ad2d)
PTXLIB_TYPED(add_cc_u32_x8_wrap, shape_8d7ff5a1)
PTXLIB_TYPED(sub_cc_u32_x8_wrap, shape_8d7ff5a1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x2, shape_7e62d48f)
PTXLIB_TYPED(sub_cc_u64_x2, shape_7e62d48f)
PTXLIB_TYPED(add_cc_u64_x2_wrap, shape_966c5fd9)
PTXLIB_TYPED(sub_cc_u64_x2_wrap, shape_966c5fd9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 3>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 3>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x3, shape_6d50704c)
PTXLIB_TYPED(sub_cc_u64_x3, shape_6d50704c)
PTXLIB_TYPED(add_cc_u64_x3_wrap, shape_cbd06bba)
PTXLIB_TYPED(sub_cc_u64_x3_wrap, shape_cbd06bba)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x4, shape_66a9dca9)
PTXLIB_TYPED(sub_cc_u64_x4, shape_66a9dca9)
PTXLIB_TYPED(add_cc_u64_x4_wrap, shape_91af7e7d)
PTXLIB_TYPED(sub_cc_u64_x4_wrap, shape_91af7e7d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 5>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 5>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x5, shape_f9161273)
PTXLIB_TYPED(sub_cc_u64_x5, shape_f9161273)
PTXLIB_TYPED(add_cc_u64_x5_wrap, shape_96730021)
PTXLIB_TYPED(sub_cc_u64_x5_wrap, shape_96730021)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 6>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 6>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x6, shape_e0ae7495)
PTXLIB_TYPED(sub_cc_u64_x6, shape_e0ae7495)
PTXLIB_TYPED(add_cc_u64_x6_wrap, shape_153eef9d)
PTXLIB_TYPED(sub_cc_u64_x6_wrap, shape_153eef9d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 7>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 7>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x7, shape_3785767b)
PTXLIB_TYPED(sub_cc_u64_x7, shape_3785767b)
PTXLIB_TYPED(add_cc_u64_x7_wrap, shape_ce6105f6)
PTXLIB_TYPED(sub_cc_u64_x7_wrap, shape_ce6105f6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::unsigned_integer, 8, 8>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::unsigned_integer, 8, 8>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(const T0& a, const T1& b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64_x8, shape_dece2bc0)
PTXLIB_TYPED(sub_cc_u64_x8, shape_dece2bc0)
PTXLIB_TYPED(add_cc_u64_x8_wrap, shape_7238a8d5)
PTXLIB_TYPED(sub_cc_u64_x8_wrap, shape_7238a8d5)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
