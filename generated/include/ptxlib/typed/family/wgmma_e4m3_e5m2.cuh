// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_e4m3_e5m2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_e4m3_e5m2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_E4M3_E5M2_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_E4M3_E5M2_CUH

#include <ptxlib/wgmma_e4m3_e5m2.cuh>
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
using shape_22b602d0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0b17bf68 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0c349ae8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d8290724 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5663d484 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_caa13432 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_121c2438 = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1ef53cf8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_01b6cfc1 = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f03f8199 = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a29bc3a0 = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2251e4e8 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2011b231 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_50650375 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ea232f2d = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6c9c70e5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a8319e68 = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3a282388 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_10d2e5ec = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6f24602a = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ac9cf219 = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b8b7ff7f = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_61c116b4 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_07b1d588 = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_41ecd38e = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_72a83be6 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2f160ac3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2f99a5cd = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dc7ff811 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a8fb857d = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c10323fb = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_870a9a71 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::e4m3, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e5m2, shape_6396bad4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e5m2, shape_f2fe2e97)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e5m2, shape_5cd58e7d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e5m2, shape_0012ab81)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e5m2, shape_0f539aa9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e5m2, shape_4f5d35c9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e5m2, shape_2bd80c60)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e5m2, shape_d9359a40)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e5m2, shape_23e2ceaf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e5m2, shape_764974bf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e5m2, shape_286cd04e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e5m2, shape_c8178501)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e5m2, shape_03e04c11)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e5m2, shape_058112b6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e5m2, shape_f5fb1719)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e5m2, shape_fa260661)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e5m2, shape_76dd03df)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e5m2, shape_863cce86)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e5m2, shape_b0227788)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e5m2, shape_2794da66)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e5m2, shape_567c4e2f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e5m2, shape_08519be3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e5m2, shape_c83dcb9d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e5m2, shape_27b0e56c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e5m2, shape_bd1fcad7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e5m2, shape_16d8b0cb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e5m2, shape_272f1d2d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e5m2, shape_ad0aef12)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e5m2, shape_1b94edf1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e5m2, shape_f614c3b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e5m2, shape_cbd6c767)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e5m2, shape_5ef1f42e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e4m3, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f32_e4m3_e5m2_areg, shape_22b602d0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f32_e4m3_e5m2_areg, shape_0b17bf68)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f32_e4m3_e5m2_areg, shape_0c349ae8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f32_e4m3_e5m2_areg, shape_d8290724)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f32_e4m3_e5m2_areg, shape_5663d484)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f32_e4m3_e5m2_areg, shape_caa13432)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f32_e4m3_e5m2_areg, shape_121c2438)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f32_e4m3_e5m2_areg, shape_1ef53cf8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f32_e4m3_e5m2_areg, shape_01b6cfc1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f32_e4m3_e5m2_areg, shape_f03f8199)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f32_e4m3_e5m2_areg, shape_a29bc3a0)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f32_e4m3_e5m2_areg, shape_2251e4e8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f32_e4m3_e5m2_areg, shape_2011b231)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f32_e4m3_e5m2_areg, shape_50650375)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f32_e4m3_e5m2_areg, shape_ea232f2d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f32_e4m3_e5m2_areg, shape_6c9c70e5)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f32_e4m3_e5m2_areg, shape_a8319e68)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f32_e4m3_e5m2_areg, shape_3a282388)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f32_e4m3_e5m2_areg, shape_10d2e5ec)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f32_e4m3_e5m2_areg, shape_6f24602a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f32_e4m3_e5m2_areg, shape_ac9cf219)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f32_e4m3_e5m2_areg, shape_b8b7ff7f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f32_e4m3_e5m2_areg, shape_61c116b4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f32_e4m3_e5m2_areg, shape_07b1d588)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f32_e4m3_e5m2_areg, shape_41ecd38e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f32_e4m3_e5m2_areg, shape_72a83be6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f32_e4m3_e5m2_areg, shape_2f160ac3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f32_e4m3_e5m2_areg, shape_2f99a5cd)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f32_e4m3_e5m2_areg, shape_dc7ff811)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f32_e4m3_e5m2_areg, shape_a8fb857d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f32_e4m3_e5m2_areg, shape_c10323fb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f32_e4m3_e5m2_areg, shape_870a9a71)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
