// Written by `catalog gen` as include/ptxlib/typed/family/set.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/set.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SET_CUH
#define PTXLIB_TYPED_FAMILY_SET_CUH

#include <ptxlib/set.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_6e9386b0 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked>;
using shape_fb3184a8 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_d029672e = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0>>;
using shape_1764f5f3 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>>;
using shape_953bb416 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>>;
using shape_008a7bb9 = shape<gives<number<element::signed_integer, 4, 0>>, checked, checked>;
using shape_461553c9 = shape<gives<number<element::f32, 4, 0>>, checked, checked>;
using shape_b4119028 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_34a770ae = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_bd23f37a = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_8f587cfa = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_d2008f00 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>>;
using shape_b50b0357 = shape<gives<number<element::signed_integer, 4, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_87fc9f46 = shape<gives<number<element::small_integers, 4, 0>>, reg<operand::a, false, element::small_integers, 4, 0>, reg<operand::b, false, element::small_integers, 4, 0>>;
using shape_d326334b = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>>;
using shape_9a58a051 = shape<gives<number<element::unsigned_integer, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>>;
using shape_83e5725b = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_425a172c = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_d0213c5d = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f16, 4, 0>>;
using shape_8ad15298 = shape<gives<number<element::f16, 4, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f16, 4, 0>>;
using shape_d72d2a33 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>>;
using shape_c109d503 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>>;
using shape_5dbdaf97 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::bf16, 4, 0>>;
using shape_9c4c0d90 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>>;
using shape_699fdfe6 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>>;
using shape_ea8d9191 = shape<gives<number<element::bf16, 4, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::bf16, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a, detail::integer<detail::form::FORM, detail::operand::b, 2, detail::element::bits> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(set_eq_u32_b16, shape_6e9386b0)
PTXLIB_TYPED(set_ne_u32_b16, shape_6e9386b0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(set_eq_u32_b32, shape_fb3184a8)
PTXLIB_TYPED(set_eq_u32_b64, shape_d029672e)
PTXLIB_TYPED(set_ne_u32_b32, shape_fb3184a8)
PTXLIB_TYPED(set_ne_u32_b64, shape_d029672e)
PTXLIB_TYPED(set_lo_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_ls_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_hi_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_hs_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_eq_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_eq_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_eq_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_eq_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_ne_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_ne_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_ne_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_ne_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_lt_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_lt_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_lt_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_lt_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_le_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_le_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_le_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_le_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_gt_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_gt_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_gt_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_gt_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_ge_u32_u64, shape_1764f5f3)
PTXLIB_TYPED(set_ge_u32_s64, shape_953bb416)
PTXLIB_TYPED(set_ge_ftz_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_ge_ftz_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_eq_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_eq_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_eq_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_eq_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_ne_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_ne_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_ne_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_ne_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_lt_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_lt_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_lt_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_lt_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_le_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_le_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_le_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_le_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_gt_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_gt_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_gt_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_gt_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_ge_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_ge_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_ge_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_ge_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_equ_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_equ_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_equ_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_equ_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_neu_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_neu_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_neu_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_neu_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_ltu_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_ltu_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_ltu_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_ltu_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_leu_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_leu_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_leu_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_leu_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_gtu_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_gtu_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_gtu_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_gtu_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_geu_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_geu_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_geu_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_geu_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_num_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_num_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_num_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_num_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_nan_u32_f32, shape_b4119028)
PTXLIB_TYPED(set_nan_u32_f64, shape_d2008f00)
PTXLIB_TYPED(set_nan_s32_f32, shape_b50b0357)
PTXLIB_TYPED(set_nan_f32_f32, shape_34a770ae)
PTXLIB_TYPED(set_eq_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_eq_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_eq_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_eq_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_ne_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_ne_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_ne_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_ne_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_lt_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_lt_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_lt_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_lt_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_le_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_le_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_le_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_le_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_gt_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_gt_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_gt_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_gt_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_ge_u8x4, shape_87fc9f46)
PTXLIB_TYPED(set_ge_u16x2, shape_87fc9f46)
PTXLIB_TYPED(set_ge_s8x4, shape_87fc9f46)
PTXLIB_TYPED(set_ge_s16x2, shape_87fc9f46)
PTXLIB_TYPED(set_eq_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_eq_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_eq_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_eq_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_eq_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_eq_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_ne_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_ne_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_ne_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_ne_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_ne_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_ne_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_lt_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_lt_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_lt_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_lt_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_lt_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_lt_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_le_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_le_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_le_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_le_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_le_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_le_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_gt_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_gt_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_gt_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_gt_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_gt_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_gt_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_ge_u16_f16, shape_d326334b)
PTXLIB_TYPED(set_ge_u16_bf16, shape_9a58a051)
PTXLIB_TYPED(set_ge_f16_f32, shape_83e5725b)
PTXLIB_TYPED(set_ge_bf16_f32, shape_425a172c)
PTXLIB_TYPED(set_ge_ftz_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_ge_ftz_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_eq_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_eq_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_eq_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_eq_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_eq_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_eq_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_eq_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_eq_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_ne_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_ne_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_ne_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_ne_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_ne_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_ne_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_ne_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_ne_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_lt_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_lt_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_lt_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_lt_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_lt_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_lt_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_lt_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_lt_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_le_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_le_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_le_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_le_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_le_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_le_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_le_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_le_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_gt_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_gt_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_gt_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_gt_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_gt_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_gt_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_gt_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_gt_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_ge_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_ge_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_ge_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_ge_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_ge_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_ge_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_ge_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_ge_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_equ_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_equ_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_equ_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_equ_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_equ_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_equ_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_equ_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_equ_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_neu_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_neu_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_neu_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_neu_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_neu_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_neu_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_neu_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_neu_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_ltu_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_ltu_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_ltu_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_ltu_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_ltu_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_ltu_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_ltu_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_ltu_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_leu_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_leu_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_leu_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_leu_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_leu_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_leu_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_leu_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_leu_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_gtu_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_gtu_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_gtu_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_gtu_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_gtu_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_gtu_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_gtu_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_gtu_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_geu_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_geu_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_geu_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_geu_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_geu_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_geu_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_geu_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_geu_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_num_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_num_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_num_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_num_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_num_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_num_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_num_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_num_bf16x2_bf16x2, shape_ea8d9191)
PTXLIB_TYPED(set_nan_u32_f16, shape_d72d2a33)
PTXLIB_TYPED(set_nan_u32_f16x2, shape_d0213c5d)
PTXLIB_TYPED(set_nan_u32_bf16, shape_c109d503)
PTXLIB_TYPED(set_nan_u32_bf16x2, shape_5dbdaf97)
PTXLIB_TYPED(set_nan_f16_f16, shape_9c4c0d90)
PTXLIB_TYPED(set_nan_bf16_bf16, shape_699fdfe6)
PTXLIB_TYPED(set_nan_f16x2_f16x2, shape_8ad15298)
PTXLIB_TYPED(set_nan_bf16x2_bf16x2, shape_ea8d9191)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(set_lo_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_ls_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_hi_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_hs_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_eq_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_eq_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_eq_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_eq_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_eq_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_eq_f32_s32, shape_461553c9)
PTXLIB_TYPED(set_ne_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_ne_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_ne_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_ne_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_ne_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_ne_f32_s32, shape_461553c9)
PTXLIB_TYPED(set_lt_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_lt_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_lt_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_lt_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_lt_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_lt_f32_s32, shape_461553c9)
PTXLIB_TYPED(set_le_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_le_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_le_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_le_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_le_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_le_f32_s32, shape_461553c9)
PTXLIB_TYPED(set_gt_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_gt_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_gt_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_gt_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_gt_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_gt_f32_s32, shape_461553c9)
PTXLIB_TYPED(set_ge_u32_u32, shape_6e9386b0)
PTXLIB_TYPED(set_ge_u32_s32, shape_6e9386b0)
PTXLIB_TYPED(set_ge_s32_u32, shape_008a7bb9)
PTXLIB_TYPED(set_ge_s32_s32, shape_008a7bb9)
PTXLIB_TYPED(set_ge_f32_u32, shape_461553c9)
PTXLIB_TYPED(set_ge_f32_s32, shape_461553c9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(set_eq_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_eq_u32_s16, shape_6e9386b0)
PTXLIB_TYPED(set_ne_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_ne_u32_s16, shape_6e9386b0)
PTXLIB_TYPED(set_lt_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_lt_u32_s16, shape_6e9386b0)
PTXLIB_TYPED(set_le_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_le_u32_s16, shape_6e9386b0)
PTXLIB_TYPED(set_gt_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_gt_u32_s16, shape_6e9386b0)
PTXLIB_TYPED(set_ge_u32_u16, shape_6e9386b0)
PTXLIB_TYPED(set_ge_u32_s16, shape_6e9386b0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(set_eq_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_eq_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_eq_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_eq_xor_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ne_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ne_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_ne_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ne_xor_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_lt_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_lt_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_lt_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_lt_xor_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_le_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_le_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_le_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_le_xor_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_gt_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_gt_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_gt_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_gt_xor_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ge_and_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ge_and_u32_u32, shape_bd23f37a)
PTXLIB_TYPED(set_ge_or_u32_s32, shape_bd23f37a)
PTXLIB_TYPED(set_ge_xor_u32_s32, shape_bd23f37a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(set_eq_and_u32_f32, shape_8f587cfa)
PTXLIB_TYPED(set_ne_and_u32_f32, shape_8f587cfa)
PTXLIB_TYPED(set_lt_and_u32_f32, shape_8f587cfa)
PTXLIB_TYPED(set_le_and_u32_f32, shape_8f587cfa)
PTXLIB_TYPED(set_gt_and_u32_f32, shape_8f587cfa)
PTXLIB_TYPED(set_ge_and_u32_f32, shape_8f587cfa)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
