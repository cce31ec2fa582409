// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_ld_red.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_ld_red.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_LD_RED_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_LD_RED_CUH

#include <ptxlib/tcgen05_ld_red.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct taddr; }
using shape_9c89eb2e = shape<gives<number<element::f32, 4, 2>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_cf53eaac = shape<gives<number<element::unsigned_integer, 4, 2>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_c7b58d3a = shape<gives<number<element::signed_integer, 4, 2>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_196e3299 = shape<gives<number<element::f32, 4, 4>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_e1017308 = shape<gives<number<element::unsigned_integer, 4, 4>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_bab61dc3 = shape<gives<number<element::signed_integer, 4, 4>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_89e37d1f = shape<gives<number<element::f32, 4, 8>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_9f6a74e4 = shape<gives<number<element::unsigned_integer, 4, 8>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_43ab970a = shape<gives<number<element::signed_integer, 4, 8>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_ddb08b8e = shape<gives<number<element::f32, 4, 16>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_494d6e0f = shape<gives<number<element::unsigned_integer, 4, 16>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_3886091d = shape<gives<number<element::signed_integer, 4, 16>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_ea726319 = shape<gives<number<element::f32, 4, 32>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_c98186b9 = shape<gives<number<element::unsigned_integer, 4, 32>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_141de478 = shape<gives<number<element::signed_integer, 4, 32>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_d75d5717 = shape<gives<number<element::f32, 4, 64>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_a6e559bb = shape<gives<number<element::unsigned_integer, 4, 64>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_bb5080df = shape<gives<number<element::signed_integer, 4, 64>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_f402630d = shape<gives<number<element::f32, 4, 128>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_fb72e0a3 = shape<gives<number<element::unsigned_integer, 4, 128>, number<element::unsigned_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_7c831fb0 = shape<gives<number<element::signed_integer, 4, 128>, number<element::signed_integer, 4, 0>>, at<operand::taddr, tmem_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 taddr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr); \
  }
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_abs_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_u32, shape_cf53eaac)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_min_s32, shape_c7b58d3a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_abs_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_u32, shape_cf53eaac)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x2_max_s32, shape_c7b58d3a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_abs_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_u32, shape_e1017308)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_min_s32, shape_bab61dc3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_abs_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_u32, shape_e1017308)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x4_max_s32, shape_bab61dc3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_abs_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_u32, shape_9f6a74e4)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_min_s32, shape_43ab970a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_abs_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_u32, shape_9f6a74e4)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x8_max_s32, shape_43ab970a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_abs_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_u32, shape_494d6e0f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_min_s32, shape_3886091d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_abs_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_u32, shape_494d6e0f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x16_max_s32, shape_3886091d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_abs_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_u32, shape_c98186b9)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_min_s32, shape_141de478)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_abs_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_u32, shape_c98186b9)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x32_max_s32, shape_141de478)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_abs_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_u32, shape_a6e559bb)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_min_s32, shape_bb5080df)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_abs_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_u32, shape_a6e559bb)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x64_max_s32, shape_bb5080df)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_abs_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_u32, shape_fb72e0a3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_min_s32, shape_7c831fb0)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_abs_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_u32, shape_fb72e0a3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_32x32b_x128_max_s32, shape_7c831fb0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int half_offset, class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 taddr) { \
    return detail::call<::ptxlib::FORM<half_offset, Late>>(detail::SHAPE(), taddr); \
  }
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32, shape_cf53eaac)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32, shape_c7b58d3a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32, shape_9c89eb2e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32, shape_cf53eaac)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32, shape_c7b58d3a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32, shape_e1017308)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32, shape_bab61dc3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32, shape_196e3299)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32, shape_e1017308)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32, shape_bab61dc3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32, shape_9f6a74e4)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32, shape_43ab970a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32, shape_89e37d1f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32, shape_9f6a74e4)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32, shape_43ab970a)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32, shape_494d6e0f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32, shape_3886091d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32, shape_ddb08b8e)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32, shape_494d6e0f)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32, shape_3886091d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32, shape_c98186b9)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32, shape_141de478)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32, shape_ea726319)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32, shape_c98186b9)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32, shape_141de478)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32, shape_a6e559bb)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32, shape_bb5080df)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32, shape_d75d5717)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32, shape_a6e559bb)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32, shape_bb5080df)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32, shape_fb72e0a3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32, shape_7c831fb0)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32, shape_f402630d)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32, shape_fb72e0a3)
PTXLIB_TYPED(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32, shape_7c831fb0)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
