// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_mma_lut.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_mma_lut.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_MMA_LUT_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_MMA_LUT_CUH

#include <ptxlib/tcgen05_mma_lut.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct a_scales; struct accumulate; struct b_desc; struct b_scales; struct d; struct idesc; struct table; }
using shape_5b9c1170 = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::table, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, at<operand::a_scales, tmem_space, false>, at<operand::b_scales, tmem_space, false>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_88e28f76 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::table, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, at<operand::a_scales, tmem_space, false>, at<operand::b_scales, tmem_space, false>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_7e2c5c14 = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::table, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_77b4b14d = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::table, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5, class T6, class T7> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 table, T4 idesc, T5 a_scales, T6 b_scales, T7 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, table, idesc, a_scales, b_scales, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_fill, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_use, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_lastuse, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_fill, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_use, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_lastuse, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_fill, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_use, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_lastuse, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_fill, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_use, shape_5b9c1170)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_lastuse, shape_5b9c1170)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5, class T6, class T7> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 table, T4 idesc, T5 a_scales, T6 b_scales, T7 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, table, idesc, a_scales, b_scales, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_fill_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_use_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_lastuse_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_fill_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_use_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_lastuse_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_fill_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_use_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_a_lastuse_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_fill_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_use_atmem, shape_88e28f76)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_mxf8f6f4_block_scale_decompress_lut_b_block32_collector_b_lastuse_atmem, shape_88e28f76)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 table, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, table, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_fill, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_use, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_lastuse, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_fill, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_use, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_lastuse, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_fill, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_use, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_lastuse, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_fill, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_use, shape_7e2c5c14)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_lastuse, shape_7e2c5c14)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 table, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, table, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_fill_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_use_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_a_lastuse_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_fill_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_use_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_1_kind_f8f6f4_decompress_lut_b_collector_b_lastuse_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_fill_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_use_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_a_lastuse_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_fill_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_use_atmem, shape_77b4b14d)
PTXLIB_TYPED(tcgen05_mma_cta_group_2_kind_f8f6f4_decompress_lut_b_collector_b_lastuse_atmem, shape_77b4b14d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
