// Written by `catalog gen` as include/ptxlib/typed/family/mma_sp.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mma_sp.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MMA_SP_CUH
#define PTXLIB_TYPED_FAMILY_MMA_SP_CUH

#include <ptxlib/mma_sp.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct b; struct c; struct metadata; }
using shape_d27671aa = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f16, 4, 2>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_cfbb030b = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::f16, 4, 2>, reg<operand::b, false, element::f16, 4, 2>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_7df47cad = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::bf16, 4, 2>, reg<operand::b, false, element::bf16, 4, 2>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_b968be0d = shape<gives<number<element::f16, 4, 2>>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b, false, element::f16, 4, 4>, reg<operand::c, false, element::f16, 4, 2>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_ecf0bbd9 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b, false, element::f16, 4, 4>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_19a9f918 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b, false, element::bf16, 4, 4>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_509233ee = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::tf32, 4, 2>, reg<operand::b, false, element::tf32, 4, 2>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
using shape_52f168b0 = shape<gives<number<element::f32, 4, 4>>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b, false, element::tf32, 4, 4>, reg<operand::c, false, element::f32, 4, 4>, reg<operand::metadata, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, shape_d27671aa)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16, shape_d27671aa)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, shape_cfbb030b)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32, shape_cfbb030b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, shape_7df47cad)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32, shape_7df47cad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f16, 4, 2>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_f16_f16_f16_f16, shape_b968be0d)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f16_f16_f16_f16, shape_b968be0d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::f16, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_f32_f16_f16_f32, shape_ecf0bbd9)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_f16_f16_f32, shape_ecf0bbd9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::bf16, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k32_row_col_f32_bf16_bf16_f32, shape_19a9f918)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_f32_bf16_bf16_f32, shape_19a9f918)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 2>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::tf32, 4, 2>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, shape_509233ee)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32, shape_509233ee)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, class Late = void, class T0 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 4>, class T1 = detail::braces<detail::form::FORM, detail::operand::b, detail::element::tf32, 4, 4>, class T2 = detail::braces<detail::form::FORM, detail::operand::c, detail::element::f32, 4, 4>, class T3> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, T2, T3> FORM(const T0& a, const T1& b, const T2& c, T3 metadata) { \
    return detail::call<::ptxlib::FORM<selector, Late>>(detail::SHAPE(), a, b, c, metadata); \
  }
PTXLIB_TYPED(mma_sp_sync_aligned_m16n8k16_row_col_f32_tf32_tf32_f32, shape_52f168b0)
PTXLIB_TYPED(mma_sp_ordered_metadata_sync_aligned_m16n8k16_row_col_f32_tf32_tf32_f32, shape_52f168b0)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
