// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_tf32.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_tf32.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_TF32_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_TF32_CUH

#include <ptxlib/wgmma_tf32.cuh>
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
using shape_e182d3b8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a6ef5997 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f6cf073d = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6b80bb4e = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_65eaf22d = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dd5c6a45 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_057b256d = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cff3a951 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_900b2c6d = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5eac9bce = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9d900749 = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9c347f91 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9848ebda = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4568a94c = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f0a13d42 = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_73694770 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_881ebc4e = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6ae70dfb = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9a156caa = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b8180b22 = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0769e4d0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4d70b0d8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_14c50905 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_78e56dd7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e1041265 = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_feff0cbd = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8ce69ac3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_77181559 = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_4b5f0f77 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2db8f362 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_64744485 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e4550c8d = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::tf32, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k8_f32_tf32_tf32, shape_6396bad4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k8_f32_tf32_tf32, shape_f2fe2e97)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k8_f32_tf32_tf32, shape_5cd58e7d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k8_f32_tf32_tf32, shape_0012ab81)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k8_f32_tf32_tf32, shape_0f539aa9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k8_f32_tf32_tf32, shape_4f5d35c9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k8_f32_tf32_tf32, shape_2bd80c60)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k8_f32_tf32_tf32, shape_d9359a40)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k8_f32_tf32_tf32, shape_23e2ceaf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k8_f32_tf32_tf32, shape_764974bf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k8_f32_tf32_tf32, shape_286cd04e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k8_f32_tf32_tf32, shape_c8178501)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k8_f32_tf32_tf32, shape_03e04c11)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k8_f32_tf32_tf32, shape_058112b6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k8_f32_tf32_tf32, shape_f5fb1719)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k8_f32_tf32_tf32, shape_fa260661)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k8_f32_tf32_tf32, shape_76dd03df)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k8_f32_tf32_tf32, shape_863cce86)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k8_f32_tf32_tf32, shape_b0227788)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k8_f32_tf32_tf32, shape_2794da66)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k8_f32_tf32_tf32, shape_567c4e2f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k8_f32_tf32_tf32, shape_08519be3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k8_f32_tf32_tf32, shape_c83dcb9d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k8_f32_tf32_tf32, shape_27b0e56c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k8_f32_tf32_tf32, shape_bd1fcad7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k8_f32_tf32_tf32, shape_16d8b0cb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k8_f32_tf32_tf32, shape_272f1d2d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k8_f32_tf32_tf32, shape_ad0aef12)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k8_f32_tf32_tf32, shape_1b94edf1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k8_f32_tf32_tf32, shape_f614c3b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k8_f32_tf32_tf32, shape_cbd6c767)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k8_f32_tf32_tf32, shape_5ef1f42e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::tf32, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k8_f32_tf32_tf32_areg, shape_e182d3b8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k8_f32_tf32_tf32_areg, shape_a6ef5997)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k8_f32_tf32_tf32_areg, shape_f6cf073d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k8_f32_tf32_tf32_areg, shape_6b80bb4e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k8_f32_tf32_tf32_areg, shape_65eaf22d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k8_f32_tf32_tf32_areg, shape_dd5c6a45)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k8_f32_tf32_tf32_areg, shape_057b256d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k8_f32_tf32_tf32_areg, shape_cff3a951)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k8_f32_tf32_tf32_areg, shape_900b2c6d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k8_f32_tf32_tf32_areg, shape_5eac9bce)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k8_f32_tf32_tf32_areg, shape_9d900749)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k8_f32_tf32_tf32_areg, shape_9c347f91)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k8_f32_tf32_tf32_areg, shape_9848ebda)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k8_f32_tf32_tf32_areg, shape_4568a94c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k8_f32_tf32_tf32_areg, shape_f0a13d42)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k8_f32_tf32_tf32_areg, shape_73694770)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k8_f32_tf32_tf32_areg, shape_881ebc4e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k8_f32_tf32_tf32_areg, shape_6ae70dfb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k8_f32_tf32_tf32_areg, shape_9a156caa)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k8_f32_tf32_tf32_areg, shape_b8180b22)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k8_f32_tf32_tf32_areg, shape_0769e4d0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k8_f32_tf32_tf32_areg, shape_4d70b0d8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k8_f32_tf32_tf32_areg, shape_14c50905)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k8_f32_tf32_tf32_areg, shape_78e56dd7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k8_f32_tf32_tf32_areg, shape_e1041265)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k8_f32_tf32_tf32_areg, shape_feff0cbd)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k8_f32_tf32_tf32_areg, shape_8ce69ac3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k8_f32_tf32_tf32_areg, shape_77181559)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k8_f32_tf32_tf32_areg, shape_4b5f0f77)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k8_f32_tf32_tf32_areg, shape_2db8f362)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k8_f32_tf32_tf32_areg, shape_64744485)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k8_f32_tf32_tf32_areg, shape_e4550c8d)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
