// Written by `catalog gen` as include/ptxlib/typed/family/wmma_store.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wmma_store.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WMMA_STORE_CUH
#define PTXLIB_TYPED_FAMILY_WMMA_STORE_CUH

#include <ptxlib/wmma_store.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct r; struct stride; }
using shape_49532076 = shape<gives<>, at<operand::addr, 0, true, element::f16>, reg<operand::r, false, element::f16, 4, 4>, checked>;
using shape_3fad7490 = shape<gives<>, at<operand::addr, 0, true, element::f32>, reg<operand::r, false, element::f32, 4, 8>, checked>;
using shape_ee0fa5cc = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::r, false, element::signed_integer, 4, 8>, checked>;
using shape_c661b483 = shape<gives<>, at<operand::addr, shared_space, true, element::f16>, reg<operand::r, false, element::f16, 4, 4>, checked>;
using shape_7f4426f0 = shape<gives<>, at<operand::addr, shared_space, true, element::f32>, reg<operand::r, false, element::f32, 4, 8>, checked>;
using shape_01c150ed = shape<gives<>, at<operand::addr, shared_space, true, element::signed_integer>, reg<operand::r, false, element::signed_integer, 4, 8>, checked>;
using shape_414abf80 = shape<gives<>, at<operand::addr, 0, true, element::f64>, reg<operand::r, false, element::f64, 8, 2>, checked>;
using shape_e709cc36 = shape<gives<>, at<operand::addr, shared_space, true, element::f64>, reg<operand::r, false, element::f64, 8, 2>, checked>;
using shape_417414e2 = shape<gives<>, at<operand::addr, 0, true, element::signed_integer>, reg<operand::r, false, element::signed_integer, 4, 2>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::f16, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& r, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, r, stride); \
  }
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_global_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_shared_f16_stride, shape_c661b483)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_global_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_shared_f16_stride, shape_c661b483)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n32k16_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m32n8k16_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n32k16_f16_stride, shape_49532076)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m32n8k16_f16_stride, shape_49532076)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::f32, 4, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& r, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, r, stride); \
  }
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_global_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_shared_f32_stride, shape_7f4426f0)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_global_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_shared_f32_stride, shape_7f4426f0)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k8_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k8_global_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k8_shared_f32_stride, shape_7f4426f0)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k8_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k8_global_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k8_shared_f32_stride, shape_7f4426f0)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n32k16_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m32n8k16_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n32k16_f32_stride, shape_3fad7490)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m32n8k16_f32_stride, shape_3fad7490)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::signed_integer, 4, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& r, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, r, stride); \
  }
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_s32_stride, shape_ee0fa5cc)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_global_s32_stride, shape_ee0fa5cc)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m16n16k16_shared_s32_stride, shape_01c150ed)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_s32_stride, shape_ee0fa5cc)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_global_s32_stride, shape_ee0fa5cc)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m16n16k16_shared_s32_stride, shape_01c150ed)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::f64, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& r, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, r, stride); \
  }
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n8k4_f64_stride, shape_414abf80)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n8k4_global_f64_stride, shape_414abf80)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n8k4_shared_f64_stride, shape_e709cc36)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n8k4_f64_stride, shape_414abf80)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n8k4_global_f64_stride, shape_414abf80)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n8k4_shared_f64_stride, shape_e709cc36)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::r, detail::element::signed_integer, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& r, detail::integer<detail::form::FORM, detail::operand::stride, 4> stride) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, r, stride); \
  }
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n8k32_s32_stride, shape_417414e2)
PTXLIB_TYPED(wmma_store_d_sync_aligned_row_m8n8k128_s32_stride, shape_417414e2)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n8k32_s32_stride, shape_417414e2)
PTXLIB_TYPED(wmma_store_d_sync_aligned_col_m8n8k128_s32_stride, shape_417414e2)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
