// Written by `catalog gen` as include/ptxlib/typed/family/cvt_from_int.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cvt_from_int.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CVT_FROM_INT_CUH
#define PTXLIB_TYPED_FAMILY_CVT_FROM_INT_CUH

#include <ptxlib/cvt_from_int.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; }
using shape_ddac23de = shape<gives<number<element::f16, 2, 0>>, checked>;
using shape_d31d6664 = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_c5cc28bf = shape<gives<number<element::f16, 2, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_b6ce78b4 = shape<gives<number<element::bf16, 2, 0>>, checked>;
using shape_081ffa39 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_5111f312 = shape<gives<number<element::bf16, 2, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_ada8a0ee = shape<gives<number<element::f32, 4, 0>>, checked>;
using shape_2804ce8d = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_c580e964 = shape<gives<number<element::f32, 4, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
using shape_cb392fd2 = shape<gives<number<element::f64, 8, 0>>, checked>;
using shape_305c6013 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::unsigned_integer, 8, 0>>;
using shape_2b4b5325 = shape<gives<number<element::f64, 8, 0>>, reg<operand::a, false, element::signed_integer, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 1> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_f16_u8, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_f16_s8, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_bf16_u8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_bf16_s8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_f32_u8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f32_s8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f64_u8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rn_f64_s8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f16_u8, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_f16_s8, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_bf16_u8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_bf16_s8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_f32_u8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f32_s8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f64_u8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f64_s8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f16_u8, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_f16_s8, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_bf16_u8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_bf16_s8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_f32_u8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f32_s8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f64_u8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f64_s8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f16_u8, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_f16_s8, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_bf16_u8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_bf16_s8, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_f32_u8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f32_s8, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f64_u8, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f64_s8, shape_cb392fd2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 2> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_f16_u16, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_f16_s16, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_bf16_u16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_bf16_s16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_f32_u16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f32_s16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f64_u16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rn_f64_s16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f16_u16, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_f16_s16, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_bf16_u16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_bf16_s16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_f32_u16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f32_s16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f64_u16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f64_s16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f16_u16, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_f16_s16, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_bf16_u16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_bf16_s16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_f32_u16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f32_s16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f64_u16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f64_s16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f16_u16, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_f16_s16, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_bf16_u16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_bf16_s16, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_f32_u16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f32_s16, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f64_u16, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f64_s16, shape_cb392fd2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN detail::result<detail::SHAPE, Late> FORM(detail::integer<detail::form::FORM, detail::operand::a, 4> a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_f16_u32, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_f16_s32, shape_ddac23de)
PTXLIB_TYPED(cvt_rn_bf16_u32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_bf16_s32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rn_f32_u32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f32_s32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rn_f64_u32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rn_f64_s32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f16_u32, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_f16_s32, shape_ddac23de)
PTXLIB_TYPED(cvt_rz_bf16_u32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_bf16_s32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rz_f32_u32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f32_s32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rz_f64_u32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rz_f64_s32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f16_u32, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_f16_s32, shape_ddac23de)
PTXLIB_TYPED(cvt_rm_bf16_u32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_bf16_s32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rm_f32_u32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f32_s32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rm_f64_u32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rm_f64_s32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f16_u32, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_f16_s32, shape_ddac23de)
PTXLIB_TYPED(cvt_rp_bf16_u32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_bf16_s32, shape_b6ce78b4)
PTXLIB_TYPED(cvt_rp_f32_u32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f32_s32, shape_ada8a0ee)
PTXLIB_TYPED(cvt_rp_f64_u32, shape_cb392fd2)
PTXLIB_TYPED(cvt_rp_f64_s32, shape_cb392fd2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 a) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), a); \
  }
PTXLIB_TYPED(cvt_rn_f16_u64, shape_d31d6664)
PTXLIB_TYPED(cvt_rn_f16_s64, shape_c5cc28bf)
PTXLIB_TYPED(cvt_rn_bf16_u64, shape_081ffa39)
PTXLIB_TYPED(cvt_rn_bf16_s64, shape_5111f312)
PTXLIB_TYPED(cvt_rn_f32_u64, shape_2804ce8d)
PTXLIB_TYPED(cvt_rn_f32_s64, shape_c580e964)
PTXLIB_TYPED(cvt_rn_f64_u64, shape_305c6013)
PTXLIB_TYPED(cvt_rn_f64_s64, shape_2b4b5325)
PTXLIB_TYPED(cvt_rz_f16_u64, shape_d31d6664)
PTXLIB_TYPED(cvt_rz_f16_s64, shape_c5cc28bf)
PTXLIB_TYPED(cvt_rz_bf16_u64, shape_081ffa39)
PTXLIB_TYPED(cvt_rz_bf16_s64, shape_5111f312)
PTXLIB_TYPED(cvt_rz_f32_u64, shape_2804ce8d)
PTXLIB_TYPED(cvt_rz_f32_s64, shape_c580e964)
PTXLIB_TYPED(cvt_rz_f64_u64, shape_305c6013)
PTXLIB_TYPED(cvt_rz_f64_s64, shape_2b4b5325)
PTXLIB_TYPED(cvt_rm_f16_u64, shape_d31d6664)
PTXLIB_TYPED(cvt_rm_f16_s64, shape_c5cc28bf)
PTXLIB_TYPED(cvt_rm_bf16_u64, shape_081ffa39)
PTXLIB_TYPED(cvt_rm_bf16_s64, shape_5111f312)
PTXLIB_TYPED(cvt_rm_f32_u64, shape_2804ce8d)
PTXLIB_TYPED(cvt_rm_f32_s64, shape_c580e964)
PTXLIB_TYPED(cvt_rm_f64_u64, shape_305c6013)
PTXLIB_TYPED(cvt_rm_f64_s64, shape_2b4b5325)
PTXLIB_TYPED(cvt_rp_f16_u64, shape_d31d6664)
PTXLIB_TYPED(cvt_rp_f16_s64, shape_c5cc28bf)
PTXLIB_TYPED(cvt_rp_bf16_u64, shape_081ffa39)
PTXLIB_TYPED(cvt_rp_bf16_s64, shape_5111f312)
PTXLIB_TYPED(cvt_rp_f32_u64, shape_2804ce8d)
PTXLIB_TYPED(cvt_rp_f32_s64, shape_c580e964)
PTXLIB_TYPED(cvt_rp_f64_u64, shape_305c6013)
PTXLIB_TYPED(cvt_rp_f64_s64, shape_2b4b5325)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
