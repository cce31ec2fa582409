// Written by `catalog gen` as include/ptxlib/typed/family/cvt_int.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_int.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_INT_CUH
#define PTXLIB_TYPED_FAMILY_CVT_INT_CUH

#include <ptxlib/cvt_int.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_38d6a16b = shape<gives<number<element::unsigned_integer, 1, 0>>, checked>;
using shape_f1727b35 = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_127b4c5b = shape<gives<number<element::unsigned_integer, 1, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_d548eb83 = shape<gives<number<element::unsigned_integer, 2, 0>>, checked>;
using shape_0fec3d02 = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_ee622c0d = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_800b31d9 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked>;
using shape_d8e9f6ca = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_b5eea558 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_c7e74e24 = shape<gives<number<element::unsigned_integer, 8, 0>>, checked>;
using shape_516c6ef8 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_4efdaa01 = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_73611d07 = shape<gives<number<element::signed_integer, 1, 0>>, checked>;
using shape_61f3312d = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_56b2c945 = shape<gives<number<element::signed_integer, 1, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_87fda982 = shape<gives<number<element::signed_integer, 2, 0>>, checked>;
using shape_537b44d8 = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_4744ee53 = shape<gives<number<element::signed_integer, 2, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_75dc5f53 = shape<gives<number<element::signed_integer, 4, 0>>, checked>;
using shape_8a151191 = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_ab55aaf9 = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_18cfabf1 = shape<gives<number<element::signed_integer, 8, 0>>, checked>;
using shape_19bade4b = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_ac0eb137 = shape<gives<number<element::signed_integer, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_037da96c = shape<gives<number<element::small_integers, 4, 0>>, checked, checked>;
using shape_b6877fe8 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, reg<operand::c, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 1> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_u8_u8, shape_38d6a16b)
PTXLIB_TYPED(cvt_u8_s8, shape_38d6a16b)
PTXLIB_TYPED(cvt_u16_u8, shape_d548eb83)
PTXLIB_TYPED(cvt_u16_s8, shape_d548eb83)
PTXLIB_TYPED(cvt_u32_u8, shape_800b31d9)
PTXLIB_TYPED(cvt_u32_s8, shape_800b31d9)
PTXLIB_TYPED(cvt_u64_u8, shape_c7e74e24)
PTXLIB_TYPED(cvt_u64_s8, shape_c7e74e24)
PTXLIB_TYPED(cvt_s8_u8, shape_73611d07)
PTXLIB_TYPED(cvt_s8_s8, shape_73611d07)
PTXLIB_TYPED(cvt_s16_u8, shape_87fda982)
PTXLIB_TYPED(cvt_s16_s8, shape_87fda982)
PTXLIB_TYPED(cvt_s32_u8, shape_75dc5f53)
PTXLIB_TYPED(cvt_s32_s8, shape_75dc5f53)
PTXLIB_TYPED(cvt_s64_u8, shape_18cfabf1)
PTXLIB_TYPED(cvt_s64_s8, shape_18cfabf1)
PTXLIB_TYPED(cvt_sat_u8_s8, shape_38d6a16b)
PTXLIB_TYPED(cvt_sat_u16_s8, shape_d548eb83)
PTXLIB_TYPED(cvt_sat_u32_s8, shape_800b31d9)
PTXLIB_TYPED(cvt_sat_u64_s8, shape_c7e74e24)
PTXLIB_TYPED(cvt_sat_s8_u8, shape_73611d07)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_u8_u16, shape_38d6a16b)
PTXLIB_TYPED(cvt_u8_s16, shape_38d6a16b)
PTXLIB_TYPED(cvt_u16_u16, shape_d548eb83)
PTXLIB_TYPED(cvt_u16_s16, shape_d548eb83)
PTXLIB_TYPED(cvt_u32_u16, shape_800b31d9)
PTXLIB_TYPED(cvt_u32_s16, shape_800b31d9)
PTXLIB_TYPED(cvt_u64_u16, shape_c7e74e24)
PTXLIB_TYPED(cvt_u64_s16, shape_c7e74e24)
PTXLIB_TYPED(cvt_s8_u16, shape_73611d07)
PTXLIB_TYPED(cvt_s8_s16, shape_73611d07)
PTXLIB_TYPED(cvt_s16_u16, shape_87fda982)
PTXLIB_TYPED(cvt_s16_s16, shape_87fda982)
PTXLIB_TYPED(cvt_s32_u16, shape_75dc5f53)
PTXLIB_TYPED(cvt_s32_s16, shape_75dc5f53)
PTXLIB_TYPED(cvt_s64_u16, shape_18cfabf1)
PTXLIB_TYPED(cvt_s64_s16, shape_18cfabf1)
PTXLIB_TYPED(cvt_sat_u8_s16, shape_38d6a16b)
PTXLIB_TYPED(cvt_sat_u16_s16, shape_d548eb83)
PTXLIB_TYPED(cvt_sat_u32_s16, shape_800b31d9)
PTXLIB_TYPED(cvt_sat_u64_s16, shape_c7e74e24)
PTXLIB_TYPED(cvt_sat_u8_u16, shape_38d6a16b)
PTXLIB_TYPED(cvt_sat_s8_u16, shape_73611d07)
PTXLIB_TYPED(cvt_sat_s8_s16, shape_73611d07)
PTXLIB_TYPED(cvt_sat_s16_u16, shape_87fda982)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_u8_u32, shape_38d6a16b)
PTXLIB_TYPED(cvt_u8_s32, shape_38d6a16b)
PTXLIB_TYPED(cvt_u16_u32, shape_d548eb83)
PTXLIB_TYPED(cvt_u16_s32, shape_d548eb83)
PTXLIB_TYPED(cvt_u32_u32, shape_800b31d9)
PTXLIB_TYPED(cvt_u32_s32, shape_800b31d9)
PTXLIB_TYPED(cvt_u64_u32, shape_c7e74e24)
PTXLIB_TYPED(cvt_u64_s32, shape_c7e74e24)
PTXLIB_TYPED(cvt_s8_u32, shape_73611d07)
PTXLIB_TYPED(cvt_s8_s32, shape_73611d07)
PTXLIB_TYPED(cvt_s16_u32, shape_87fda982)
PTXLIB_TYPED(cvt_s16_s32, shape_87fda982)
PTXLIB_TYPED(cvt_s32_u32, shape_75dc5f53)
PTXLIB_TYPED(cvt_s32_s32, shape_75dc5f53)
PTXLIB_TYPED(cvt_s64_u32, shape_18cfabf1)
PTXLIB_TYPED(cvt_s64_s32, shape_18cfabf1)
PTXLIB_TYPED(cvt_sat_u8_s32, shape_38d6a16b)
PTXLIB_TYPED(cvt_sat_u16_s32, shape_d548eb83)
PTXLIB_TYPED(cvt_sat_u32_s32, shape_800b31d9)
PTXLIB_TYPED(cvt_sat_u64_s32, shape_c7e74e24)
PTXLIB_TYPED(cvt_sat_u8_u32, shape_38d6a16b)
PTXLIB_TYPED(cvt_sat_u16_u32, shape_d548eb83)
PTXLIB_TYPED(cvt_sat_s8_u32, shape_73611d07)
PTXLIB_TYPED(cvt_sat_s8_s32, shape_73611d07)
PTXLIB_TYPED(cvt_sat_s16_u32, shape_87fda982)
PTXLIB_TYPED(cvt_sat_s16_s32, shape_87fda982)
PTXLIB_TYPED(cvt_sat_s32_u32, shape_75dc5f53)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_u8_u64, shape_f1727b35)
PTXLIB_TYPED(cvt_u8_s64, shape_127b4c5b)
PTXLIB_TYPED(cvt_u16_u64, shape_0fec3d02)
PTXLIB_TYPED(cvt_u16_s64, shape_ee622c0d)
PTXLIB_TYPED(cvt_u32_u64, shape_d8e9f6ca)
PTXLIB_TYPED(cvt_u32_s64, shape_b5eea558)
PTXLIB_TYPED(cvt_u64_u64, shape_516c6ef8)
PTXLIB_TYPED(cvt_u64_s64, shape_4efdaa01)
PTXLIB_TYPED(cvt_s8_u64, shape_61f3312d)
PTXLIB_TYPED(cvt_s8_s64, shape_56b2c945)
PTXLIB_TYPED(cvt_s16_u64, shape_537b44d8)
PTXLIB_TYPED(cvt_s16_s64, shape_4744ee53)
PTXLIB_TYPED(cvt_s32_u64, shape_8a151191)
PTXLIB_TYPED(cvt_s32_s64, shape_ab55aaf9)
PTXLIB_TYPED(cvt_s64_u64, shape_19bade4b)
PTXLIB_TYPED(cvt_s64_s64, shape_ac0eb137)
PTXLIB_TYPED(cvt_sat_u8_s64, shape_127b4c5b)
PTXLIB_TYPED(cvt_sat_u16_s64, shape_ee622c0d)
PTXLIB_TYPED(cvt_sat_u32_s64, shape_b5eea558)
PTXLIB_TYPED(cvt_sat_u64_s64, shape_4efdaa01)
PTXLIB_TYPED(cvt_sat_u8_u64, shape_f1727b35)
PTXLIB_TYPED(cvt_sat_u16_u64, shape_0fec3d02)
PTXLIB_TYPED(cvt_sat_u32_u64, shape_d8e9f6ca)
PTXLIB_TYPED(cvt_sat_s8_u64, shape_61f3312d)
PTXLIB_TYPED(cvt_sat_s8_s64, shape_56b2c945)
PTXLIB_TYPED(cvt_sat_s16_u64, shape_537b44d8)
PTXLIB_TYPED(cvt_sat_s16_s64, shape_4744ee53)
PTXLIB_TYPED(cvt_sat_s32_u64, shape_8a151191)
PTXLIB_TYPED(cvt_sat_s32_s64, shape_ab55aaf9)
PTXLIB_TYPED(cvt_sat_s64_u64, shape_19bade4b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(cvt_pack_sat_u16_s32, shape_037da96c)
PTXLIB_TYPED(cvt_pack_sat_s16_s32, shape_037da96c)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(cvt_pack_sat_u2_s32_b32, shape_b6877fe8)
PTXLIB_TYPED(cvt_pack_sat_u4_s32_b32, shape_b6877fe8)
PTXLIB_TYPED(cvt_pack_sat_u8_s32_b32, shape_b6877fe8)
PTXLIB_TYPED(cvt_pack_sat_s2_s32_b32, shape_b6877fe8)
PTXLIB_TYPED(cvt_pack_sat_s4_s32_b32, shape_b6877fe8)
PTXLIB_TYPED(cvt_pack_sat_s8_s32_b32, shape_b6877fe8)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
