// Written by `catalog gen` as include/ptxlib/typed/family/mov.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mov.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MOV_CUH
#define PTXLIB_TYPED_FAMILY_MOV_CUH

#include <ptxlib/mov.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct hi; struct lo; struct w; struct x; struct y; struct z; }
using shape_4f98a2b5 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::predicate, 1, 0>>;
using shape_85f382bb = shape<gives<like<number<element::bits, 2, 0>, 0>>, reg<operand::a, false, element::bits, 2, 0>>;
using shape_68cdf31d = shape<gives<like<number<element::bits, 4, 0>, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_4c1cf82a = shape<gives<like<number<element::bits, 8, 0>, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_0ab797d8 = shape<gives<like<number<element::bits, 2, 2>, 0>>, reg<operand::a, false, element::bits, 2, 2>>;
using shape_2d8d6275 = shape<gives<like<number<element::bits, 4, 2>, 0>>, reg<operand::a, false, element::bits, 4, 2>>;
using shape_01dcc643 = shape<gives<like<number<element::bits, 8, 2>, 0>>, reg<operand::a, false, element::bits, 8, 2>>;
using shape_46191b83 = shape<gives<like<number<element::bits, 2, 4>, 0>>, reg<operand::a, false, element::bits, 2, 4>>;
using shape_d2866aeb = shape<gives<like<number<element::bits, 4, 4>, 0>>, reg<operand::a, false, element::bits, 4, 4>>;
using shape_d62b1cb0 = shape<gives<number<element::bits, 2, 0>>, checked, checked>;
using shape_b5539888 = shape<gives<number<element::bits, 4, 0>>, checked, checked>;
using shape_bc37bf54 = shape<gives<number<element::bits, 8, 0>>, reg<operand::lo, false, element::bits, 4, 0>, reg<operand::hi, false, element::bits, 4, 0>>;
using shape_2f984cff = shape<gives<number<element::bits, 16, 0>>, reg<operand::lo, false, element::bits, 8, 0>, reg<operand::hi, false, element::bits, 8, 0>>;
using shape_904a5f3f = shape<gives<number<element::bits, 1, 0>, number<element::bits, 1, 0>>, checked>;
using shape_ca5a254f = shape<gives<number<element::bits, 2, 0>, number<element::bits, 2, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_9e24c58a = shape<gives<number<element::bits, 4, 0>, number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_bb9d5bde = shape<gives<number<element::bits, 8, 0>, number<element::bits, 8, 0>>, reg<operand::a, false, element::bits, 16, 0>>;
using shape_67f5eeeb = shape<gives<number<element::bits, 4, 0>>, checked, checked, checked, checked>;
using shape_23852aa2 = shape<gives<number<element::bits, 8, 0>>, checked, checked, checked, checked>;
using shape_f2b00c78 = shape<gives<number<element::bits, 16, 0>>, reg<operand::x, false, element::bits, 4, 0>, reg<operand::y, false, element::bits, 4, 0>, reg<operand::z, false, element::bits, 4, 0>, reg<operand::w, false, element::bits, 4, 0>>;
using shape_9a3ff394 = shape<gives<number<element::bits, 1, 0>, number<element::bits, 1, 0>, number<element::bits, 1, 0>, number<element::bits, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_7ee00001 = shape<gives<number<element::bits, 2, 0>, number<element::bits, 2, 0>, number<element::bits, 2, 0>, number<element::bits, 2, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_6e93df31 = shape<gives<number<element::bits, 4, 0>, number<element::bits, 4, 0>, number<element::bits, 4, 0>, number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 16, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_pred, shape_4f98a2b5)
PTXLIB_TYPED(mov_b16, shape_85f382bb)
PTXLIB_TYPED(mov_b32, shape_68cdf31d)
PTXLIB_TYPED(mov_b64, shape_4c1cf82a)
PTXLIB_TYPED(mov_b32_unpack, shape_ca5a254f)
PTXLIB_TYPED(mov_b64_unpack, shape_9e24c58a)
PTXLIB_TYPED(mov_b128_unpack, shape_bb9d5bde)
PTXLIB_TYPED(mov_b32_unpack4, shape_9a3ff394)
PTXLIB_TYPED(mov_b64_unpack4, shape_7ee00001)
PTXLIB_TYPED(mov_b128_unpack4, shape_6e93df31)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 2, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_v2_b16, shape_0ab797d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_v2_b32, shape_2d8d6275)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 8, 2>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_v2_b64, shape_01dcc643)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 2, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_v4_b16, shape_46191b83)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bits, 4, 4>> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(const T0& a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_v4_b32, shape_d2866aeb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::lo, 1, detail::element::bits> lo, detail::integer<detail::form::FORM, detail::operand::hi, 1, detail::element::bits> hi) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), lo, hi); \
  }
PTXLIB_TYPED(mov_b16_pack, shape_d62b1cb0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::lo, 2, detail::element::bits> lo, detail::integer<detail::form::FORM, detail::operand::hi, 2, detail::element::bits> hi) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), lo, hi); \
  }
PTXLIB_TYPED(mov_b32_pack, shape_b5539888)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 lo, T1 hi) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), lo, hi); \
  }
PTXLIB_TYPED(mov_b64_pack, shape_bc37bf54)
PTXLIB_TYPED(mov_b128_pack, shape_2f984cff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(mov_b16_unpack, shape_904a5f3f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::x, 1, detail::element::bits> x, detail::integer<detail::form::FORM, detail::operand::y, 1, detail::element::bits> y, detail::integer<detail::form::FORM, detail::operand::z, 1, detail::element::bits> z, detail::integer<detail::form::FORM, detail::operand::w, 1, detail::element::bits> w) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), x, y, z, w); \
  }
PTXLIB_TYPED(mov_b32_pack4, shape_67f5eeeb)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::x, 2, detail::element::bits> x, detail::integer<detail::form::FORM, detail::operand::y, 2, detail::element::bits> y, detail::integer<detail::form::FORM, detail::operand::z, 2, detail::element::bits> z, detail::integer<detail::form::FORM, detail::operand::w, 2, detail::element::bits> w) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), x, y, z, w); \
  }
PTXLIB_TYPED(mov_b64_pack4, shape_23852aa2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(T0 x, T1 y, T2 z, T3 w) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), x, y, z, w); \
  }
PTXLIB_TYPED(mov_b128_pack4, shape_f2b00c78)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
