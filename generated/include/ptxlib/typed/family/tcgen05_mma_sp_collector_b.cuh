// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_mma_sp_collector_b.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_mma_sp_collector_b.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_MMA_SP_COLLECTOR_B_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_MMA_SP_COLLECTOR_B_CUH

#include <ptxlib/tcgen05_mma_sp_collector_b.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct a_scales; struct accumulate; struct b_desc; struct b_scales; struct d; struct idesc; struct metadata; }
using shape_1dcb0cda = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_215d12b3 = shape<gives<>, at<operand::d, tmem_space, true>, at<operand::a, tmem_space, false>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
using shape_5bd8f71c = shape<gives<>, at<operand::d, tmem_space, true>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, at<operand::metadata, tmem_space, false>, reg<operand::idesc, false, element::bits, 4, 0>, at<operand::a_scales, tmem_space, false>, at<operand::b_scales, tmem_space, false>, reg<operand::accumulate, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_lastuse, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_fill, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_use, shape_1dcb0cda)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_lastuse, shape_1dcb0cda)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5> \
  PTXLIB_FN void FORM(T0 d, T1 a, T2 b_desc, T3 metadata, T4 idesc, T5 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a, b_desc, metadata, idesc, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f16_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_tf32_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_f8f6f4_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_ti16_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f16_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_tf32_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_f8f6f4_collector_b_lastuse_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_fill_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_use_atmem, shape_215d12b3)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_ti16_collector_b_lastuse_atmem, shape_215d12b3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3, class T4, class T5, class T6, class T7> \
  PTXLIB_FN void FORM(T0 d, T1 a_desc, T2 b_desc, T3 metadata, T4 idesc, T5 a_scales, T6 b_scales, T7 accumulate) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), d, a_desc, b_desc, metadata, idesc, a_scales, b_scales, accumulate); \
  }
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_1_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf8f6f4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block32_collector_b_lastuse, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_fill, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_use, shape_5bd8f71c)
PTXLIB_TYPED(tcgen05_mma_sp_cta_group_2_kind_mxf4nvf4_block_scale_block16_collector_b_lastuse, shape_5bd8f71c)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
