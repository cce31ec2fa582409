// Written by `catalog gen` as include/ptxlib/typed/family/logic.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/logic.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_LOGIC_CUH
#define PTXLIB_TYPED_FAMILY_LOGIC_CUH

#include <ptxlib/logic.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct hi; struct lo; struct q; struct shift; }
using shape_b47aac94 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::predicate, 1, 0>, reg<operand::b, false, element::predicate, 1, 0>>;
using shape_d62b1cb0 = shape<gives<number<element::bits, 2, 0>>, checked, checked>;
using shape_90563ec4 = shape<gives<number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_f2691b62 = shape<gives<number<element::bits, 8, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0>>;
using shape_4f98a2b5 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::predicate, 1, 0>>;
using shape_1b7e96be = shape<gives<number<element::bits, 2, 0>>, checked>;
using shape_368feb6e = shape<gives<number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_5ba4ea5d = shape<gives<number<element::bits, 8, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_d548eb83 = shape<gives<number<element::unsigned_integer, 2, 0>>, checked>;
using shape_5c3555d2 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_56a0a8d8 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_61db4316 = shape<gives<number<element::bits, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::bits, 4, 0>>;
using shape_480ff2d8 = shape<gives<number<element::bits, 4, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::bits, 4, 0>, reg<operand::q, false, element::predicate, 1, 0>>;
using shape_5b43d938 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::bits, 4, 0>, reg<operand::q, false, element::predicate, 1, 0>>;
using shape_0986d52d = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::lo, false, element::bits, 4, 0>, reg<operand::hi, false, element::bits, 4, 0>, checked>;
using shape_da224f42 = shape<gives<number<element::unsigned_integer, 2, 0>>, checked, checked>;
using shape_71ba0abb = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, checked>;
using shape_6c02446e = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::bits, 8, 0>, checked>;
using shape_6e9386b0 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_bee6ed82 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, checked>;
using shape_17c39427 = shape<gives<number<element::signed_integer, 2, 0>>, checked, checked>;
using shape_008a7bb9 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked>;
using shape_31cc304f = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(and_pred, shape_b47aac94)
PTXLIB_TYPED(and_b32, shape_90563ec4)
PTXLIB_TYPED(and_b64, shape_f2691b62)
PTXLIB_TYPED(or_pred, shape_b47aac94)
PTXLIB_TYPED(or_b32, shape_90563ec4)
PTXLIB_TYPED(or_b64, shape_f2691b62)
PTXLIB_TYPED(xor_pred, shape_b47aac94)
PTXLIB_TYPED(xor_b32, shape_90563ec4)
PTXLIB_TYPED(xor_b64, shape_f2691b62)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a, detail::integer<detail::form::FORM, detail::operand::b, 2, detail::element::bits> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(and_b16, shape_d62b1cb0)
PTXLIB_TYPED(or_b16, shape_d62b1cb0)
PTXLIB_TYPED(xor_b16, shape_d62b1cb0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(not_pred, shape_4f98a2b5)
PTXLIB_TYPED(not_b32, shape_368feb6e)
PTXLIB_TYPED(not_b64, shape_5ba4ea5d)
PTXLIB_TYPED(cnot_b32, shape_5c3555d2)
PTXLIB_TYPED(cnot_b64, shape_56a0a8d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(not_b16, shape_1b7e96be)
PTXLIB_TYPED(cnot_b16, shape_d548eb83)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int lut, class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<lut, Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(lop3_b32, shape_61db4316)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int lut, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(T0 a, T1 b, T2 c, T3 q) { \
    return detail::call<::ptxlib::FORM<lut, Late>>(detail::SHAPE(), a, b, c, q); \
  }
PTXLIB_TYPED(lop3_or_b32, shape_480ff2d8)
PTXLIB_TYPED(lop3_or_b32_sink, shape_5b43d938)
PTXLIB_TYPED(lop3_and_b32, shape_480ff2d8)
PTXLIB_TYPED(lop3_and_b32_sink, shape_5b43d938)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 lo, T1 hi, detail::integer<detail::form::FORM, detail::operand::shift, 4> shift) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), lo, hi, shift); \
  }
PTXLIB_TYPED(shf_l_clamp_b32, shape_0986d52d)
PTXLIB_TYPED(shf_l_wrap_b32, shape_0986d52d)
PTXLIB_TYPED(shf_r_clamp_b32, shape_0986d52d)
PTXLIB_TYPED(shf_r_wrap_b32, shape_0986d52d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a, detail::integer<detail::form::FORM, detail::operand::shift, 4> shift) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, shift); \
  }
PTXLIB_TYPED(shl_b16, shape_da224f42)
PTXLIB_TYPED(shr_b16, shape_da224f42)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::shift, 4> shift) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, shift); \
  }
PTXLIB_TYPED(shl_b32, shape_71ba0abb)
PTXLIB_TYPED(shl_b64, shape_6c02446e)
PTXLIB_TYPED(shr_b32, shape_71ba0abb)
PTXLIB_TYPED(shr_b64, shape_6c02446e)
PTXLIB_TYPED(shr_u64, shape_bee6ed82)
PTXLIB_TYPED(shr_s64, shape_31cc304f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::shift, 4> shift) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, shift); \
  }
PTXLIB_TYPED(shr_u16, shape_da224f42)
PTXLIB_TYPED(shr_s16, shape_17c39427)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::shift, 4> shift) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, shift); \
  }
PTXLIB_TYPED(shr_u32, shape_6e9386b0)
PTXLIB_TYPED(shr_s32, shape_008a7bb9)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
