// Written by `catalog gen` as include/ptxlib/typed/family/wgmma_f16_acc16.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/wgmma_f16_acc16.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_WGMMA_F16_ACC16_CUH
#define PTXLIB_TYPED_FAMILY_WGMMA_F16_ACC16_CUH

#include <ptxlib/wgmma_f16_acc16.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct a; struct a_desc; struct b_desc; struct d; struct scale_d; }
using shape_80825171 = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5be58f91 = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cd6eebef = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6e92cb35 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ce9eea71 = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f09e959c = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9f0eab65 = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_86559d33 = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ba34a2e4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_21554c29 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fa3e5288 = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9c0a77d4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_8a3b603f = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_432ac389 = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_09245855 = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_97aac77b = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_00b5c91d = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f15775b9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_44537652 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_2c77af28 = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1c647c09 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fca09869 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7c600272 = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7d833bdb = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f8f2e4c4 = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0175cc28 = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9b19532f = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_04dbf8af = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b08821fe = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_27de0fed = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_e14bdb6f = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_cffdd011 = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a_desc, false, element::bits, 8, 0>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_582d5c97 = shape<gives<>, reg<operand::d, true, element::f16, 4, 2>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b08cf3ef = shape<gives<>, reg<operand::d, true, element::f16, 4, 4>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ecdf6b4b = shape<gives<>, reg<operand::d, true, element::f16, 4, 6>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3dae2547 = shape<gives<>, reg<operand::d, true, element::f16, 4, 8>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7b45f8ec = shape<gives<>, reg<operand::d, true, element::f16, 4, 10>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_46f8d661 = shape<gives<>, reg<operand::d, true, element::f16, 4, 12>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_270877b8 = shape<gives<>, reg<operand::d, true, element::f16, 4, 14>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6189ac75 = shape<gives<>, reg<operand::d, true, element::f16, 4, 16>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_1d5cbe83 = shape<gives<>, reg<operand::d, true, element::f16, 4, 18>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b918da72 = shape<gives<>, reg<operand::d, true, element::f16, 4, 20>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_324bafb5 = shape<gives<>, reg<operand::d, true, element::f16, 4, 22>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_fbfad2fd = shape<gives<>, reg<operand::d, true, element::f16, 4, 24>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_9106cdc9 = shape<gives<>, reg<operand::d, true, element::f16, 4, 26>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_dbfb1fad = shape<gives<>, reg<operand::d, true, element::f16, 4, 28>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_3f7b209b = shape<gives<>, reg<operand::d, true, element::f16, 4, 30>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_350c7c46 = shape<gives<>, reg<operand::d, true, element::f16, 4, 32>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_d5a2a004 = shape<gives<>, reg<operand::d, true, element::f16, 4, 34>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_a4db50db = shape<gives<>, reg<operand::d, true, element::f16, 4, 36>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_7c5bd420 = shape<gives<>, reg<operand::d, true, element::f16, 4, 38>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_f2b85f9e = shape<gives<>, reg<operand::d, true, element::f16, 4, 40>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_ea05fd45 = shape<gives<>, reg<operand::d, true, element::f16, 4, 42>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_bef9e658 = shape<gives<>, reg<operand::d, true, element::f16, 4, 44>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_af2a0d99 = shape<gives<>, reg<operand::d, true, element::f16, 4, 46>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_daea968e = shape<gives<>, reg<operand::d, true, element::f16, 4, 48>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5a8cabdc = shape<gives<>, reg<operand::d, true, element::f16, 4, 50>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_0b36c94d = shape<gives<>, reg<operand::d, true, element::f16, 4, 52>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_5dd89a10 = shape<gives<>, reg<operand::d, true, element::f16, 4, 54>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_21ad9459 = shape<gives<>, reg<operand::d, true, element::f16, 4, 56>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_b8634f19 = shape<gives<>, reg<operand::d, true, element::f16, 4, 58>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_aac3058c = shape<gives<>, reg<operand::d, true, element::f16, 4, 60>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_6ce83cac = shape<gives<>, reg<operand::d, true, element::f16, 4, 62>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
using shape_edc288ae = shape<gives<>, reg<operand::d, true, element::f16, 4, 64>, reg<operand::a, false, element::f16, 4, 4>, reg<operand::b_desc, false, element::bits, 8, 0>, reg<operand::scale_d, false, element::predicate, 1, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int scale_a, int scale_b, int trans_a, int trans_b, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, T1 a_desc, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, trans_a, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a_desc, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k16_f16_f16_f16, shape_80825171)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k16_f16_f16_f16, shape_5be58f91)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k16_f16_f16_f16, shape_cd6eebef)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k16_f16_f16_f16, shape_6e92cb35)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k16_f16_f16_f16, shape_ce9eea71)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k16_f16_f16_f16, shape_f09e959c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k16_f16_f16_f16, shape_9f0eab65)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k16_f16_f16_f16, shape_86559d33)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k16_f16_f16_f16, shape_ba34a2e4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k16_f16_f16_f16, shape_21554c29)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k16_f16_f16_f16, shape_fa3e5288)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k16_f16_f16_f16, shape_9c0a77d4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k16_f16_f16_f16, shape_8a3b603f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k16_f16_f16_f16, shape_432ac389)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k16_f16_f16_f16, shape_09245855)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k16_f16_f16_f16, shape_97aac77b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k16_f16_f16_f16, shape_00b5c91d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k16_f16_f16_f16, shape_f15775b9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k16_f16_f16_f16, shape_44537652)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k16_f16_f16_f16, shape_2c77af28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k16_f16_f16_f16, shape_1c647c09)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k16_f16_f16_f16, shape_fca09869)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k16_f16_f16_f16, shape_7c600272)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k16_f16_f16_f16, shape_7d833bdb)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k16_f16_f16_f16, shape_f8f2e4c4)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k16_f16_f16_f16, shape_0175cc28)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k16_f16_f16_f16, shape_9b19532f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k16_f16_f16_f16, shape_04dbf8af)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k16_f16_f16_f16, shape_b08821fe)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k16_f16_f16_f16, shape_27de0fed)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k16_f16_f16_f16, shape_e14bdb6f)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k16_f16_f16_f16, shape_cffdd011)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int scale_a, int scale_b, int trans_b, class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::a, detail::element::f16, 4, 4>, class T2, class T3> \
  PTXLIB_FN void FORM(T0&& d, const T1& a, T2 b_desc, T3 scale_d) { \
    return detail::call<::ptxlib::FORM<scale_a, scale_b, trans_b, Late>>(detail::SHAPE(), static_cast<T0&&>(d), a, b_desc, scale_d); \
  }
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n8k16_f16_f16_f16_areg, shape_582d5c97)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n16k16_f16_f16_f16_areg, shape_b08cf3ef)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n24k16_f16_f16_f16_areg, shape_ecdf6b4b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n32k16_f16_f16_f16_areg, shape_3dae2547)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n40k16_f16_f16_f16_areg, shape_7b45f8ec)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n48k16_f16_f16_f16_areg, shape_46f8d661)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n56k16_f16_f16_f16_areg, shape_270877b8)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n64k16_f16_f16_f16_areg, shape_6189ac75)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n72k16_f16_f16_f16_areg, shape_1d5cbe83)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n80k16_f16_f16_f16_areg, shape_b918da72)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n88k16_f16_f16_f16_areg, shape_324bafb5)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n96k16_f16_f16_f16_areg, shape_fbfad2fd)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n104k16_f16_f16_f16_areg, shape_9106cdc9)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n112k16_f16_f16_f16_areg, shape_dbfb1fad)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n120k16_f16_f16_f16_areg, shape_3f7b209b)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n128k16_f16_f16_f16_areg, shape_350c7c46)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n136k16_f16_f16_f16_areg, shape_d5a2a004)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n144k16_f16_f16_f16_areg, shape_a4db50db)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n152k16_f16_f16_f16_areg, shape_7c5bd420)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n160k16_f16_f16_f16_areg, shape_f2b85f9e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n168k16_f16_f16_f16_areg, shape_ea05fd45)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n176k16_f16_f16_f16_areg, shape_bef9e658)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n184k16_f16_f16_f16_areg, shape_af2a0d99)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n192k16_f16_f16_f16_areg, shape_daea968e)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n200k16_f16_f16_f16_areg, shape_5a8cabdc)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n208k16_f16_f16_f16_areg, shape_0b36c94d)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n216k16_f16_f16_f16_areg, shape_5dd89a10)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n224k16_f16_f16_f16_areg, shape_21ad9459)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n232k16_f16_f16_f16_areg, shape_b8634f19)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n240k16_f16_f16_f16_areg, shape_aac3058c)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n248k16_f16_f16_f16_areg, shape_6ce83cac)
PTXLIB_TYPED(wgmma_mma_async_sync_aligned_m64n256k16_f16_f16_f16_areg, shape_edc288ae)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
