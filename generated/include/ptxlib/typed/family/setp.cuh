// Written by `catalog gen` as include/ptxlib/typed/family/setp.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/setp.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SETP_CUH
#define PTXLIB_TYPED_FAMILY_SETP_CUH

#include <ptxlib/setp.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; }
using shape_c7958c3b = shape<gives<number<element::predicate, 1, 0>>, checked, checked>;
using shape_f27444b1 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>>;
using shape_c3d75340 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0>>;
using shape_dc7978a3 = shape<gives<number<element::predicate, 1, 0>>, checked, checked, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_1a4f1c2b = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 4, 0>, reg<operand::b, false, element::bits, 4, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_a430087d = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bits, 8, 0>, reg<operand::b, false, element::bits, 8, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_07492a91 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>>;
using shape_f53fb88d = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>>;
using shape_b1cd6fee = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_44705362 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>, reg<operand::b, false, element::unsigned_integer, 8, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_1820ca88 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>, reg<operand::b, false, element::signed_integer, 8, 0>, reg<operand::c, false, element::predicate, 1, 0>>;
using shape_872c892b = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f32, 4, 0>, reg<operand::b, false, element::f32, 4, 0>>;
using shape_190b6dd3 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f64, 8, 0>, reg<operand::b, false, element::f64, 8, 0>>;
using shape_27a98ceb = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::f16, 2, 0>, reg<operand::b, false, element::f16, 2, 0>>;
using shape_19158c50 = shape<gives<number<element::predicate, 1, 0>>, reg<operand::a, false, element::bf16, 2, 0>, reg<operand::b, false, element::bf16, 2, 0>>;
using shape_d076ac9c = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::f16, 4, 0>, reg<operand::b, false, element::f16, 4, 0>>;
using shape_fb588489 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, reg<operand::a, false, element::bf16, 4, 0>, reg<operand::b, false, element::bf16, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a, detail::integer<detail::form::FORM, detail::operand::b, 2, detail::element::bits> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(setp_eq_b16, shape_c7958c3b)
PTXLIB_TYPED(setp_ne_b16, shape_c7958c3b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 a, T1 b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(setp_eq_b32, shape_f27444b1)
PTXLIB_TYPED(setp_eq_b64, shape_c3d75340)
PTXLIB_TYPED(setp_ne_b32, shape_f27444b1)
PTXLIB_TYPED(setp_ne_b64, shape_c3d75340)
PTXLIB_TYPED(setp_eq_u64, shape_07492a91)
PTXLIB_TYPED(setp_eq_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_ne_u64, shape_07492a91)
PTXLIB_TYPED(setp_ne_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_lt_u64, shape_07492a91)
PTXLIB_TYPED(setp_lt_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_le_u64, shape_07492a91)
PTXLIB_TYPED(setp_le_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_gt_u64, shape_07492a91)
PTXLIB_TYPED(setp_gt_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_ge_u64, shape_07492a91)
PTXLIB_TYPED(setp_ge_s64, shape_f53fb88d)
PTXLIB_TYPED(setp_lo_u64, shape_07492a91)
PTXLIB_TYPED(setp_ls_u64, shape_07492a91)
PTXLIB_TYPED(setp_hi_u64, shape_07492a91)
PTXLIB_TYPED(setp_hs_u64, shape_07492a91)
PTXLIB_TYPED(setp_eq_f32, shape_872c892b)
PTXLIB_TYPED(setp_eq_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_eq_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_ne_f32, shape_872c892b)
PTXLIB_TYPED(setp_ne_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_ne_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_lt_f32, shape_872c892b)
PTXLIB_TYPED(setp_lt_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_lt_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_le_f32, shape_872c892b)
PTXLIB_TYPED(setp_le_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_le_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_gt_f32, shape_872c892b)
PTXLIB_TYPED(setp_gt_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_gt_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_ge_f32, shape_872c892b)
PTXLIB_TYPED(setp_ge_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_ge_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_equ_f32, shape_872c892b)
PTXLIB_TYPED(setp_equ_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_equ_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_neu_f32, shape_872c892b)
PTXLIB_TYPED(setp_neu_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_neu_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_ltu_f32, shape_872c892b)
PTXLIB_TYPED(setp_ltu_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_ltu_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_leu_f32, shape_872c892b)
PTXLIB_TYPED(setp_leu_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_leu_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_gtu_f32, shape_872c892b)
PTXLIB_TYPED(setp_gtu_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_gtu_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_geu_f32, shape_872c892b)
PTXLIB_TYPED(setp_geu_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_geu_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_num_f32, shape_872c892b)
PTXLIB_TYPED(setp_num_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_num_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_nan_f32, shape_872c892b)
PTXLIB_TYPED(setp_nan_ftz_f32, shape_872c892b)
PTXLIB_TYPED(setp_nan_f64, shape_190b6dd3)
PTXLIB_TYPED(setp_eq_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_eq_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_eq_bf16, shape_19158c50)
PTXLIB_TYPED(setp_ne_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ne_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ne_bf16, shape_19158c50)
PTXLIB_TYPED(setp_lt_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_lt_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_lt_bf16, shape_19158c50)
PTXLIB_TYPED(setp_le_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_le_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_le_bf16, shape_19158c50)
PTXLIB_TYPED(setp_gt_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_gt_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_gt_bf16, shape_19158c50)
PTXLIB_TYPED(setp_ge_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ge_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ge_bf16, shape_19158c50)
PTXLIB_TYPED(setp_equ_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_equ_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_equ_bf16, shape_19158c50)
PTXLIB_TYPED(setp_neu_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_neu_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_neu_bf16, shape_19158c50)
PTXLIB_TYPED(setp_ltu_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ltu_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_ltu_bf16, shape_19158c50)
PTXLIB_TYPED(setp_leu_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_leu_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_leu_bf16, shape_19158c50)
PTXLIB_TYPED(setp_gtu_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_gtu_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_gtu_bf16, shape_19158c50)
PTXLIB_TYPED(setp_geu_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_geu_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_geu_bf16, shape_19158c50)
PTXLIB_TYPED(setp_num_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_num_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_num_bf16, shape_19158c50)
PTXLIB_TYPED(setp_nan_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_nan_ftz_f16, shape_27a98ceb)
PTXLIB_TYPED(setp_nan_bf16, shape_19158c50)
PTXLIB_TYPED(setp_eq_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_eq_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_eq_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_ne_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ne_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ne_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_lt_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_lt_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_lt_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_le_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_le_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_le_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_gt_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_gt_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_gt_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_ge_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ge_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ge_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_equ_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_equ_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_equ_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_neu_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_neu_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_neu_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_ltu_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ltu_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_ltu_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_leu_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_leu_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_leu_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_gtu_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_gtu_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_gtu_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_geu_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_geu_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_geu_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_num_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_num_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_num_bf16x2, shape_fb588489)
PTXLIB_TYPED(setp_nan_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_nan_ftz_f16x2, shape_d076ac9c)
PTXLIB_TYPED(setp_nan_bf16x2, shape_fb588489)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2, detail::element::bits> a, detail::integer<detail::form::FORM, detail::operand::b, 2, detail::element::bits> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(setp_eq_and_b16, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_or_b16, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_and_b16, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_or_b16, shape_dc7978a3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2> FORM(T0 a, T1 b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(setp_eq_and_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_eq_and_b64, shape_a430087d)
PTXLIB_TYPED(setp_eq_or_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_eq_or_b64, shape_a430087d)
PTXLIB_TYPED(setp_eq_xor_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_ne_and_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_ne_and_b64, shape_a430087d)
PTXLIB_TYPED(setp_ne_or_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_ne_or_b64, shape_a430087d)
PTXLIB_TYPED(setp_ne_xor_b32, shape_1a4f1c2b)
PTXLIB_TYPED(setp_eq_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_eq_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_eq_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_eq_and_u64, shape_44705362)
PTXLIB_TYPED(setp_eq_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_eq_or_u64, shape_44705362)
PTXLIB_TYPED(setp_eq_or_s64, shape_1820ca88)
PTXLIB_TYPED(setp_ne_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ne_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ne_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ne_and_u64, shape_44705362)
PTXLIB_TYPED(setp_ne_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_ne_or_u64, shape_44705362)
PTXLIB_TYPED(setp_ne_or_s64, shape_1820ca88)
PTXLIB_TYPED(setp_lt_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_lt_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_lt_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_lt_and_u64, shape_44705362)
PTXLIB_TYPED(setp_lt_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_lt_or_u64, shape_44705362)
PTXLIB_TYPED(setp_lt_or_s64, shape_1820ca88)
PTXLIB_TYPED(setp_le_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_le_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_le_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_le_and_u64, shape_44705362)
PTXLIB_TYPED(setp_le_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_le_or_u64, shape_44705362)
PTXLIB_TYPED(setp_le_or_s64, shape_1820ca88)
PTXLIB_TYPED(setp_gt_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_gt_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_gt_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_gt_and_u64, shape_44705362)
PTXLIB_TYPED(setp_gt_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_gt_or_u64, shape_44705362)
PTXLIB_TYPED(setp_gt_or_s64, shape_1820ca88)
PTXLIB_TYPED(setp_ge_and_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ge_or_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ge_xor_f32, shape_b1cd6fee)
PTXLIB_TYPED(setp_ge_and_u64, shape_44705362)
PTXLIB_TYPED(setp_ge_and_s64, shape_1820ca88)
PTXLIB_TYPED(setp_ge_or_u64, shape_44705362)
PTXLIB_TYPED(setp_ge_or_s64, shape_1820ca88)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(setp_eq_and_u16, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_or_u16, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_and_u16, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_or_u16, shape_dc7978a3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a, detail::integer<detail::form::FORM, detail::operand::b, 2> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(setp_eq_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_eq_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_ne_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_ne_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_lt_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_lt_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_le_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_le_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_gt_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_gt_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_ge_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_ge_s16, shape_c7958c3b)
PTXLIB_TYPED(setp_lo_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_ls_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_hi_u16, shape_c7958c3b)
PTXLIB_TYPED(setp_hs_u16, shape_c7958c3b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b); \
  }
PTXLIB_TYPED(setp_eq_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_eq_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_ne_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_ne_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_lt_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_lt_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_le_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_le_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_gt_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_gt_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_ge_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_ge_s32, shape_c7958c3b)
PTXLIB_TYPED(setp_lo_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_ls_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_hi_u32, shape_c7958c3b)
PTXLIB_TYPED(setp_hs_u32, shape_c7958c3b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a, detail::integer<detail::form::FORM, detail::operand::b, 4> b, T2 c) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a, b, c); \
  }
PTXLIB_TYPED(setp_eq_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_eq_xor_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ne_xor_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_lt_xor_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_le_xor_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_gt_xor_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_and_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_and_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_or_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_or_s32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_xor_u32, shape_dc7978a3)
PTXLIB_TYPED(setp_ge_xor_s32, shape_dc7978a3)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
