// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_bf16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_bf16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_BF16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_BF16_CUH

#include <ptxlib/wgmma_bf16.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct scale_d; }
using shape_6396bad4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f2fe2e97 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5cd58e7d = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0012ab81 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0f539aa9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4f5d35c9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2bd80c60 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d9359a40 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_23e2ceaf = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_764974bf = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_286cd04e = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c8178501 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_03e04c11 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_058112b6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f5fb1719 = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fa260661 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_76dd03df = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_863cce86 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b0227788 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2794da66 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_567c4e2f = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_08519be3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c83dcb9d = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_27b0e56c = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bd1fcad7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_16d8b0cb = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_272f1d2d = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ad0aef12 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1b94edf1 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f614c3b9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cbd6c767 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5ef1f42e = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_72eb113f = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fbc899a6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f235f9a7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_442ac563 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_251650c3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_21fb9582 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0716ed47 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fbbb385a = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e44ef6a4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e2d5cf4d = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_efe07c26 = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_19b19826 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f50c1c28 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bfbd38a0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_548ea33f = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4d0d880f = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_44ff1742 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_647fa4eb = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cef2fbc9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_48f9a1ff = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_18f62cc8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d4b6399b = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_94b15dd9 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5fc96330 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_274ebb4d = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d007643a = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a99886e4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a5d71f25 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0e127ae8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d3f23d26 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e1c8b58 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8da68227 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::bf16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, int trans_a, int trans_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, trans_a, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k16_f32_bf16_bf16, shape_6396bad4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k16_f32_bf16_bf16, shape_f2fe2e97)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k16_f32_bf16_bf16, shape_5cd58e7d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k16_f32_bf16_bf16, shape_0012ab81)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k16_f32_bf16_bf16, shape_0f539aa9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k16_f32_bf16_bf16, shape_4f5d35c9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k16_f32_bf16_bf16, shape_2bd80c60)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k16_f32_bf16_bf16, shape_d9359a40)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k16_f32_bf16_bf16, shape_23e2ceaf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k16_f32_bf16_bf16, shape_764974bf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k16_f32_bf16_bf16, shape_286cd04e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k16_f32_bf16_bf16, shape_c8178501)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k16_f32_bf16_bf16, shape_03e04c11)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k16_f32_bf16_bf16, shape_058112b6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k16_f32_bf16_bf16, shape_f5fb1719)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k16_f32_bf16_bf16, shape_fa260661)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k16_f32_bf16_bf16, shape_76dd03df)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k16_f32_bf16_bf16, shape_863cce86)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k16_f32_bf16_bf16, shape_b0227788)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k16_f32_bf16_bf16, shape_2794da66)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k16_f32_bf16_bf16, shape_567c4e2f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k16_f32_bf16_bf16, shape_08519be3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k16_f32_bf16_bf16, shape_c83dcb9d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k16_f32_bf16_bf16, shape_27b0e56c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k16_f32_bf16_bf16, shape_bd1fcad7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k16_f32_bf16_bf16, shape_16d8b0cb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k16_f32_bf16_bf16, shape_272f1d2d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k16_f32_bf16_bf16, shape_ad0aef12)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k16_f32_bf16_bf16, shape_1b94edf1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k16_f32_bf16_bf16, shape_f614c3b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k16_f32_bf16_bf16, shape_cbd6c767)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k16_f32_bf16_bf16, shape_5ef1f42e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, int trans_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::bf16, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k16_f32_bf16_bf16_areg, shape_72eb113f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k16_f32_bf16_bf16_areg, shape_fbc899a6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k16_f32_bf16_bf16_areg, shape_f235f9a7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k16_f32_bf16_bf16_areg, shape_442ac563)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k16_f32_bf16_bf16_areg, shape_251650c3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k16_f32_bf16_bf16_areg, shape_21fb9582)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k16_f32_bf16_bf16_areg, shape_0716ed47)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k16_f32_bf16_bf16_areg, shape_fbbb385a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k16_f32_bf16_bf16_areg, shape_e44ef6a4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k16_f32_bf16_bf16_areg, shape_e2d5cf4d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k16_f32_bf16_bf16_areg, shape_efe07c26)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k16_f32_bf16_bf16_areg, shape_19b19826)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k16_f32_bf16_bf16_areg, shape_f50c1c28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k16_f32_bf16_bf16_areg, shape_bfbd38a0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k16_f32_bf16_bf16_areg, shape_548ea33f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k16_f32_bf16_bf16_areg, shape_4d0d880f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k16_f32_bf16_bf16_areg, shape_44ff1742)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k16_f32_bf16_bf16_areg, shape_647fa4eb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k16_f32_bf16_bf16_areg, shape_cef2fbc9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k16_f32_bf16_bf16_areg, shape_48f9a1ff)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k16_f32_bf16_bf16_areg, shape_18f62cc8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k16_f32_bf16_bf16_areg, shape_d4b6399b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k16_f32_bf16_bf16_areg, shape_94b15dd9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k16_f32_bf16_bf16_areg, shape_5fc96330)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k16_f32_bf16_bf16_areg, shape_274ebb4d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k16_f32_bf16_bf16_areg, shape_d007643a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k16_f32_bf16_bf16_areg, shape_a99886e4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k16_f32_bf16_bf16_areg, shape_a5d71f25)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k16_f32_bf16_bf16_areg, shape_0e127ae8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k16_f32_bf16_bf16_areg, shape_d3f23d26)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k16_f32_bf16_bf16_areg, shape_6e1c8b58)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k16_f32_bf16_bf16_areg, shape_8da68227)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
