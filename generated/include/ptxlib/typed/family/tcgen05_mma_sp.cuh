// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_mma_sp.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_mma_sp.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_MMA_SP_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_MMA_SP_CUH

#include <ptxlib/tcgen05_mma_sp.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct accumulate; struct b_desc; struct d; struct disabled_lanes; struct idesc; struct metadata; }
using shape_82ff22e4 = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 4>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_a2f88fb1 = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 8>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_faa651a4 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 4>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_5c1d1c24 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 8>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_1dcb0cda = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_215d12b3 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_88708594 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, true>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_mask, shape_82ff22e4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_mask, shape_82ff22e4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_mask, shape_82ff22e4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_mask, shape_82ff22e4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_mask, shape_82ff22e4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_mask, shape_a2f88fb1)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_mask, shape_a2f88fb1)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_mask, shape_a2f88fb1)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_mask, shape_a2f88fb1)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_mask, shape_a2f88fb1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask, shape_faa651a4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask, shape_faa651a4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem_mask, shape_faa651a4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_atmem_mask, shape_faa651a4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem_mask, shape_faa651a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask, shape_5c1d1c24)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask, shape_5c1d1c24)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem_mask, shape_5c1d1c24)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_atmem_mask, shape_5c1d1c24)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem_mask, shape_5c1d1c24)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_scale, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_scale, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_scale, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_scale, shape_1dcb0cda)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_mask_scale, shape_82ff22e4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_mask_scale, shape_82ff22e4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_mask_scale, shape_a2f88fb1)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_mask_scale, shape_a2f88fb1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_scale, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_scale, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_scale, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_scale, shape_215d12b3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_atmem_mask_scale, shape_faa651a4)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem_mask_scale, shape_faa651a4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4, class T5 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T6> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, const T5& disabled_lanes, T6 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_atmem_mask_scale, shape_5c1d1c24)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem_mask_scale, shape_5c1d1c24)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse, shape_1dcb0cda)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_a_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_atmem, shape_88708594)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem, shape_88708594)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
