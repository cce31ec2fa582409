// Written by `catalog gen` as include/ptxlib/typed/family/carry.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/carry.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CARRY_CUH
#define PTXLIB_TYPED_FAMILY_CARRY_CUH

#include <ptxlib/carry.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct borrow_in; struct c; struct carry_in; }
using shape_a9164171 = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_5ff7bacc = shape<gives<number<element::unsigned_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>>;
using shape_97009d07 = shape<gives<number<element::signed_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_6a7ff95f = shape<gives<number<element::signed_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>>;
using shape_e426bafd = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_acc8a5c3 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, checked>;
using shape_4b16317c = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked, checked>;
using shape_b7f8a93e = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, checked>;
using shape_5ddb9679 = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_52f2ea03 = shape<gives<number<element::unsigned_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, checked>;
using shape_75975e29 = shape<gives<number<element::signed_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_34342e16 = shape<gives<number<element::signed_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, checked>;
using shape_7ca65b95 = shape<gives<number<element::unsigned_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, reg<operand::c, false, element::unsigned_integer, 8, 0>>;
using shape_cfaa5d6c = shape<gives<number<element::signed_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, reg<operand::c, false, element::signed_integer, 8, 0>>;
using shape_bdf51764 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, checked, checked>;
using shape_ad3bd4b4 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, reg<operand::c, false, element::unsigned_integer, 8, 0>, checked>;
using shape_06a40689 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked, checked, checked>;
using shape_d95c8865 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, reg<operand::c, false, element::signed_integer, 8, 0>, checked>;
using shape_ef76a2ba = shape<gives<number<element::unsigned_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked, checked, checked>;
using shape_79a7b5f7 = shape<gives<number<element::unsigned_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, reg<operand::c, false, element::unsigned_integer, 8, 0>, checked>;
using shape_7876579e = shape<gives<number<element::signed_integer, 4, 0>, number<element::unsigned_integer, 4, 0>>, checked, checked, checked, checked>;
using shape_a2784a8e = shape<gives<number<element::signed_integer, 8, 0>, number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, reg<operand::c, false, element::signed_integer, 8, 0>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u32, shape_a9164171)
PTXLIB_TYPED(add_cc_s32, shape_97009d07)
PTXLIB_TYPED(sub_cc_u32, shape_a9164171)
PTXLIB_TYPED(sub_cc_s32, shape_97009d07)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(add_cc_u64, shape_5ff7bacc)
PTXLIB_TYPED(add_cc_s64, shape_6a7ff95f)
PTXLIB_TYPED(sub_cc_u64, shape_5ff7bacc)
PTXLIB_TYPED(sub_cc_s64, shape_6a7ff95f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::carry_in, 4> carry_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, carry_in); \
  }
PTXLIB_TYPED(addc_u32, shape_e426bafd)
PTXLIB_TYPED(addc_s32, shape_4b16317c)
PTXLIB_TYPED(addc_cc_u32, shape_5ddb9679)
PTXLIB_TYPED(addc_cc_s32, shape_75975e29)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::carry_in, 4> carry_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, carry_in); \
  }
PTXLIB_TYPED(addc_u64, shape_acc8a5c3)
PTXLIB_TYPED(addc_s64, shape_b7f8a93e)
PTXLIB_TYPED(addc_cc_u64, shape_52f2ea03)
PTXLIB_TYPED(addc_cc_s64, shape_34342e16)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::borrow_in, 4> borrow_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, borrow_in); \
  }
PTXLIB_TYPED(subc_u32, shape_e426bafd)
PTXLIB_TYPED(subc_s32, shape_4b16317c)
PTXLIB_TYPED(subc_cc_u32, shape_5ddb9679)
PTXLIB_TYPED(subc_cc_s32, shape_75975e29)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 a, T1 b, detail::integer<detail::form::FORM, detail::operand::borrow_in, 4> borrow_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, borrow_in); \
  }
PTXLIB_TYPED(subc_u64, shape_acc8a5c3)
PTXLIB_TYPED(subc_s64, shape_b7f8a93e)
PTXLIB_TYPED(subc_cc_u64, shape_52f2ea03)
PTXLIB_TYPED(subc_cc_s64, shape_34342e16)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::c, 4> c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_hi_cc_u32, shape_5ddb9679)
PTXLIB_TYPED(mad_hi_cc_s32, shape_75975e29)
PTXLIB_TYPED(mad_lo_cc_u32, shape_5ddb9679)
PTXLIB_TYPED(mad_lo_cc_s32, shape_75975e29)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(mad_hi_cc_u64, shape_7ca65b95)
PTXLIB_TYPED(mad_hi_cc_s64, shape_cfaa5d6c)
PTXLIB_TYPED(mad_lo_cc_u64, shape_7ca65b95)
PTXLIB_TYPED(mad_lo_cc_s64, shape_cfaa5d6c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, detail::integer<detail::form::FORM, detail::operand::c, 4> c, detail::integer<detail::form::FORM, detail::operand::carry_in, 4> carry_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c, carry_in); \
  }
PTXLIB_TYPED(madc_hi_u32, shape_bdf51764)
PTXLIB_TYPED(madc_hi_s32, shape_06a40689)
PTXLIB_TYPED(madc_lo_u32, shape_bdf51764)
PTXLIB_TYPED(madc_lo_s32, shape_06a40689)
PTXLIB_TYPED(madc_hi_cc_u32, shape_ef76a2ba)
PTXLIB_TYPED(madc_hi_cc_s32, shape_7876579e)
PTXLIB_TYPED(madc_lo_cc_u32, shape_ef76a2ba)
PTXLIB_TYPED(madc_lo_cc_s32, shape_7876579e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, Late> FORM(T0 a, T1 b, T2 c, detail::integer<detail::form::FORM, detail::operand::carry_in, 4> carry_in) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c, carry_in); \
  }
PTXLIB_TYPED(madc_hi_u64, shape_ad3bd4b4)
PTXLIB_TYPED(madc_hi_s64, shape_d95c8865)
PTXLIB_TYPED(madc_lo_u64, shape_ad3bd4b4)
PTXLIB_TYPED(madc_lo_s64, shape_d95c8865)
PTXLIB_TYPED(madc_hi_cc_u64, shape_79a7b5f7)
PTXLIB_TYPED(madc_hi_cc_s64, shape_a2784a8e)
PTXLIB_TYPED(madc_lo_cc_u64, shape_79a7b5f7)
PTXLIB_TYPED(madc_lo_cc_s64, shape_a2784a8e)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
