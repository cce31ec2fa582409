// Written by `catalog gen` as include/ptxlib/typed/family/wmma_load.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wmma_load.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WMMA_LOAD_CUH
#define PTXLIB_TYPED_FAMILY_WMMA_LOAD_CUH

#include <ptxlib/wmma_load.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct stride; }
using shape_6be153d3 = shape<gives<number<element::f16, 4, 8>>, at<operand::addr, 0, false, element::f16>, checked>;
using shape_c16d2afe = shape<gives<number<element::f16, 4, 8>>, at<operand::addr, shared_space, false, element::f16>, checked>;
using shape_329a0351 = shape<gives<number<element::bf16, 4, 4>>, at<operand::addr, 0, false, element::bf16>, checked>;
using shape_b4451378 = shape<gives<held_at<0, number<element::small_integers, 4, 2>>>, at<operand::addr, 0, false>, checked>;
using shape_cdeef294 = shape<gives<number<element::bf16, 4, 4>>, at<operand::addr, shared_space, false, element::bf16>, checked>;
using shape_d7364d3b = shape<gives<held_at<0, number<element::small_integers, 4, 2>>>, at<operand::addr, shared_space, false>, checked>;
using shape_27f9c869 = shape<gives<number<element::tf32, 4, 4>>, at<operand::addr, 0, false, element::tf32>, checked>;
using shape_4e93d6cc = shape<gives<number<element::tf32, 4, 4>>, at<operand::addr, shared_space, false, element::tf32>, checked>;
using shape_bfb6e51a = shape<gives<number<element::f64, 8, 1>>, at<operand::addr, 0, false, element::f64>, checked>;
using shape_0f6b331e = shape<gives<number<element::f64, 8, 1>>, at<operand::addr, shared_space, false, element::f64>, checked>;
using shape_f8ce1f61 = shape<gives<number<element::bf16, 4, 2>>, at<operand::addr, 0, false, element::bf16>, checked>;
using shape_d638f73e = shape<gives<number<element::bf16, 4, 8>>, at<operand::addr, 0, false, element::bf16>, checked>;
using shape_341a0f06 = shape<gives<held_at<0, number<element::bits, 4, 1>>>, at<operand::addr, 0, false>, checked>;
using shape_02811773 = shape<gives<number<element::f16, 4, 4>>, at<operand::addr, 0, false, element::f16>, checked>;
using shape_ef185cd1 = shape<gives<number<element::f32, 4, 8>>, at<operand::addr, 0, false, element::f32>, checked>;
using shape_258cb0d5 = shape<gives<held_at<0, number<element::signed_integer, 4, 8>>>, at<operand::addr, 0, false>, checked>;
using shape_e7971be0 = shape<gives<number<element::f16, 4, 4>>, at<operand::addr, shared_space, false, element::f16>, checked>;
using shape_c824af6e = shape<gives<number<element::f32, 4, 8>>, at<operand::addr, shared_space, false, element::f32>, checked>;
using shape_b8a1b502 = shape<gives<held_at<0, number<element::signed_integer, 4, 8>>>, at<operand::addr, shared_space, false>, checked>;
using shape_96831a86 = shape<gives<number<element::f64, 8, 2>>, at<operand::addr, 0, false, element::f64>, checked>;
using shape_658f4e91 = shape<gives<number<element::f64, 8, 2>>, at<operand::addr, shared_space, false, element::f64>, checked>;
using shape_1c9c93e2 = shape<gives<held_at<0, number<element::signed_integer, 4, 2>>>, at<operand::addr, 0, false>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, stride); \
  }
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_global_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_shared_f16_stride, shape_c16d2afe)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_global_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_shared_f16_stride, shape_c16d2afe)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n32k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m32n8k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m8n32k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m32n8k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_global_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_shared_f16_stride, shape_c16d2afe)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_global_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_shared_f16_stride, shape_c16d2afe)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m8n32k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m32n8k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n32k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m32n8k16_f16_stride, shape_6be153d3)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_global_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_global_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_global_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_shared_bf16_stride, shape_cdeef294)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_shared_s8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k16_shared_u8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_global_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_global_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_global_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_shared_bf16_stride, shape_cdeef294)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_shared_s8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k16_shared_u8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k8_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k8_global_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m16n16k8_shared_tf32_stride, shape_4e93d6cc)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k8_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k8_global_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m16n16k8_shared_tf32_stride, shape_4e93d6cc)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k4_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k4_global_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k4_shared_f64_stride, shape_0f6b331e)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m8n8k4_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m8n8k4_global_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m8n8k4_shared_f64_stride, shape_0f6b331e)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n32k16_bf16_stride, shape_f8ce1f61)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m32n8k16_bf16_stride, shape_d638f73e)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m8n32k16_bf16_stride, shape_f8ce1f61)
PTXLIB_TYPED(wmma_load_a_sync_aligned_col_m32n8k16_bf16_stride, shape_d638f73e)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k32_s4_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k32_u4_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_a_sync_aligned_row_m8n8k128_b1_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_global_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_global_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_global_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_shared_bf16_stride, shape_cdeef294)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_shared_s8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k16_shared_u8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_global_bf16_stride, shape_329a0351)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_global_s8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_global_u8_stride, shape_b4451378)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_shared_bf16_stride, shape_cdeef294)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_shared_s8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k16_shared_u8_stride, shape_d7364d3b)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k8_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k8_global_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m16n16k8_shared_tf32_stride, shape_4e93d6cc)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k8_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k8_global_tf32_stride, shape_27f9c869)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m16n16k8_shared_tf32_stride, shape_4e93d6cc)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m8n8k4_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m8n8k4_global_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m8n8k4_shared_f64_stride, shape_0f6b331e)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k4_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k4_global_f64_stride, shape_bfb6e51a)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k4_shared_f64_stride, shape_0f6b331e)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m8n32k16_bf16_stride, shape_d638f73e)
PTXLIB_TYPED(wmma_load_b_sync_aligned_row_m32n8k16_bf16_stride, shape_f8ce1f61)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n32k16_bf16_stride, shape_d638f73e)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m32n8k16_bf16_stride, shape_f8ce1f61)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k32_s4_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k32_u4_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_b_sync_aligned_col_m8n8k128_b1_stride, shape_341a0f06)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_s32_stride, shape_258cb0d5)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_global_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_global_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_global_s32_stride, shape_258cb0d5)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_shared_f16_stride, shape_e7971be0)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_shared_f32_stride, shape_c824af6e)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k16_shared_s32_stride, shape_b8a1b502)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_s32_stride, shape_258cb0d5)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_global_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_global_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_global_s32_stride, shape_258cb0d5)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_shared_f16_stride, shape_e7971be0)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_shared_f32_stride, shape_c824af6e)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k16_shared_s32_stride, shape_b8a1b502)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k8_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k8_global_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m16n16k8_shared_f32_stride, shape_c824af6e)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k8_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k8_global_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m16n16k8_shared_f32_stride, shape_c824af6e)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n8k4_f64_stride, shape_96831a86)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n8k4_global_f64_stride, shape_96831a86)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n8k4_shared_f64_stride, shape_658f4e91)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n8k4_f64_stride, shape_96831a86)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n8k4_global_f64_stride, shape_96831a86)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n8k4_shared_f64_stride, shape_658f4e91)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n32k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n32k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m32n8k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m32n8k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n32k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n32k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m32n8k16_f16_stride, shape_02811773)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m32n8k16_f32_stride, shape_ef185cd1)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n8k32_s32_stride, shape_1c9c93e2)
PTXLIB_TYPED(wmma_load_c_sync_aligned_row_m8n8k128_s32_stride, shape_1c9c93e2)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n8k32_s32_stride, shape_1c9c93e2)
PTXLIB_TYPED(wmma_load_c_sync_aligned_col_m8n8k128_s32_stride, shape_1c9c93e2)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
