// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_mma.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_mma.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_MMA_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_MMA_CUH

#include <ptxlib/tcgen05_mma.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct accumulate; struct b_desc; struct d; struct disabled_lanes; struct idesc; }
using shape_dbb6296a = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 4>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_ed54669e = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 8>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_9fe135c4 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 4>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_45b0d941 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::disabled_lanes, false, element::bits, 4, 8>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_5d0b9ec2 = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_c87afefd = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_069b1599 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, true>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_mask, shape_dbb6296a)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_mask, shape_dbb6296a)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_mask, shape_dbb6296a)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_mask, shape_dbb6296a)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_mask, shape_dbb6296a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_mask, shape_ed54669e)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_mask, shape_ed54669e)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_mask, shape_ed54669e)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_mask, shape_ed54669e)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_mask, shape_ed54669e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_atmem_mask, shape_9fe135c4)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_atmem_mask, shape_9fe135c4)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_atmem_mask, shape_9fe135c4)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_atmem_mask, shape_9fe135c4)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_atmem_mask, shape_9fe135c4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_atmem_mask, shape_45b0d941)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_atmem_mask, shape_45b0d941)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_atmem_mask, shape_45b0d941)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_atmem_mask, shape_45b0d941)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_atmem_mask, shape_45b0d941)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, T4 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_scale, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_scale, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_scale, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_scale, shape_5d0b9ec2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_mask_scale, shape_dbb6296a)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_mask_scale, shape_dbb6296a)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_mask_scale, shape_ed54669e)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_mask_scale, shape_ed54669e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, T4 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_atmem_scale, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_atmem_scale, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_atmem_scale, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_atmem_scale, shape_c87afefd)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 4>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_atmem_mask_scale, shape_9fe135c4)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_atmem_mask_scale, shape_9fe135c4)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int d_shift, class Late = void, class T0, class T1, class T2, class T3, class T4 = detail::braces<detail::form::FORM, detail::operand::disabled_lanes, detail::element::bits, 4, 8>, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, const T4& disabled_lanes, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<d_shift, Late>>(detail::SHAPE(), d, a, b_desc, idesc, disabled_lanes, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_atmem_mask_scale, shape_45b0d941)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_atmem_mask_scale, shape_45b0d941)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 idesc, T4 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_lastuse, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_fill, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_use, shape_5d0b9ec2)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_lastuse, shape_5d0b9ec2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 idesc, T4 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_fill_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_use_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_collector_a_lastuse_atmem, shape_c87afefd)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f16_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_tf32_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_i8_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_ti16_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f16_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_tf32_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_i8_ashift_collector_a_lastuse_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_ashift_atmem, shape_069b1599)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_ti16_ashift_collector_a_lastuse_atmem, shape_069b1599)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
