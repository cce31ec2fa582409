// Written by `catalog gen` as include/ptxlib/typed/family/bits.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/bits.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_BITS_CUH
#define PTXLIB_TYPED_FAMILY_BITS_CUH

#include <ptxlib/bits.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct base; struct field; struct length; struct mask; struct offset; struct start; }
using shape_5c3555d2 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>>;
using shape_6a49b317 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_800b31d9 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked>;
using shape_d8e9f6ca = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_b5eea558 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_9df9dc52 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::mask, false, element::bits, 4, 0>, checked, checked>;
using shape_56a0a8d8 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::bits, 8, 0>>;
using shape_e426bafd = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, checked>;
using shape_5761ba73 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, checked, checked>;
using shape_4b16317c = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked, checked>;
using shape_7d0d3769 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, checked, checked>;
using shape_83c57848 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::field, false, element::bits, 4, 0>, reg<operand::base, false, element::bits, 4, 0>, checked, checked>;
using shape_4ab610f8 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::field, false, element::bits, 8, 0>, reg<operand::base, false, element::bits, 8, 0>, checked, checked>;
using shape_6e9386b0 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_008a7bb9 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(popc_b32, shape_5c3555d2)
PTXLIB_TYPED(popc_b64, shape_6a49b317)
PTXLIB_TYPED(clz_b32, shape_5c3555d2)
PTXLIB_TYPED(clz_b64, shape_6a49b317)
PTXLIB_TYPED(bfind_u64, shape_d8e9f6ca)
PTXLIB_TYPED(bfind_s64, shape_b5eea558)
PTXLIB_TYPED(bfind_shiftamt_u64, shape_d8e9f6ca)
PTXLIB_TYPED(bfind_shiftamt_s64, shape_b5eea558)
PTXLIB_TYPED(brev_b32, shape_5c3555d2)
PTXLIB_TYPED(brev_b64, shape_56a0a8d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(bfind_u32, shape_800b31d9)
PTXLIB_TYPED(bfind_s32, shape_800b31d9)
PTXLIB_TYPED(bfind_shiftamt_u32, shape_800b31d9)
PTXLIB_TYPED(bfind_shiftamt_s32, shape_800b31d9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 mask, detail::integer<detail::form::FORM, detail::operand::base, 4> base, detail::integer<detail::form::FORM, detail::operand::offset, 4> offset) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), mask, base, offset); \
  }
PTXLIB_TYPED(fns_b32, shape_9df9dc52)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::start, 4> start, detail::integer<detail::form::FORM, detail::operand::length, 4> length) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, start, length); \
  }
PTXLIB_TYPED(bfe_u32, shape_e426bafd)
PTXLIB_TYPED(bfe_s32, shape_4b16317c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 a, detail::integer<detail::form::FORM, detail::operand::start, 4> start, detail::integer<detail::form::FORM, detail::operand::length, 4> length) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, start, length); \
  }
PTXLIB_TYPED(bfe_u64, shape_5761ba73)
PTXLIB_TYPED(bfe_s64, shape_7d0d3769)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late, Late> FORM(T0 field, T1 base, detail::integer<detail::form::FORM, detail::operand::start, 4> start, detail::integer<detail::form::FORM, detail::operand::length, 4> length) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), field, base, start, length); \
  }
PTXLIB_TYPED(bfi_b32, shape_83c57848)
PTXLIB_TYPED(bfi_b64, shape_4ab610f8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::length, 4> length) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, length); \
  }
PTXLIB_TYPED(szext_clamp_u32, shape_6e9386b0)
PTXLIB_TYPED(szext_clamp_s32, shape_008a7bb9)
PTXLIB_TYPED(szext_wrap_u32, shape_6e9386b0)
PTXLIB_TYPED(szext_wrap_s32, shape_008a7bb9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::start, 4> start, detail::integer<detail::form::FORM, detail::operand::length, 4> length) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), start, length); \
  }
PTXLIB_TYPED(bmsk_clamp_b32, shape_6e9386b0)
PTXLIB_TYPED(bmsk_wrap_b32, shape_6e9386b0)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
