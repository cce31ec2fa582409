// Written by `catalog gen` as include/ptxlib/typed/family/tcgen05_ld_spcompress.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/tcgen05_ld_spcompress.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_TCGEN05_LD_SPCOMPRESS_CUH
#define PTXLIB_TYPED_FAMILY_TCGEN05_LD_SPCOMPRESS_CUH

#include <ptxlib/tcgen05_ld_spcompress.cuh>
#include <ptxlib/detail/typed/bitwise.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct taddr; }
using shape_e4d12345 = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 2>>, at<operand::taddr, tmem_space, false>>;
using shape_0aab6ce3 = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 4>>, at<operand::taddr, tmem_space, false>>;
using shape_3ef4ddae = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 8>>, at<operand::taddr, tmem_space, false>>;
using shape_56e6083e = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 16>>, at<operand::taddr, tmem_space, false>>;
using shape_5b407c54 = shape<gives<number<element::bits, 4, 2>, number<element::f32, 4, 32>>, at<operand::taddr, tmem_space, false>>;
using shape_8b7d9c15 = shape<gives<number<element::bits, 4, 4>, number<element::f32, 4, 64>>, at<operand::taddr, tmem_space, false>>;
using shape_3cb6c937 = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 2>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_d911c9df = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 4>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_b5d2baf3 = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 8>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_66bc59cd = shape<gives<number<element::bits, 4, 1>, number<element::f32, 4, 16>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_3e9cb9c3 = shape<gives<number<element::bits, 4, 2>, number<element::f32, 4, 32>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
using shape_9ff49af2 = shape<gives<number<element::bits, 4, 4>, number<element::f32, 4, 64>, number<element::f32, 4, 0>>, at<operand::taddr, tmem_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 taddr) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), taddr); \
  }
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, shape_e4d12345)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, shape_e4d12345)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, shape_e4d12345)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, shape_e4d12345)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, shape_0aab6ce3)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, shape_0aab6ce3)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, shape_0aab6ce3)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, shape_0aab6ce3)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, shape_3ef4ddae)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, shape_3ef4ddae)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, shape_3ef4ddae)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, shape_3ef4ddae)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, shape_56e6083e)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, shape_56e6083e)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, shape_56e6083e)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, shape_56e6083e)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, shape_5b407c54)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, shape_5b407c54)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, shape_5b407c54)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, shape_5b407c54)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, shape_8b7d9c15)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, shape_8b7d9c15)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, shape_8b7d9c15)
PTXLIB_TYPED(tcgen05_ld_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, shape_8b7d9c15)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2, shape_3cb6c937)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2, shape_d911c9df)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2, shape_b5d2baf3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2, shape_66bc59cd)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2, shape_3e9cb9c3)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2, shape_9ff49af2)
PTXLIB_TYPED(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2, shape_9ff49af2)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
