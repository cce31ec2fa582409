// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_e5m2.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_e5m2.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_E5M2_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_E5M2_CUH

#include <ptxlib/wgmma_e5m2.cuh>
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
using shape_a93fef63 = shape<gives<>, reg<operand::d, true, element::f32, 4, 4>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e44b9f95 = shape<gives<>, reg<operand::d, true, element::f32, 4, 8>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_37f9c4b5 = shape<gives<>, reg<operand::d, true, element::f32, 4, 12>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3217b929 = shape<gives<>, reg<operand::d, true, element::f32, 4, 16>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_53fa8206 = shape<gives<>, reg<operand::d, true, element::f32, 4, 20>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_88d016a3 = shape<gives<>, reg<operand::d, true, element::f32, 4, 24>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f2a7eb7e = shape<gives<>, reg<operand::d, true, element::f32, 4, 28>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fd1002b1 = shape<gives<>, reg<operand::d, true, element::f32, 4, 32>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_635dedb7 = shape<gives<>, reg<operand::d, true, element::f32, 4, 36>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0f9b5d25 = shape<gives<>, reg<operand::d, true, element::f32, 4, 40>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ac1dc788 = shape<gives<>, reg<operand::d, true, element::f32, 4, 44>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7dbcc615 = shape<gives<>, reg<operand::d, true, element::f32, 4, 48>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_89981f91 = shape<gives<>, reg<operand::d, true, element::f32, 4, 52>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_00916f79 = shape<gives<>, reg<operand::d, true, element::f32, 4, 56>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bdf26542 = shape<gives<>, reg<operand::d, true, element::f32, 4, 60>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6f34ca7a = shape<gives<>, reg<operand::d, true, element::f32, 4, 64>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_119da83f = shape<gives<>, reg<operand::d, true, element::f32, 4, 68>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_22dbac16 = shape<gives<>, reg<operand::d, true, element::f32, 4, 72>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5a61cc64 = shape<gives<>, reg<operand::d, true, element::f32, 4, 76>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2a6cb25a = shape<gives<>, reg<operand::d, true, element::f32, 4, 80>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2d62ac8d = shape<gives<>, reg<operand::d, true, element::f32, 4, 84>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bba80897 = shape<gives<>, reg<operand::d, true, element::f32, 4, 88>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8b2a4a99 = shape<gives<>, reg<operand::d, true, element::f32, 4, 92>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_527932fc = shape<gives<>, reg<operand::d, true, element::f32, 4, 96>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e41eeaa = shape<gives<>, reg<operand::d, true, element::f32, 4, 100>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8c438b63 = shape<gives<>, reg<operand::d, true, element::f32, 4, 104>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_c8b20cab = shape<gives<>, reg<operand::d, true, element::f32, 4, 108>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a6e1d32a = shape<gives<>, reg<operand::d, true, element::f32, 4, 112>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dbeb6157 = shape<gives<>, reg<operand::d, true, element::f32, 4, 116>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_89015536 = shape<gives<>, reg<operand::d, true, element::f32, 4, 120>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_67173308 = shape<gives<>, reg<operand::d, true, element::f32, 4, 124>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_84435549 = shape<gives<>, reg<operand::d, true, element::f32, 4, 128>, reg<operand::a, false, element::e5m2, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f32_e5m2_e5m2, shape_6396bad4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f32_e5m2_e5m2, shape_f2fe2e97)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f32_e5m2_e5m2, shape_5cd58e7d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f32_e5m2_e5m2, shape_0012ab81)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f32_e5m2_e5m2, shape_0f539aa9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f32_e5m2_e5m2, shape_4f5d35c9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f32_e5m2_e5m2, shape_2bd80c60)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f32_e5m2_e5m2, shape_d9359a40)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f32_e5m2_e5m2, shape_23e2ceaf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f32_e5m2_e5m2, shape_764974bf)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f32_e5m2_e5m2, shape_286cd04e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f32_e5m2_e5m2, shape_c8178501)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f32_e5m2_e5m2, shape_03e04c11)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f32_e5m2_e5m2, shape_058112b6)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f32_e5m2_e5m2, shape_f5fb1719)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f32_e5m2_e5m2, shape_fa260661)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f32_e5m2_e5m2, shape_76dd03df)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f32_e5m2_e5m2, shape_863cce86)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f32_e5m2_e5m2, shape_b0227788)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f32_e5m2_e5m2, shape_2794da66)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f32_e5m2_e5m2, shape_567c4e2f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f32_e5m2_e5m2, shape_08519be3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f32_e5m2_e5m2, shape_c83dcb9d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f32_e5m2_e5m2, shape_27b0e56c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f32_e5m2_e5m2, shape_bd1fcad7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f32_e5m2_e5m2, shape_16d8b0cb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f32_e5m2_e5m2, shape_272f1d2d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f32_e5m2_e5m2, shape_ad0aef12)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f32_e5m2_e5m2, shape_1b94edf1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f32_e5m2_e5m2, shape_f614c3b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f32_e5m2_e5m2, shape_cbd6c767)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f32_e5m2_e5m2, shape_5ef1f42e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::e5m2, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k32_f32_e5m2_e5m2_areg, shape_a93fef63)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k32_f32_e5m2_e5m2_areg, shape_e44b9f95)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k32_f32_e5m2_e5m2_areg, shape_37f9c4b5)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k32_f32_e5m2_e5m2_areg, shape_3217b929)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k32_f32_e5m2_e5m2_areg, shape_53fa8206)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k32_f32_e5m2_e5m2_areg, shape_88d016a3)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k32_f32_e5m2_e5m2_areg, shape_f2a7eb7e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k32_f32_e5m2_e5m2_areg, shape_fd1002b1)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k32_f32_e5m2_e5m2_areg, shape_635dedb7)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k32_f32_e5m2_e5m2_areg, shape_0f9b5d25)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k32_f32_e5m2_e5m2_areg, shape_ac1dc788)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k32_f32_e5m2_e5m2_areg, shape_7dbcc615)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k32_f32_e5m2_e5m2_areg, shape_89981f91)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k32_f32_e5m2_e5m2_areg, shape_00916f79)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k32_f32_e5m2_e5m2_areg, shape_bdf26542)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k32_f32_e5m2_e5m2_areg, shape_6f34ca7a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k32_f32_e5m2_e5m2_areg, shape_119da83f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k32_f32_e5m2_e5m2_areg, shape_22dbac16)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k32_f32_e5m2_e5m2_areg, shape_5a61cc64)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k32_f32_e5m2_e5m2_areg, shape_2a6cb25a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k32_f32_e5m2_e5m2_areg, shape_2d62ac8d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k32_f32_e5m2_e5m2_areg, shape_bba80897)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k32_f32_e5m2_e5m2_areg, shape_8b2a4a99)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k32_f32_e5m2_e5m2_areg, shape_527932fc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k32_f32_e5m2_e5m2_areg, shape_6e41eeaa)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k32_f32_e5m2_e5m2_areg, shape_8c438b63)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k32_f32_e5m2_e5m2_areg, shape_c8b20cab)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k32_f32_e5m2_e5m2_areg, shape_a6e1d32a)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k32_f32_e5m2_e5m2_areg, shape_dbeb6157)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k32_f32_e5m2_e5m2_areg, shape_89015536)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k32_f32_e5m2_e5m2_areg, shape_67173308)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k32_f32_e5m2_e5m2_areg, shape_84435549)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
