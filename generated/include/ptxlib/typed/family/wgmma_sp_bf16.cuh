// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_sp_bf16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_sp_bf16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_SP_BF16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_SP_BF16_CUH

#include <ptxlib/wgmma_sp_bf16.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct metadata; struct scale_d; }
using shape_77b591b8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ebcaf9e8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7752a082 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9088bd17 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3bb3bea4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c75c61e9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_86c88083 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_96fcb217 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c384b862 = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0fa8a0ba = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f6d1ab4c = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9591000c = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b463eec5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_30e1fb45 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6155133c = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_58d27c3a = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_14cfcf86 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_29473cb9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1e11a32f = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3b1a1890 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_18f5326c = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9b159f81 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_291b1b0d = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e3760dc0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_518cdc8c = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b556e102 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9bc30315 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7914789f = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e9652157 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2bbe08d7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e8fa5a6d = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f6444ee1 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e0c1647a = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bd833912 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4e3155e7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c9e10f1c = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1943941d = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7a881be8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c8386463 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_887b0f52 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d411701f = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_876e2a20 = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b8bf837f = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_be1154a7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7da9db3b = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e6f47e46 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_12a0091b = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_999a5998 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_423229a1 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f4e53581 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d16dcbc3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7d67fa38 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fefe4f4a = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_75ed9bac = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_96e47925 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a55ad5ef = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5694c61a = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e65b627 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46e2096e = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3f2f19ec = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3f739914 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_09981310 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_723ccee4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bbc97323 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::metadata, false, element::bits, 4, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int selector, int scale_a, int scale_b, int trans_a, int trans_b, class Late = void, class T0, class T1, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_a, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_bf16_bf16, shape_77b591b8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_bf16_bf16, shape_ebcaf9e8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_bf16_bf16, shape_7752a082)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_bf16_bf16, shape_9088bd17)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_bf16_bf16, shape_3bb3bea4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_bf16_bf16, shape_c75c61e9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_bf16_bf16, shape_86c88083)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_bf16_bf16, shape_96fcb217)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_bf16_bf16, shape_c384b862)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_bf16_bf16, shape_0fa8a0ba)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_bf16_bf16, shape_f6d1ab4c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_bf16_bf16, shape_9591000c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_bf16_bf16, shape_b463eec5)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_bf16_bf16, shape_30e1fb45)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_bf16_bf16, shape_6155133c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_bf16_bf16, shape_58d27c3a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_bf16_bf16, shape_14cfcf86)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_bf16_bf16, shape_29473cb9)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_bf16_bf16, shape_1e11a32f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_bf16_bf16, shape_3b1a1890)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_bf16_bf16, shape_18f5326c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_bf16_bf16, shape_9b159f81)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_bf16_bf16, shape_291b1b0d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_bf16_bf16, shape_e3760dc0)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_bf16_bf16, shape_518cdc8c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_bf16_bf16, shape_b556e102)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_bf16_bf16, shape_9bc30315)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_bf16_bf16, shape_7914789f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_bf16_bf16, shape_e9652157)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_bf16_bf16, shape_2bbe08d7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_bf16_bf16, shape_e8fa5a6d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_bf16_bf16, shape_f6444ee1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int selector, int scale_a, int scale_b, int trans_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 4>, class T2, class T3, class T4> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 metadata, T4 scale_d) { \
    return detail::call<::ptxlib::FORM<selector, scale_a, scale_b, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, metadata, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_bf16_bf16_areg, shape_e0c1647a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_bf16_bf16_areg, shape_bd833912)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_bf16_bf16_areg, shape_4e3155e7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_bf16_bf16_areg, shape_c9e10f1c)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_bf16_bf16_areg, shape_1943941d)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_bf16_bf16_areg, shape_7a881be8)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_bf16_bf16_areg, shape_c8386463)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_bf16_bf16_areg, shape_887b0f52)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_bf16_bf16_areg, shape_d411701f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_bf16_bf16_areg, shape_876e2a20)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_bf16_bf16_areg, shape_b8bf837f)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_bf16_bf16_areg, shape_be1154a7)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_bf16_bf16_areg, shape_7da9db3b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_bf16_bf16_areg, shape_e6f47e46)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_bf16_bf16_areg, shape_12a0091b)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_bf16_bf16_areg, shape_999a5998)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_bf16_bf16_areg, shape_423229a1)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_bf16_bf16_areg, shape_f4e53581)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_bf16_bf16_areg, shape_d16dcbc3)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_bf16_bf16_areg, shape_7d67fa38)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_bf16_bf16_areg, shape_fefe4f4a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_bf16_bf16_areg, shape_75ed9bac)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_bf16_bf16_areg, shape_96e47925)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_bf16_bf16_areg, shape_a55ad5ef)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_bf16_bf16_areg, shape_5694c61a)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_bf16_bf16_areg, shape_6e65b627)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_bf16_bf16_areg, shape_46e2096e)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_bf16_bf16_areg, shape_3f2f19ec)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_bf16_bf16_areg, shape_3f739914)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_bf16_bf16_areg, shape_09981310)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_bf16_bf16_areg, shape_723ccee4)
PTXLIB_TYPED(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_bf16_bf16_areg, shape_bbc97323)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
